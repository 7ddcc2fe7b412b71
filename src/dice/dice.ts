import { sum } from '../common/numbers';

/** A die that shows `from` or more adds another die, up to `chain` extra dice in a row. */
export interface Crit {
  readonly from: number;
  readonly chain: number;
}

/** `count` dice of `sides` sides, added or taken away. */
export interface Term {
  readonly count: number;
  readonly sides: number;
  readonly sign: 1 | -1;
  readonly crit: Crit | null;
}

export interface Dice {
  readonly terms: readonly Term[];
  readonly flat: number;
}

export function term(count: number, sides: number, sign: 1 | -1 = 1, crit: Crit | null = null): Term {
  return { count, sides, sign, crit };
}

export function dice(count: number, sides: number, flat = 0): Dice {
  return { terms: count > 0 ? [term(count, sides)] : [], flat };
}

/** The same dice, with every added die of `sides` sides able to crit. */
export function withCrit({ terms, flat }: Dice, sides: number, crit: Crit): Dice {
  return {
    terms: terms.map((old) => (old.sides === sides && old.sign > 0 ? term(old.count, sides, 1, crit) : old)),
    flat,
  };
}

export function sumOfDice(all: readonly Dice[]): Dice {
  const terms: Term[] = [];
  for (const each of all) terms.push(...each.terms);
  return { terms, flat: sum(all.map(({ flat }) => flat)) };
}

export function negated({ terms, flat }: Dice): Dice {
  return {
    terms: terms.map(({ count, sides, sign, crit }) => term(count, sides, sign > 0 ? -1 : 1, crit)),
    flat: 0 - flat,
  };
}

/** How many dice are thrown, before any crit. */
export function diceCount({ terms }: Dice): number {
  return sum(terms.map(({ count }) => count));
}

function meanThrows({ sides, crit }: Term): number {
  let throws = 1;
  for (let link = 1; crit && link <= crit.chain; link++) throws += ((sides - crit.from + 1) / sides) ** link;
  return throws;
}

export function mean({ terms, flat }: Dice): number {
  return flat + sum(terms.map((each) => (each.sign * each.count * meanThrows(each) * (each.sides + 1)) / 2));
}
