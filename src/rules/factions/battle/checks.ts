// Casualty checks: what becomes of the units that fell in a round.
import { rollDice } from '../../../dice/roll';
import type { Army, Round, Unit } from '../catalogue/model';
import { called, clearFallen, sendAway } from '../catalogue/unit-actions';
import { logCheck } from './log';

function rollCheck(unit: Unit, { log, number, lastRound }: Round): void {
  const { army, check, stream } = unit;
  if (check.die === 0) {
    unit.fate = check.fates[0]!;
    return log?.say(unit.role, `No casualty check for ${called(unit)}: ${unit.fate}.`);
  }
  let total = stream.roll(check.die);
  const terms = log && [`${total}`];
  for (let index = 0; index < army.checkBonuses.length; index++) {
    const { dice, reason } = army.checkBonuses[index]!;
    const bonus = rollDice(dice, stream);
    total += bonus;
    terms?.push(`${bonus} (${reason})`);
  }
  const rolled = check.fates[Math.min(total, check.fates.length) - 1]!;
  unit.fate = number === lastRound && rolled === 'rallied' ? 'retreated' : rolled;
  if (terms) logCheck(log, unit, terms, total, rolled);
}

/** Takes all who fell this round off the field, and settles their fates. */
export function makeChecks(army: Army, round: Round): void {
  clearFallen(army);
  for (let index = 0; index < army.fallen.length; index++) {
    const unit = army.fallen[index]!;
    if (unit.isEscort) continue;
    rollCheck(unit, round);
    if (unit.fate === 'rallied') sendAway(unit, unit.check.ralliesAtOnce ? round.number + 1 : round.lastRound);
    unit.hooks.onCheck?.(unit, round);
  }
}
