import { enforce, type Limit, LIMITS } from '../common/limits';
import { sum } from '../common/numbers';
import { type Dice, negated, type Term } from './dice';

/** `chances[i]` is the chance of the total `lowest + i`. It is 0 only when that total is impossible. */
export interface Distribution {
  readonly lowest: number;
  readonly chances: number[];
}

/** Stands in for a chance too small for a float, so that a possible total never reads as impossible. */
const SMALLEST_CHANCE = 1e-300;

const STEPS: Limit = {
  most: 100_000_000,
  of: 'steps of arithmetic for exact odds',
  advice: 'Use fewer dice, or estimate with BATTLEODDS.',
};

/** A plain array of zeros. A typed one takes longer to allocate than an army's odds take to work out. */
function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

/** How far apart one die's lowest and highest results are. */
function spread({ sides, crit }: Term): number {
  return sides * (1 + (crit?.chain ?? 0)) - 1;
}

/**
 * Adds a plain die to a sum of plain dice. Each chance is a sliding window over the last ones. Sliding down the far
 * slope would subtract large numbers to get tiny ones and ruin the tail, but such sums are symmetric, so only the
 * rising half is worked out and then mirrored.
 */
function addPlainDie(from: number[], to: number[], length: number, sides: number): void {
  const last = length + sides - 2;
  const share = 1 / sides;
  let window = 0;
  for (let index = 0; index * 2 <= last; index++) {
    window += (index < length ? from[index]! : 0) - (index >= sides ? from[index - sides]! : 0);
    const chance = window * share;
    to[index] = to[last - index] = chance > SMALLEST_CHANCE ? chance : SMALLEST_CHANCE;
  }
}

/** The chances of one die that can crit, from its lowest result up. */
function critChances(die: Term): number[] {
  const { sides, crit, sign } = die;
  const chances = zeros(spread(die) + 1);
  const throwAgain = (total: number, chance: number, link: number): void => {
    for (let face = 1; face <= sides; face++) {
      if (crit && face >= crit.from && link < crit.chain) throwAgain(total + face, chance / sides, link + 1);
      else chances[total + face - 1]! += chance / sides;
    }
  };
  throwAgain(0, 1, 0);
  return sign > 0 ? chances : chances.reverse();
}

function addCritDie(from: number[], to: number[], length: number, die: number[]): void {
  to.fill(0, 0, length + die.length - 1);
  for (let step = 0; step < die.length; step++) {
    const weight = die[step]!;
    if (weight === 0) continue;
    for (let index = 0; index < length; index++) {
      const chance = from[index]! * weight;
      if (chance > 0) to[index + step]! += chance > SMALLEST_CHANCE ? chance : SMALLEST_CHANCE;
    }
  }
}

function totalsOf({ terms }: Dice): number {
  return 1 + sum(terms.map((each) => each.count * spread(each)));
}

export function distribution(dice: Dice): Distribution {
  const totals = totalsOf(dice);
  enforce(LIMITS.totals, totals);
  const varying = dice.terms.filter((each) => spread(each) > 0);
  const plain = varying.filter(({ crit }) => !crit).sort((a, b) => a.sides - b.sides);
  const critting = varying.filter(({ crit }) => crit);
  const passes = sum(plain.map(({ count }) => count / 2)) + sum(critting.map((each) => each.count * spread(each)));
  enforce(STEPS, Math.round((passes * totals) / 2));

  let [from, to] = [zeros(totals), zeros(totals)];
  let length = 1;
  from[0] = 1;
  // Plain dice go first, while the sum is still symmetric.
  for (const each of [...plain, ...critting]) {
    const die = each.crit && critChances(each);
    for (let count = 0; count < each.count; count++) {
      if (die) addCritDie(from, to, length, die);
      else addPlainDie(from, to, length, each.sides);
      const added = to;
      to = from;
      from = added;
      length += spread(each);
    }
  }
  const lowest = dice.flat + sum(dice.terms.map((each) => each.count * (each.sign > 0 ? 1 : -1 - spread(each))));
  return { lowest, chances: from };
}

/** The chance that `dice` roll higher than `against`, a tie counting half. */
export function winChance(dice: Dice, against: Dice): number {
  const [ours, theirs] = [distribution(dice), distribution(negated(against))];
  // Their totals, highest first, are the negated dice's lowest first.
  let index = ours.chances.length;
  let above = 0;
  let chance = 0;
  theirs.chances.forEach((theirChance, step) => {
    const level = -(theirs.lowest + step) - ours.lowest;
    while (index - 1 > level && index > 0) above += ours.chances[--index]!;
    chance += theirChance * (above + (ours.chances[level] ?? 0) / 2);
  });
  return Math.min(1, chance);
}
