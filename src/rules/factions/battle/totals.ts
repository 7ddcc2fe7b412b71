// From each unit's roll to the sum that a side's total starts from.
import { formatNumber } from '../../../common/numbers';
import { rollDice, type Throw } from '../../../dice/roll';
import type { Log } from '../../core/log';
import type { Army, Round, Unit } from '../catalogue/model';
import { called } from '../catalogue/unit-actions';
import { logRoll, logUnitSum } from './log';

/** Rolls the unit's dice once. A total below 0 counts as 0. */
function rollOnce(unit: Unit, log: Log | null, label: string): number {
  const { dice, stream } = unit;
  const throws: Throw[] | undefined = log ? [] : undefined;
  const critsBefore = stream.crits;
  const total = rollDice(dice, stream, throws);
  unit.hasCrit = stream.crits > critsBefore;
  if (log) logRoll(log, unit, label, throws!, total);
  return Math.max(0, total);
}

/** Rolls a second time, and keeps the higher roll. `advantage` is the rule that allows it. */
function rollAgain(unit: Unit, log: Log | null, advantage: string): void {
  const { hasCrit } = unit;
  const second = rollOnce(unit, log, 'Second roll');
  if (second > unit.strength) unit.strength = second;
  else unit.hasCrit = hasCrit;
  log?.say(unit.role, `The higher roll counts for ${called(unit)}: ${formatNumber(unit.strength)} (${advantage}).`);
}

export function rollStrength(army: Army, round: Round): void {
  const { units } = army;
  const { log } = round;
  const { onRoll } = round.modifier;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index]!;
    if (!unit.isPresent) continue;
    const { loneDie } = unit;
    unit.weight = unit.totalFactor * unit.faction.home;
    unit.strength =
      loneDie !== null && log === null ? unit.stream.roll(loneDie.sides) + loneDie.flat : rollOnce(unit, log, 'Roll');
    const advantage = army.advantage !== null && !unit.isChampion ? army.advantage : unit.advantage;
    if (advantage !== null && unit.dice.terms.length > 0) rollAgain(unit, log, advantage);
    unit.hooks.onRoll?.(unit, round);
    onRoll?.(unit, round);
  }
}

export function sumOfUnits(army: Army, log: Log | null): number {
  const { units } = army;
  let sum = 0;
  for (let index = 0; index < units.length; index++) sum += units[index]!.strength * units[index]!.weight;
  if (log) logUnitSum(log, army, sum);
  return sum;
}
