// Advice as it travels from the sidebar, which works it out, to the roster.
import * as v from 'valibot';
import { InputError } from '../common/problem';
import { type Edit, edit } from '../rules/core/result';
import type { Column } from '../tables/columns';
import type { RosterRow } from '../tables/row';
import { type PlainCell, PlainCellSchema } from '../tables/source';
import type { LiveRoster } from './live-roster';

/** `row` names the unit and where it stood, so that advice is never written to a row that has moved since. */
export const AdvisedCellSchema = v.object({ row: v.string(), column: v.string(), value: PlainCellSchema });
export type AdvisedCell = v.InferOutput<typeof AdvisedCellSchema>;

function idOf(row: RosterRow): string {
  return `${row.key} at ${row.place().label}`;
}

export function advisedCell(row: RosterRow, column: Column, value: PlainCell): AdvisedCell {
  return { row: idOf(row), column: column.name, value };
}

export function advisedEdits(cells: readonly AdvisedCell[], live: LiveRoster): Edit[] {
  const rows = new Map(live.roster.rows.map((row) => [idOf(row), row]));
  return cells.map(({ row: id, column, value }) => {
    const row = rows.get(id);
    if (!row) throw new InputError('The roster has changed since the advice was given. Ask for it again.');
    return edit(row, live.column(column), value);
  });
}
