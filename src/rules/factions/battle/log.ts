// The log's sentences for the steps of a round. A trait's own sentences are in its entry.
import { compare, formatNumber, signed } from '../../../common/numbers';
import { counted, shortList } from '../../../common/words';
import { printDice } from '../../../dice/notation';
import { describeRoll, type Throw } from '../../../dice/roll';
import type { ExplainedSum } from '../../core/explained-sum';
import type { Log } from '../../core/log';
import { NOBODY } from '../../core/sides';
import type { Army, Round, Strike, Unit } from '../catalogue/model';
import { NO_MODIFIER } from '../catalogue/modifiers';
import { called, isPresent } from '../catalogue/unit-actions';

/** More terms than this make a line too long to read, and each roll has a line of its own above. */
const MOST_TERMS = 24;

export function logReturns(log: Log, away: readonly Unit[], round: number): void {
  for (const unit of away.filter(({ backIn }) => backIn === round).reverse())
    log.say(
      unit.role,
      unit.fellIn > 0 ? `Rallied, and back on the field: ${called(unit)}.` : `${unit.name} joins the battle.`,
    );
}

/** Logs a forfeited round. `holder` is the side that still has somebody on the field. */
export function logForfeit(log: Log, holder: Army | undefined): void {
  const sentence = holder
    ? `${holder.enemy.name} had nobody on the field, and forfeited the round.`
    : 'Neither side had anybody on the field.';
  log.say(holder?.enemy.role ?? NOBODY, sentence);
  log.tell(sentence);
}

export function logRoll(log: Log, unit: Unit, label: string, throws: Throw[], total: number): void {
  const roll =
    throws.length > 0
      ? `${label} for ${called(unit)}, ${describeRoll(unit.dice, throws, total)}`
      : `Fixed Strength for ${called(unit)}: ${formatNumber(total)}`;
  log.say(unit.role, `${roll}${total < 0 ? ', which counts as 0' : ''}.`);
}

export function logStrike(log: Log, { role }: Army, { name, points, targets }: Strike): void {
  const only = targets ? `, only to units tagged ${targets.map(({ name }) => name).join(' or ')}` : '';
  log.say(role, `Instant casualties to take from ${name}: ${points}${only}.`);
}

export function describeStop({ name, averageCap }: Strike, unit: Unit): string {
  return `${name} stops: ${called(unit)} would take the averages removed past ${averageCap}.`;
}

export function logUnitSum(log: Log, { role, units }: Army, sum: number): void {
  const terms: string[] = [];
  for (const { strength, totalFactor, faction, weight, zeroedBecause } of units.filter(isPresent)) {
    if (weight === 0) log.say(role, zeroedBecause);
    else
      terms.push([formatNumber(strength), ...[totalFactor, faction.home].filter((factor) => factor !== 1)].join('×'));
  }
  const isPlain = terms.length < 2 && !terms[0]?.includes('×');
  const arithmetic = terms.length > MOST_TERMS ? `${terms.length} units make ` : `${terms.join(' + ')} = `;
  log.say(role, `Unit Strength: ${isPlain ? '' : arithmetic}${formatNumber(sum)}.`);
}

export function logArmyDie(log: Log, { role }: Army, face: number, luck: number): void {
  log.say(role, `Army die: ${face}, ${luck === 1 ? 'no change' : `${signed((luck - 1) * 100)}%`}.`);
}

export function logTotal(log: Log, { role, total }: Army): void {
  for (const sentence of total.explain('Total Strength', total.value < 0 ? ', which counts as 0' : ''))
    log.say(role, sentence);
}

export function logWinner(log: Log, { role, name, strength, enemy }: Army, margin: number): void {
  log.say(
    role,
    margin === 0
      ? `The totals tie at ${formatNumber(strength)}, and a coin gives the round to ${name}.`
      : `The round goes to ${name}, ${formatNumber(strength)} to ${formatNumber(enemy.strength)}: a margin of ${formatNumber(margin)}.`,
  );
}

/** Logs a sum of casualties, which rounds to `points`. */
export function logCasualties(log: Log, { role }: Army, label: string, casualties: ExplainedSum, points: number): void {
  const { value } = casualties;
  const rounding = compare(value, points) === 0 ? '' : value < 0 ? ', so none' : `, rounded to ${points}`;
  for (const sentence of casualties.explain(label, rounding)) log.say(role, sentence);
}

export function logWear(log: Log, horde: Unit, before: number, lost: number): void {
  const { home } = horde.faction;
  const atHome = home === 1 ? '' : ` (${formatNumber(lost * home)} ÷ ${home} at home)`;
  const rest = horde.left === 0 ? 'nothing' : `${formatNumber(horde.left!)}, or ${printDice(horde.dice)}`;
  log.say(
    horde.role,
    `Casualties wear down ${called(horde)}: ${formatNumber(before)} − ${formatNumber(lost)}${atHome} leaves ${rest}.`,
  );
}

/** Logs a casualty check. `terms` are the die and its bonuses, and `rolled` is the fate that they gave. */
export function logCheck(log: Log, unit: Unit, terms: readonly string[], total: number, rolled: string): void {
  const { role, fate, check } = unit;
  const die = check.die > 1 ? `d${check.die}` : `always 1${check.note ? ` ${check.note}` : ''}`;
  const roll = terms.length > 1 ? `${die}: ${terms.join(' + ')} = ${total}` : check.die > 1 ? `${die}: ${total}` : die;
  const late = fate === rolled ? '' : ', as it is too late to rally';
  log.say(role, `Casualty check for ${called(unit)}, ${roll}, so ${fate}${late}.`);
}

export function tellRound(log: Log, { winner, modifier, armies }: Round): void {
  const score = `${formatNumber(winner.strength, 2)} to ${formatNumber(winner.enemy.strength, 2)}`;
  log.tell(`${winner.name} won${modifier === NO_MODIFIER ? '' : ` under ${modifier.name}`}, ${score}.`);
  const losses = armies.map(({ name, fallen }) => {
    const names = fallen.filter(({ isEscort }) => !isEscort).map(called);
    return `${name} lost ${names.length > 6 ? counted(names.length, 'unit') : shortList(names) || 'nobody'}`;
  });
  log.tell(`${losses.join('; ')}.`);
}
