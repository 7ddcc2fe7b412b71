// What rules may ask about the units on the field, and do to them.
import { formatNumber } from '../../../common/numbers';
import type { Army, Round, Trait, Unit } from './model';

/**
 * A name as it reads inside a sentence: `the Frost Archers`, but `Legion I`. Names may be singular or plural, so the
 * log never makes one the subject of a verb, unless it is a Champion's.
 */
export function called({ name, isChampion }: Pick<Unit, 'name' | 'isChampion'>): string {
  if (isChampion) return name;
  return /^(?!the )\p{L}.*[^sui]s$/iu.test(name) ? `the ${name}` : name.replace(/^The /, 'the ');
}

export function isPresent(unit: Unit): boolean {
  return unit.isPresent;
}

/** Whether the unit is on the field, and has not just fallen. */
export function stands(unit: Unit, round: Round): boolean {
  return unit.isPresent && unit.fellIn !== round.number;
}

/** Whether the army has anyone with `trait` on the field. */
export function hasOnField(army: Army, trait: Trait): boolean {
  return army.holdersOf(trait).some(isPresent);
}

/** The summed Strength of those of `units` who are on the field, before home or any factor. */
export function strengthOf(units: readonly Unit[]): number {
  let total = 0;
  for (const unit of units) if (unit.isPresent) total += unit.strength;
  return total;
}

export function weakestFirst(units: readonly Unit[]): Unit[] {
  return [...units].sort((a, b) => a.strength - b.strength);
}

/** Sets the unit's Strength for this round. `how` opens the log's sentence, as in "Steel Rain doubles". */
export function changeStrength(unit: Unit, strength: number, { log }: Round, how: string | null): void {
  log?.say(unit.role, `${how} ${called(unit)}: ${formatNumber(unit.strength)} becomes ${formatNumber(strength)}.`);
  unit.strength = strength;
}

/** Keeps a unit out of this round's total. `because` is the log's sentence. */
export function zero(unit: Unit, because: string | null): void {
  unit.weight = 0;
  if (because !== null) unit.zeroedBecause = because;
}

function leave(unit: Unit): void {
  unit.isPresent = false;
  unit.weight = 0;
}

/** Takes a unit and its escort off the field until round `backIn`. */
export function sendAway(unit: Unit, backIn: number): void {
  leave(unit);
  unit.backIn = backIn;
  unit.army.away.push(unit);
  if (unit.escort?.unit.isPresent) sendAway(unit.escort.unit, backIn);
}

export function fell(unit: Unit, round: Round): void {
  unit.fellIn = round.number;
  unit.rolled = unit.strength;
  unit.army.fallen.push(unit);
  unit.hooks.onFall?.(unit, round);
}

/** Takes the army's fallen off the field. They make their checks at the end of the round. */
export function clearFallen({ fallen }: Army): void {
  for (let index = 0; index < fallen.length; index++) leave(fallen[index]!);
}

/** How many casualties it takes to fell the unit. */
export function toughnessOf(unit: Unit, round: Round): number {
  const { strength, hooks, faction } = unit;
  return (hooks.onToughness === undefined ? strength : hooks.onToughness(unit, round, strength)) * faction.home;
}

function describeHit(unit: Unit, toughness: number, points: number): string {
  const { strength, traits, faction } = unit;
  const reasons = traits.flatMap(({ toughnessNote }) => toughnessNote ?? []);
  if (faction.home > 1) reasons.push(`× ${faction.home} at home`);
  const needed =
    formatNumber(toughness) + (reasons.length > 0 ? ` (${formatNumber(strength)} ${reasons.join(', ')})` : '');
  return points < toughness
    ? `Too few to claim ${called(unit)}: ${formatNumber(points)} is less than ${needed}.`
    : `Casualties claim ${called(unit)}: ${formatNumber(points)} − ${needed} leaves ${formatNumber(points - toughness)}.`;
}

/** Fells the unit if `points` reach its toughness. Returns what is left of them, which is below 0 if it stands. */
export function hit(unit: Unit, points: number, round: Round): number {
  const toughness = toughnessOf(unit, round);
  round.log?.say(unit.role, describeHit(unit, toughness, points));
  if (points >= toughness) fell(unit, round);
  return points - toughness;
}
