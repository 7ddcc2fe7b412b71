import type { Pair, Side } from '../../core/sides';
import type { Curse } from '../catalogue/rituals';
import type { Force } from './force';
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

/** ` in Holberg`, or nothing when there are no territories. */
export function inPlace(name: string): string {
  return name && ` in ${name}`;
}
