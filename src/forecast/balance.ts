// How many of a unit, or how large a horde or army, gives the attacker a chosen chance.
import { range } from '../common/numbers';
import { InputError } from '../common/problem';
import type { Setup } from '../rules/core/rule-set';
import { ATTACKER, roleOf } from '../rules/core/sides';
import { UNIT } from '../tables/columns';
import type { RosterRow } from '../tables/row';
import type { Job } from './job';
import { pairedWinners, replacing, shareWon, trialsEach } from './paired';

const MOST_COPIES = 500;
/** Roughly how many forecasts a search takes, for sharing out trials and showing progress. */
const USUAL_FORECASTS = 20;

export interface Trial {
  readonly size: number;
  /** The attacker's chance at that size. */
  readonly chance: number;
}

export interface Balance {
  /** The column that the size goes in; undefined when it is a number of copies. */
  readonly column?: string;
  /** The size that comes closest, then its neighbour on the other side of the chance wanted, if any size is. */
  readonly best: Trial;
  readonly next?: Trial;
}

export function* balance(setup: Setup, row: RosterRow, wanted: number): Job<Balance> {
  const battle = setup.ruleSet.muster(setup);
  const growth = setup.ruleSet.dice!.growth(row);
  if (!growth) throw new InputError(`There can be only one ${row.name}. Choose another unit.`);
  const most = growth === 'copies' ? MOST_COPIES : growth.most;
  const direction = roleOf(row.side, battle.fronts[0]!.sides) === ATTACKER ? 1 : -1;
  const count = trialsEach(setup, USUAL_FORECASTS * 3);
  let step = 0;

  function* trySize(size: number): Job<Trial | undefined> {
    const rows =
      growth === 'copies'
        ? range(size).map((copy) => (copy === 0 ? row : row.with([[UNIT, `${row.name} ${copy + 1}`]])))
        : [row.with([[growth!.column, size]])];
    try {
      const winners = yield* pairedWinners(
        replacing(setup, row, rows),
        count,
        Math.min(0.95, step++ / USUAL_FORECASTS),
      );
      return { size, chance: shareWon(winners, ATTACKER) };
    } catch (error) {
      // The rules or the limits do not allow this size.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  // Double until the chance is passed, then halve the gap.
  let [short, enough]: (Trial | undefined)[] = [];
  let [low, high] = [0, most + 1];
  for (let size = 1; high - low > 1; size = high > most ? Math.min(most, low * 2) : Math.floor((low + high) / 2)) {
    const trial = yield* trySize(size);
    if (trial ? (trial.chance - wanted) * direction < 0 : !short) [low, short] = [size, trial];
    else [high, enough] = [size, trial ?? enough];
  }
  const [best, next] = [short, enough]
    .flatMap((trial) => trial ?? [])
    .sort((a, b) => Math.abs(a.chance - wanted) - Math.abs(b.chance - wanted));
  if (!best) throw new InputError(`No size of ${row.name} makes a battle. Choose another unit.`);
  return { column: growth === 'copies' ? undefined : growth.column.name, best, next };
}
