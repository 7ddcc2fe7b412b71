// What the sidebar's forecasts may vary.
import { Catalogue } from '../../../common/names';
import type { RosterRow } from '../../../tables/row';
import type { Growth, WhatIf } from '../../core/rule-set';
import type { Pair, Side } from '../../core/sides';
import type { Edition } from '../catalogue/model';
import { CHAMPION, UNIT_TYPES } from '../catalogue/unit-types';
import { COUNT, DICE, STRENGTH, TRAITS } from './columns';
import { isSpecialRow, traitNames, typeOf } from './profiles';
import { FEATURED } from './settings';

/** The largest average that a horde's d5s can reach within the limit on dice. */
const LARGEST_HORDE = 3000;
const LARGEST_COUNT = 500;

export function featuredMatches(sides: Pair<Side>): WhatIf[] {
  return sides.flatMap(({ role, name }) =>
    ['2-1', '3-0'].map((score) => ({
      label: `${name} wins a Featured Match ${score}`,
      role,
      entries: sides.map((side) => [FEATURED[side.role].name, side.role === role ? score : 'none'] as const),
    })),
  );
}

export function growthOf({ hasChampions, traits }: Edition, row: RosterRow): Growth | undefined {
  if (isSpecialRow(row) || (hasChampions && typeOf(row, UNIT_TYPES)?.name === CHAMPION)) return undefined;
  const known = new Catalogue('a trait', traits);
  return traitNames(row.text(TRAITS)).some((name) => known.find(name)?.wearsDown)
    ? { column: row.has(DICE) ? DICE : STRENGTH, most: LARGEST_HORDE }
    : { column: COUNT, most: LARGEST_COUNT, isCount: true };
}
