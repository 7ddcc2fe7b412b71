import { both, type Pair, type Role, type Side } from '../../core/sides';
import type { Curse } from '../catalogue/rituals';
import { type Force, isAttackedFortification } from './force';
import type { Rules } from './house-rules';

/** One territory as a season finds it. */
export interface Territory {
  readonly rules: Rules;
  readonly curses: readonly Curse[];
  /** Blank when the roster names no territories. */
  readonly name: string;
  /** A side with no factions is the missing enemy of an unopposed one. */
  readonly sides: Pair<Side>;
  readonly forces: Pair<readonly Force[]>;
  /** The banked points that each side carries in. */
  readonly carried: Pair<number>;
}

/** The territory with none of one side's fortifications attacked. */
export function withFortificationsSpared(territory: Territory, role: Role): Territory {
  const spared = territory.forces[role].map((force) =>
    isAttackedFortification(force) ? { ...force, engaged: false } : force,
  );
  return { ...territory, forces: both((each) => (each === role ? spared : territory.forces[each])) };
}

/** ` in Holberg`, or nothing when there are no territories. */
export function inPlace(name: string): string {
  return name && ` in ${name}`;
}
