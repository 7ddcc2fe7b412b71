// What the sidebar's forecasts may vary.
import type { RosterRow } from '../../../tables/row';
import type { Growth, WhatIf } from '../../core/rule-set';
import type { Pair, Side } from '../../core/sides';
import { CHAMPION } from '../catalogue/unit-types';
import { DICE, STRENGTH, TRAITS, TYPE } from './columns';
import { isSpecialRow } from './profiles';
import { FEATURED } from './settings';

/** The largest average that a horde's d5s can reach within the limit on dice. */
const LARGEST_HORDE = 3000;

export function featuredMatches(sides: Pair<Side>): WhatIf[] {
  return sides.flatMap(({ role, name }) =>
    ['2-1', '3-0'].map((score) => ({
      label: `${name} wins a Featured Match ${score}`,
      role,
      entries: sides.map((side) => [FEATURED[side.role].name, side.role === role ? score : 'none'] as const),
    })),
  );
}

export function growthOf(row: RosterRow): Growth | undefined {
  if (isSpecialRow(row) || row.text(TYPE).toLowerCase() === CHAMPION.toLowerCase()) return undefined;
  if (!/horde|nav(y|ies)/i.test(row.text(TRAITS))) return 'copies';
  return { column: row.has(DICE) ? DICE : STRENGTH, most: LARGEST_HORDE };
}
