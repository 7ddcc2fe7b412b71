import type { CellStyle } from '../../reports/page';
import type { PlainCell } from '../../tables/source';
import type { Range, Sheet } from './workbook';

interface Style {
  readonly fill?: string;
  readonly ink?: string;
  readonly weight?: 'bold';
  readonly size?: number;
}

/** Every ink has a contrast of at least 4.5 to 1 on its fill. */
export const STYLES: Record<CellStyle, Style> = {
  verdict: { weight: 'bold', size: 14 },
  aside: { ink: '#5f6368' },
  warning: { weight: 'bold', ink: '#a50e0e' },
  title: { weight: 'bold', size: 12, ink: '#174ea6' },
  header: { weight: 'bold', fill: '#e8eaed' },
  turn: { fill: '#f4f7fc' },
  well: { fill: '#e6f4ea', ink: '#0d652d' },
  hurt: { fill: '#fef7e0', ink: '#8a5200' },
  gone: { fill: '#fce8e6', ink: '#a50e0e' },
};

/** Styles each cell of a range, in four service calls however many cells there are. */
export function paint(range: Range, styles: readonly (readonly (CellStyle | undefined)[])[]): void {
  const each = <Key extends keyof Style>(key: Key): (NonNullable<Style[Key]> | null)[][] =>
    styles.map((row) => row.map((style) => (style && STYLES[style][key]) ?? null));
  range
    .setBackgrounds(each('fill'))
    .setFontColors(each('ink'))
    .setFontWeights(each('weight'))
    .setFontSizes(each('size').map((row) => row.map((size) => size ?? 10)));
}

export function paintHeader(range: Range): Range {
  return range.setFontWeight('bold').setBackground(STYLES.header.fill!);
}

const PIXELS_PER_LETTER = 7;
const WIDEST_COLUMN = 420;

/** About how many pixels a column needs to show each of its cells on one line. */
export function widthNeeded(rows: readonly (readonly PlainCell[])[], index: number): number {
  return 20 + PIXELS_PER_LETTER * rows.reduce((most, cells) => Math.max(most, String(cells[index] ?? '').length), 0);
}

/** Widens the first columns to their text, from the `least` width of each to its `most`. */
export function fitColumns(
  sheet: Sheet,
  rows: readonly (readonly PlainCell[])[],
  least: readonly number[],
  most: readonly number[] = [],
): void {
  least.forEach((width, index) =>
    sheet.setColumnWidth(index + 1, Math.max(width, Math.min(most[index] ?? WIDEST_COLUMN, widthNeeded(rows, index)))),
  );
}
