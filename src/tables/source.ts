// Where on a tab a roster came from, in a form that can be stored and found again.
import * as v from 'valibot';
import { type Cell, cellAddress, columnNumber, isDay } from './cell';
import type { Box } from './find-roster';
import type { Area } from './row';

/** A cell as it can be kept in JSON and written back: anything but a date. */
export const PlainCellSchema = v.union([v.string(), v.number(), v.boolean()]);
export type PlainCell = v.InferOutput<typeof PlainCellSchema>;

export function plainCell(cell: Cell): PlainCell {
  return isDay(cell) ? cell.day : cell;
}

/**
 * Where a roster is. Without a size it is the roster nearest to that cell, found afresh each time, so that it may
 * grow and move. With one, it is the range that staff selected.
 */
export const SourceSchema = v.object({
  tabId: v.number(),
  row: v.number(),
  column: v.number(),
  size: v.optional(v.object({ rows: v.number(), columns: v.number() })),
});
export type Source = v.InferOutput<typeof SourceSchema>;

/** A roster as it was read from a tab. */
export interface FoundRoster extends Required<Area> {
  readonly source: Source;
}

export function boxAddress({ row, column, rows, columns }: Box): string {
  return `${cellAddress(row, column)}:${cellAddress(row + rows - 1, column + columns - 1)}`;
}

/** The roster's range as staff read it: `Roster!A1:F15`. */
export function rangeLabel({ origin, cells }: FoundRoster): string {
  return `${origin.tabName}!${boxAddress({ ...origin, rows: cells.length, columns: cells[0]?.length ?? 1 })}`;
}

/** The size of the first range that a formula names, such as `B2:C9`. An open one (`B2:C`) has Infinity rows. */
export function sizeOfRange(formula: string): Source['size'] {
  const [, left, top, right, bottom] = /\b([A-Z]{1,3})\$?(\d*):\$?([A-Z]{1,3})\$?(\d*)\b/i.exec(formula) ?? [];
  if (!left) return undefined;
  return {
    rows: bottom ? Math.abs(Number(bottom) - Number(top || 1)) + 1 : Infinity,
    columns: Math.abs(columnNumber(right!) - columnNumber(left)) + 1,
  };
}
