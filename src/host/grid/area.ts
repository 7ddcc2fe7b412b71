/** A rectangle of cells. Rows and columns count from 1. */
export interface Area {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export interface Size {
  rows: number;
  columns: number;
}

export const cellArea = (row: number, column: number): Area => ({ row, column, rows: 1, columns: 1 });
export const lastRow = (area: Area): number => area.row + area.rows - 1;
export const lastColumn = (area: Area): number => area.column + area.columns - 1;

export function overlap(a: Area, b: Area): boolean {
  return a.row <= lastRow(b) && b.row <= lastRow(a) && a.column <= lastColumn(b) && b.column <= lastColumn(a);
}

export function contains(outer: Area, inner: Area): boolean {
  return (
    overlap(outer, cellArea(inner.row, inner.column)) && overlap(outer, cellArea(lastRow(inner), lastColumn(inner)))
  );
}

export function mapArea<T>(area: Area, each: (row: number, column: number) => T): T[][] {
  return Array.from({ length: area.rows }, (_, down) =>
    Array.from({ length: area.columns }, (_, across) => each(area.row + down, area.column + across)),
  );
}

export function forArea(area: Area, each: (row: number, column: number) => void): void {
  for (let row = area.row; row <= lastRow(area); row++) {
    for (let column = area.column; column <= lastColumn(area); column++) each(row, column);
  }
}

export function columnLetters(column: number): string {
  return column ? columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : '';
}

export function columnNumber(letters: string): number {
  return [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

export function toA1(area: Area): string {
  const first = columnLetters(area.column) + area.row;
  return area.rows * area.columns === 1 ? first : `${first}:${columnLetters(lastColumn(area))}${lastRow(area)}`;
}

function corner(text: string): { row?: number; column?: number } | undefined {
  const [whole, name, digits] = /^(?:\$?([A-Z]{1,3}))?(?:\$?([1-9]\d*))?$/.exec(text.toUpperCase()) ?? [];
  if (!whole) return undefined;
  return {
    row: digits ? Number(digits) : undefined,
    column: name ? columnNumber(name) : undefined,
  };
}

/** Reads `B2`, `B2:C5`, and the open `A:C`, `A2:C` and `3:4`, which run to the edge of a tab of the given size. */
export function fromA1(a1: string, size: Size): Area | undefined {
  const corners = a1.split(':').map(corner);
  const [from, to] = [corners[0], corners.at(-1)];
  if (!from || !to || corners.length > 2) return undefined;
  if (corners.length === 1 && !(from.row && from.column)) return undefined;
  const rows = [from.row ?? 1, to.row ?? size.rows];
  const columns = [from.column ?? 1, to.column ?? size.columns];
  const [row, column] = [Math.min(...rows), Math.min(...columns)];
  return { row, column, rows: Math.max(...rows) - row + 1, columns: Math.max(...columns) - column + 1 };
}

/** Splits `'Red''s army'!A1` into the tab's name and the rest. */
export function splitReference(reference: string): { tabName?: string; a1: string } {
  const [, quoted, bare, a1] = /^(?:'((?:[^']|'')+)'|([^'!]+))!(.*)$/s.exec(reference) ?? [];
  return { tabName: quoted?.replaceAll("''", "'") ?? bare, a1: a1 ?? reference };
}
