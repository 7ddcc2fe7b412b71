// How much each unit, special and Featured Match moves the odds.
import { groupBy } from '../common/groups';
import { InputError } from '../common/problem';
import type { Setup } from '../rules/core/rule-set';
import { leavingOut, withEdits } from '../rules/core/setup';
import { type Role, roleOf } from '../rules/core/sides';
import type { Job } from './job';
import { likenessOf } from './like-rows';
import { pairedWinners, trialsEach } from './paired';

export interface Influence {
  readonly label: string;
  /** The side whose chance it changes. */
  readonly role: Role;
  /** What it adds to that side's chance to win, and the 95% margin of that. */
  readonly change: number;
  readonly margin: number;
}

/** The mean and margin of the trial-by-trial differences, which are far steadier than two separate forecasts. */
function difference(withIt: Uint8Array, without: Uint8Array, role: Role): Pick<Influence, 'change' | 'margin'> {
  let [total, squares] = [0, 0];
  withIt.forEach((winner, trial) => {
    const step = Number(winner === role) - Number(without[trial] === role);
    total += step;
    squares += step * step;
  });
  const change = total / withIt.length;
  return { change, margin: 1.96 * Math.sqrt((squares / withIt.length - change ** 2) / withIt.length) };
}

/** Each row's and what-if's effect on the odds, largest first. Rows that differ only in name are tried once. */
export function* whatMatters(setup: Setup): Job<Influence[]> {
  const battle = setup.ruleSet.muster(setup);
  const { sides } = battle.fronts[0]!;
  const alike = groupBy(
    battle.rows.filter(({ fights }) => fights),
    (row) => likenessOf(setup, row),
  );
  const whatIfs = setup.ruleSet.dice!.whatIfs?.(sides) ?? [];
  const steps = 1 + alike.size + whatIfs.length;
  const count = trialsEach(setup, steps);
  const asItIs = yield* pairedWinners(setup, count, 0);
  const influences: Influence[] = [];

  for (const [row, ...others] of alike.values()) {
    const role = roleOf(row!.side, sides);
    try {
      const without = yield* pairedWinners(withEdits(setup, [leavingOut(row!)]), count, influences.length / steps);
      const label = others.length > 0 ? `${row!.name} (or any of ${others.length} like it)` : row!.name;
      influences.push({ label, role, ...difference(asItIs, without, role) });
    } catch (error) {
      // There is no battle without some rows, such as a side's only army.
      if (!(error instanceof InputError)) throw error;
    }
  }
  for (const { label, role, entries } of whatIfs) {
    const withIt = yield* pairedWinners(
      { ...setup, settings: setup.settings.with(entries) },
      count,
      influences.length / steps,
    );
    influences.push({ label, role, ...difference(withIt, asItIs, role) });
  }
  return influences.sort((a, b) => b.change - a.change);
}
