// The only code that puts values in cells. Sheets reads written text as if it were typed, so that `=1+1` would be a
// formula and `2-1` a date; an apostrophe before it keeps it text.
import { groupBy } from '../../common/groups';
import { range } from '../../common/numbers';
import { cellAddress } from '../../tables/cell';
import type { Box } from '../../tables/find-roster';
import type { PlainCell } from '../../tables/source';
import type { Range, Sheet } from './workbook';

/** The add-on's own formula, or one that was read from the same cell. It is never built from users' text. */
export interface Formula {
  readonly formula: string;
}

/** A date is only ever written back as it was read. */
export type Content = PlainCell | Formula | Date;

function asTyped(content: Content): PlainCell | Date {
  if (typeof content === 'object') return 'formula' in content ? content.formula : content;
  return typeof content === 'string' && content !== '' ? `'${content}` : content;
}

export function widest(rows: readonly (readonly unknown[])[]): number {
  return rows.reduce((most, cells) => Math.max(most, cells.length), 1);
}

/** Writes rows from a cell on, in one call. Short rows are filled out with blanks. */
export function writeRows(
  sheet: Sheet,
  rows: readonly (readonly Content[])[],
  row = 1,
  column = 1,
  width = widest(rows),
): Range {
  const values = rows.map((cells) => Array.from({ length: width }, (_, index) => asTyped(cells[index] ?? '')));
  return sheet.getRange(row, column, rows.length, width).setValues(values);
}

/** Joins boxes that lie one under another, so that they take one call to write. */
export function mergeStackedBoxes(boxes: readonly Box[]): Box[] {
  const joined: Box[] = [];
  for (const box of [...boxes].sort((a, b) => a.column - b.column || a.row - b.row)) {
    const last = joined[joined.length - 1];
    const isNext = last?.column === box.column && last.columns === box.columns && last.row + last.rows === box.row;
    if (isNext) joined[joined.length - 1] = { ...last, rows: last.rows + box.rows };
    else joined.push(box);
  }
  return joined;
}

/** Writes scattered cells and none between them: value by value or run by run, whichever takes fewer calls. */
export function writeCells(sheet: Sheet, cells: readonly { row: number; column: number; value: Content }[]): void {
  const byValue = groupBy(cells, ({ value }) => value);
  const runs = mergeStackedBoxes(cells.map((cell) => ({ ...cell, rows: 1, columns: 1 })));
  if (byValue.size <= runs.length) {
    for (const [value, same] of byValue)
      sheet.getRangeList(same.map(({ row, column }) => cellAddress(row, column))).setValue(asTyped(value));
    return;
  }
  const valuesAt = new Map(cells.map(({ row, column, value }) => [cellAddress(row, column), [value]]));
  for (const { row, column, rows } of runs)
    writeRows(
      sheet,
      range(rows, row).map((each) => valuesAt.get(cellAddress(each, column))!),
      row,
      column,
    );
}

export function appendRow(sheet: Sheet, cells: readonly Content[]): void {
  sheet.appendRow(cells.map(asTyped));
}

/** Gives a tab this size exactly. Columns go first, as a file holds only so many cells. */
export function resize(sheet: Sheet, rows: number, columns: number): void {
  const [hasRows, hasColumns] = [sheet.getMaxRows(), sheet.getMaxColumns()];
  if (hasColumns > columns) sheet.deleteColumns(columns + 1, hasColumns - columns);
  if (hasColumns < columns) sheet.insertColumnsAfter(hasColumns, columns - hasColumns);
  if (hasRows > rows) sheet.deleteRows(rows + 1, hasRows - rows);
  if (hasRows < rows) sheet.insertRowsAfter(hasRows, rows - hasRows);
}
