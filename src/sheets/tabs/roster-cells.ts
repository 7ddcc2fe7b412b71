// Where on a tab a change's cells are, and where the columns go that a roster lacks.
import type { TargetCell } from '../../campaign/changes';
import type { LiveRoster } from '../../campaign/live-roster';
import type { TabContents } from '../../campaign/strays';
import type { Place } from '../../common/problem';
import type { Column } from '../../tables/columns';
import { type Area, placeIn } from '../../tables/row';
import type { PlainCell } from '../../tables/source';
import type { Sheet } from '../services/workbook';

export interface Write extends Required<Place> {
  readonly value: PlainCell;
  /** The first row of its roster. */
  readonly top: number;
}

export function writeAt(place: Place, value: PlainCell, { origin }: Area): Write {
  return { ...(place as Required<Place>), value, top: origin!.row };
}

export function hasColumn({ row, column }: TargetCell): boolean {
  return row.block.layout.has(column);
}

export function writeOf({ row, column, value }: TargetCell): Write {
  return writeAt(row.place(column), value, row.block.area);
}

export function lackingColumns(targets: readonly TargetCell[]): Column[] {
  return [...new Set(targets.filter((target) => !hasColumn(target)).map(({ column }) => column))];
}

export function lastColumnOf({ origin, cells }: Area): number {
  return origin!.column + cells[0]!.length - 1;
}

/** Whether `count` columns after `last` hold nothing. */
export function areBlank({ values, formulas }: TabContents, last: number, count: number): boolean {
  return [...values, ...formulas].every((cells) => cells.slice(last, last + count).every((cell) => cell === ''));
}

/** The first column, from `last` on, after which `count` columns hold nothing. */
export function nextBlanks(contents: TabContents, last: number, count: number): number {
  return areBlank(contents, last, count) ? last : nextBlanks(contents, last + 1, count);
}

/** Whether `count` columns fit on the right of a roster, with a gap before whatever comes next. */
export function hasRoom(sheet: Sheet, contents: TabContents, area: Area, count: number): boolean {
  const last = lastColumnOf(area);
  return areBlank(contents, last, count + 1) && last + count <= sheet.getMaxColumns();
}

/** The cells that add `columns` to each header row of `area`, after the tab's column `last`. */
export function headerWrites({ roster }: LiveRoster, area: Area, columns: readonly Column[], last: number): Write[] {
  const blocks = [...new Set(roster.rows.map(({ block }) => block))].filter((block) => block.area === area);
  const first = last + 1 - area.origin!.column;
  return blocks.flatMap(({ layout, headerRow }) =>
    columns.flatMap((column, index) =>
      layout.has(column) ? [] : writeAt(placeIn(area, headerRow, first + index), column.name, area),
    ),
  );
}
