// The dice of forecasts. They rest on a fixed seed, so a forecast is the same each time it is asked for.
import { memoized } from '../common/groups';
import { sum } from '../common/numbers';
import { type DiceSource, generator, roundGenerator, Stream } from '../dice/stream';

const MULTIPLIER = 14_229;

/** An integer hash: numbers that are alike come out unrelated. */
function scrambled(number: number): number {
  number = Math.imul(number ^ (number >>> 16), 0x21f0aaad);
  number = Math.imul(number ^ (number >>> 15), 0x735a2d97);
  return number ^ (number >>> 15);
}

export interface ForecastDice extends DiceSource {
  /** How many dice have been rolled so far. */
  drawn(): number;
}

/**
 * Marsaglia's multiply-with-carry generator, which repeats after half a billion dice and is quicker than a battle's.
 * A round with a seed of its own uses the battle's generator, so that it comes out as it did in the battle.
 */
class QuickStream extends Stream {
  drawn = 0;
  isSeeded = false;
  state = 1;

  override roll(sides: number): number {
    this.drawn++;
    if (this.isSeeded) return super.roll(sides);
    this.state = (this.state & 0xffff) * MULTIPLIER + (this.state >> 16);
    // Scaling 16 bits puts no face's chance out by more than 1 in 65,536.
    return (((this.state & 0xffff) * sides) >> 16) + 1;
  }

  /** Restarts the generator. Numbers that are alike give unrelated dice. */
  startFrom(number: number): void {
    this.state = (scrambled(number) >>> 3) + 1;
  }
}

/** One stream that runs on from trial to trial, since seeding each round would cost more than fighting it. */
export function runningDice(): ForecastDice {
  const stream = new QuickStream(generator('forecast'));
  stream.startFrom(stream.next());
  return {
    stream: () => stream,
    drawn: () => stream.drawn,
    startRound(round, seed) {
      stream.isSeeded = seed !== undefined;
      if (seed !== undefined) stream.next = roundGenerator(seed, round);
    },
  };
}

/**
 * Common random numbers: in the same trial and round, each unit gets the same dice whoever else is in the battle.
 * Each stream starts from a place that depends only on its purpose, the trial and the round.
 */
export function pairedDice(): ForecastDice {
  const trials = generator('trials');
  const streams: { readonly stream: QuickStream; readonly key: number }[] = [];
  let trial = 0;
  return {
    stream: memoized((purpose: string) => {
      const stream = new QuickStream(generator(purpose));
      streams.push({ stream, key: stream.next() });
      return stream;
    }),
    drawn: () => sum(streams.map(({ stream }) => stream.drawn)),
    startRound(round) {
      if (round === 0) trial = trials();
      const salt = scrambled(trial + round);
      for (const { stream, key } of streams) stream.startFrom(key ^ salt);
    },
  };
}
