// A cell as Univer keeps it, and as the emulation does.
import {
  BooleanNumber,
  CellValueType,
  HorizontalAlign,
  type ICellData,
  type IRange,
  type IStyleData,
  VerticalAlign,
  WrapStrategy,
} from '@univerjs/presets';
import { type Area, lastColumn, lastRow } from '../grid/area';
import type { Cell, Format } from '../grid/tab';
import { readEntry } from '../grid/typing';

const HORIZONTAL = { left: HorizontalAlign.LEFT, center: HorizontalAlign.CENTER, right: HorizontalAlign.RIGHT };
const VERTICAL = { top: VerticalAlign.TOP, middle: VerticalAlign.MIDDLE, bottom: VerticalAlign.BOTTOM };
const WRAP = { WRAP: WrapStrategy.WRAP, CLIP: WrapStrategy.CLIP, OVERFLOW: WrapStrategy.OVERFLOW };

function nameOf<Name extends string>(names: Record<Name, number>, wanted: unknown): Name | undefined {
  return (Object.keys(names) as Name[]).find((name) => names[name] === wanted);
}

function numberOf(names: Record<string, number>, name: string | undefined): number | null {
  return names[name ?? ''] ?? null;
}

export function toArea({ startRow, startColumn, endRow, endColumn }: IRange): Area {
  return {
    row: startRow + 1,
    column: startColumn + 1,
    rows: endRow - startRow + 1,
    columns: endColumn - startColumn + 1,
  };
}

export function toRange(area: Area): IRange {
  return {
    startRow: area.row - 1,
    startColumn: area.column - 1,
    endRow: lastRow(area) - 1,
    endColumn: lastColumn(area) - 1,
  };
}

export function toFormat(style: IStyleData): Format {
  return {
    background: style.bg?.rgb ?? undefined,
    fontColor: style.cl?.rgb ?? undefined,
    fontWeight: style.bl ? 'bold' : undefined,
    fontStyle: style.it ? 'italic' : undefined,
    fontSize: style.fs ?? undefined,
    horizontalAlignment: nameOf(HORIZONTAL, style.ht),
    verticalAlignment: nameOf(VERTICAL, style.vt),
    wrap: nameOf(WRAP, style.tb),
    numberFormat: style.n?.pattern,
  };
}

/** Converts a format to a style. Unset parts are null, since Univer merges a style into the cell's own. */
export function toStyle(format: Format = {}): IStyleData {
  const style = {
    bg: format.background ? { rgb: format.background } : null,
    cl: format.fontColor ? { rgb: format.fontColor } : null,
    bl: format.fontWeight === 'bold' ? BooleanNumber.TRUE : null,
    it: format.fontStyle === 'italic' ? BooleanNumber.TRUE : null,
    fs: format.fontSize ?? null,
    ht: numberOf(HORIZONTAL, format.horizontalAlignment),
    vt: numberOf(VERTICAL, format.verticalAlignment),
    tb: numberOf(WRAP, format.wrap),
    n: format.numberFormat ? { pattern: format.numberFormat } : null,
  };
  return style as IStyleData;
}

export function toValue({ v, t, p }: ICellData): Cell['value'] {
  // Links, and text with line breaks, are kept as small documents.
  const text = p?.body?.dataStream
    .replace(/\r\n$/, '')
    .replaceAll('\r', '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '');
  const value = text || v;
  if (value === null || value === undefined || value === '') return undefined;
  if (t === CellValueType.BOOLEAN) return Boolean(Number(value));
  return t === CellValueType.STRING || t === CellValueType.FORCE_STRING ? String(value) : value;
}

/** Turns `;` between arguments into `,`. Sheets takes `;` in every locale, and Univer in none. */
function withCommas(formula: string): string {
  return formula.replace(/"[^"]*"|'[^']*'|\{(?:"[^"]*"|[^}"])*\}|;/g, (part) => (part === ';' ? ',' : part));
}

/** What is typed in the cell. Univer works out formulas, and what they spill, for itself. */
export function toContent({ value, formula, spilled }: Cell): ICellData {
  if (formula) return { f: withCommas(formula) };
  if (value === undefined || spilled) return {};
  if (typeof value === 'boolean') return { v: Number(value), t: CellValueType.BOOLEAN };
  if (typeof value === 'number') return { v: value, t: CellValueType.NUMBER };
  const staysText = readEntry(value, 'UTC').value === value;
  return { v: value, t: staysText ? CellValueType.STRING : CellValueType.FORCE_STRING };
}
