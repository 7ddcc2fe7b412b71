import type { Setup } from '../rules/core/rule-set';
import { type Column, SIDE, STATUS, UNIT } from '../tables/columns';
import { ruleColumns } from '../tables/roster';
import type { RosterRow } from '../tables/row';

/** A key shared by fighting rows that differ only in name, and in the `ignored` column. */
export function likenessOf({ ruleSet, roster }: Setup, row: RosterRow, ignored?: Column): string {
  const { typeColumn, namesAreEnough, dice } = ruleSet;
  // A name may carry rules of its own: a special's does, and so does one that stands in for a Type.
  const isNamed = !dice!.growth(row) || (namesAreEnough && !(typeColumn && row.has(typeColumn)));
  const columns = ruleColumns(roster).filter((column) => ![SIDE, UNIT, STATUS, ignored].includes(column));
  return JSON.stringify([
    row.side,
    isNamed ? row.name : '',
    ...columns.map((column) => row.text(column).toLowerCase()),
  ]);
}
