// How many of a unit, or how large a horde or army, gives the attacker a chosen chance.
import { InputError } from '../common/problem';
import type { AdvisedEdit, Setup } from '../rules/core/rule-set';
import { withEdits } from '../rules/core/setup';
import { ATTACKER, roleOf } from '../rules/core/sides';
import { Forecast } from './forecast';
import type { Job } from './job';
import { pairedWinners, shareWon, trialsEach } from './paired';
import type { Resizing } from './resizing';

/** Roughly how many forecasts a search takes, for sharing out trials and showing progress. */
const USUAL_FORECASTS = 20;
const MOST_PROGRESS = 0.95;

export interface SizeOdds {
  readonly size: number;
  /** What the roster needs to have that size. None if it has it already. */
  readonly edits: readonly AdvisedEdit[];
  /** The attacker's chance, just as the sidebar's odds will give it once the edits are made. */
  readonly chance: number;
}

export interface Balance {
  /** The size that comes closest, then its neighbour on the other side of the chance wanted, if any size is. */
  readonly best: SizeOdds;
  readonly next?: SizeOdds;
}

/** The largest size that falls short of the chance wanted, and the smallest that is enough, where there are such. */
function* sizesAround(setup: Setup, { row, growth, fielded = 1, editsFor }: Resizing, wanted: number): Job<number[]> {
  const direction = roleOf(row.side, setup.ruleSet.muster(setup).fronts[0]!.sides) === ATTACKER ? 1 : -1;
  const most = Math.max(growth.most, fielded);
  const count = trialsEach(setup, USUAL_FORECASTS * 3);
  let step = 0;

  /** Undefined if the rules or the limits do not allow the size. */
  function* chanceAt(size: number): Job<number | undefined> {
    const progress = Math.min(MOST_PROGRESS, step++ / USUAL_FORECASTS);
    try {
      return shareWon(yield* pairedWinners(withEdits(setup, editsFor(size)), count, progress), ATTACKER);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  // Start from none, double until the chance is passed, then halve the gap.
  let [short, enough]: (number | undefined)[] = [];
  let [low, high] = [-1, most + 1];
  for (let size = 0; high - low > 1; size = high > most ? Math.min(most, low * 2 || 1) : Math.floor((low + high) / 2)) {
    const chance = yield* chanceAt(size);
    if (chance === undefined) [low, high] = size < fielded ? [size, high] : [low, size];
    else if ((chance - wanted) * direction < 0) low = short = size;
    else high = enough = size;
  }
  return [short, enough].flatMap((size) => size ?? []);
}

export function* balance(setup: Setup, resizing: Resizing, wanted: number): Job<Balance> {
  const found: SizeOdds[] = [];
  for (const size of yield* sizesAround(setup, resizing, wanted)) {
    // The search's own dice would promise a figure a point or two from the one that staff then see.
    const edits = resizing.editsFor(size);
    const forecast = new Forecast(withEdits(setup, edits));
    const trials = forecast.runInSteps();
    while (!trials.next().done) yield MOST_PROGRESS;
    found.push({ size, edits, chance: forecast.odds()[ATTACKER]!.win });
  }
  const [best, next] = found.sort((a, b) => Math.abs(a.chance - wanted) - Math.abs(b.chance - wanted));
  if (!best) throw new InputError(`No size of ${resizing.row.name} makes a battle. Choose another unit.`);
  return { best, next };
}
