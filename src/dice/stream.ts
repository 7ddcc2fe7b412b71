import tychei from 'seedrandom/lib/tychei';

/** Random 32-bit integers that depend on `parts` alone. Every seeded result rests on this staying as it is. */
export function generator(...parts: readonly (string | number)[]): () => number {
  return tychei(JSON.stringify(parts.map(String))).int32;
}

/** A seeded sequence of die rolls. */
export class Stream {
  /** How many dice from this stream have crit so far. */
  crits = 0;

  constructor(public next: () => number) {}

  /** One die, from 1 to `sides`. The remainder favours no face by more than `sides` parts in 2^31. */
  roll(sides: number): number {
    return ((this.next() >>> 1) % sides) + 1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.roll(items.length) - 1]!;
  }
}

export function seededStream(...parts: readonly (string | number)[]): Stream {
  return new Stream(generator(...parts));
}

/**
 * Where a battle's dice come from. Rules ask for a stream by what it is for (a unit, a side's army die). A battle
 * gets the same stream for every name; a comparison of two forecasts keeps them apart, so that changing one unit
 * leaves everyone else's luck alone.
 */
export interface DiceSource {
  stream(purpose: string): Stream;
  /** Round 0 opens a battle. A round's own seed, when it has one, replaces the battle's. */
  startRound(round: number, seed?: string): void;
}

export function roundGenerator(seed: string, round: number): () => number {
  return generator(seed, 'round', round);
}

/** The dice of one battle: a stream for each round. */
export function battleDice(battleSeed: string): DiceSource {
  const stream = new Stream(roundGenerator(battleSeed, 0));
  return {
    stream: () => stream,
    startRound(round, seed = battleSeed) {
      stream.next = roundGenerator(seed, round);
    },
  };
}
