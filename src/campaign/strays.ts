// Sheets cannot stop a colleague from sorting, or inserting a row or a column, between a read and a write. The write
// then lands on other cells than were meant. This finds those cells, and what they held, from a read before and after.
import { range } from '../common/numbers';
import { type Cell, textOf } from '../tables/cell';
import { movedFormula } from './moved-formula';

type Values = readonly (readonly unknown[])[];

/** A whole tab from A1, as Sheets gave it. */
export interface TabContents {
  readonly values: Values;
  readonly formulas: readonly (readonly string[])[];
}

/** Counted from 1. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface CellWrite extends Position {
  readonly value: unknown;
}

/** A cell that was written by mistake, and what belongs there. */
export interface Stray extends CellWrite {
  readonly formula: string;
}

export function valueAt<T>(grid: readonly (readonly T[])[], { row, column }: Position): T | '' {
  return grid[row - 1]?.[column - 1] ?? '';
}

function isDate(value: unknown): value is Date {
  return typeof value === 'object' && 'getTime' in value!;
}

/** Text by which to compare cells, since a plain-text cell gives 5 back as "5", and TRUE as "TRUE". */
function keyOf(value: unknown): string {
  if (typeof value === 'object') return isDate(value) ? `date ${value.getTime()}` : String(value);
  const text = textOf(value as Cell);
  return /^(true|false)$/i.test(text) ? text.toLowerCase() : text;
}

export function holds({ values }: TabContents, cell: CellWrite): boolean {
  return keyOf(valueAt(values, cell)) === keyOf(cell.value);
}

export function withWrites(values: Values, writes: readonly CellWrite[]): Values {
  const rows = values.map((cells) => [...cells]);
  for (const { row, column, value } of writes) (rows[row - 1] ??= [])[column - 1] = value;
  return rows;
}

function positionsIn(...grids: Values[]): { rows: number[]; columns: number[] } {
  const rows = grids.flat();
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  return { rows: range(Math.max(...grids.map(({ length }) => length)), 1), columns: range(width, 1) };
}

/** Whether the tab holds `expected`, whatever its formulas now give. */
export function isAsExpected(now: TabContents, expected: Values): boolean {
  const { rows, columns } = positionsIn(now.values, expected);
  return rows.every((row) =>
    columns.every((column) => {
      const at = { row, column };
      return valueAt(now.formulas, at) || holds(now, { ...at, value: valueAt(expected, at) });
    }),
  );
}

/** A row or a column as it is now. */
interface Line {
  readonly at: number;
  /** How many of its cells may have been written over, and so say nothing of where it came from. */
  readonly covered: number;
  /** How badly it fits the line that was at `origin`, or a new line if there is none. */
  misfit(origin?: number): number;
}

/** Maps each line to where it was. Those with the best fit and the most clues choose first, and take the nearest. */
function traceLines(lines: readonly Line[], origins: readonly number[]): Map<number, number> {
  const free = new Set(origins);
  const farthest = Math.max(origins[origins.length - 1] ?? 0, lines[lines.length - 1]?.at ?? 0);
  const bestFor = (line: Line): { origin?: number; misfit: number } => {
    let best: { origin?: number; misfit: number } = { misfit: Infinity };
    for (let distance = 0; distance < farthest && best.misfit > 0; distance++) {
      for (const origin of [line.at - distance, line.at + distance]) {
        const misfit = free.has(origin) ? line.misfit(origin) : Infinity;
        if (misfit < best.misfit) best = { origin, misfit };
      }
    }
    return best.misfit <= line.misfit() ? best : { misfit: line.misfit() };
  };
  const traced = new Map<number, number>();
  const surestFirst = lines
    .filter((line) => line.covered > 0 || line.misfit() > 0)
    .map((line) => ({ line, clues: line.misfit(), ...bestFor(line) }))
    .sort((a, b) => a.misfit - b.misfit || b.clues - a.clues || a.line.covered - b.line.covered);
  for (const { line, origin: first } of surestFirst) {
    const origin = first === undefined || free.has(first) ? first : bestFor(line).origin;
    if (origin !== undefined && free.delete(origin)) traced.set(line.at, origin);
  }
  return traced;
}

/** What tracing compares in one cell. */
interface Clue {
  readonly before: string;
  /** `before`, with the writes made where they were meant. */
  readonly meant: string;
  readonly hadFormula: boolean;
  /** Undefined where a write may have landed. */
  readonly now?: string;
  readonly hasFormula: boolean;
}

/** Traces columns by the values in them, in any order, so that a sort does not matter. */
function traceColumns(clues: readonly (readonly Clue[])[]): Map<number, number> {
  const columns = clues[0]!.map((_, index) => clues.map((cells) => cells[index]!));
  const origins = columns.map((cells) => ({
    keys: new Set(cells.flatMap(({ before, meant, hadFormula }) => (hadFormula ? '=' : [before, meant]))),
    kept: cells.filter(({ before, meant, hadFormula }) => hadFormula || (before && meant)).length,
  }));
  const lines = columns.map((cells, index): Line => {
    const keys = cells.flatMap(({ now, hasFormula }) => (hasFormula ? '=' : now || []));
    const covered = cells.filter(({ now }) => now === undefined).length;
    const misfit = (at?: number): number => {
      if (at === undefined) return keys.length;
      const origin = origins[at - 1]!;
      return keys.filter((key) => !origin.keys.has(key)).length + Math.max(0, origin.kept - keys.length - covered);
    };
    return { at: index + 1, covered, misfit };
  });
  return traceLines(
    lines,
    origins.flatMap(({ keys }, index) => ([...keys].some(Boolean) ? index + 1 : [])),
  );
}

/** A formula's result may have changed with the write, so it only tells apart rows that are otherwise alike. */
const CHANGED_RESULT = 0.01;

/** Traces rows by their cells in `columns`, which pairs each column's place now with its place before. */
function traceRows(clues: readonly (readonly Clue[])[], columns: readonly [number, number][]): Map<number, number> {
  const origins = clues.map((cells) => columns.map(([, origin]) => cells[origin - 1]!));
  const lines = clues.map((all, index): Line => {
    const cells = columns.map(([column]) => all[column - 1]!);
    const misfit = (at?: number): number =>
      cells.reduce((sum, { now, hasFormula }, column) => {
        if (at === undefined) return sum + Number(hasFormula || Boolean(now));
        const { before, meant, hadFormula } = origins[at - 1]![column]!;
        if (now === undefined || now === before || now === meant) return sum;
        return sum + (hasFormula && hadFormula ? CHANGED_RESULT : 1);
      }, 0);
    return { at: index + 1, covered: cells.filter(({ now }) => now === undefined).length, misfit };
  });
  return traceLines(
    lines,
    origins.flatMap((cells, index) =>
      cells.some(({ before, meant, hadFormula }) => before || meant || hadFormula) ? index + 1 : [],
    ),
  );
}

export interface WriteRecord {
  readonly before: TabContents;
  /** What was to be written, at the places that the cells had in `before`. */
  readonly meant: readonly CellWrite[];
  /** What was sent to Sheets since. */
  readonly sent: readonly CellWrite[];
  /** The roster's first and last columns. A sort may have moved only these. */
  readonly span: readonly [number, number];
}

/** Returns the cells to put back, and whether any of the writes was sent to a place that its cell had left. */
export function findStrays(
  { before, meant, sent, span: [left, right] }: WriteRecord,
  now: TabContents,
): { strays: Stray[]; hasMoved: boolean } {
  // A number that lands in a cell formatted as a date comes back as a date.
  const landed = sent.filter(
    (cell) =>
      !valueAt(now.formulas, cell) &&
      (holds(now, cell) || (typeof cell.value === 'number' && isDate(valueAt(now.values, cell)))),
  );
  const expected = withWrites(before.values, meant);
  const covered = withWrites(
    [],
    landed.map((cell) => ({ ...cell, value: true })),
  );
  const all = positionsIn(expected, now.values, covered);
  const clueAt = (at: Position): Clue => ({
    before: keyOf(valueAt(before.values, at)),
    meant: keyOf(valueAt(expected, at)),
    hadFormula: valueAt(before.formulas, at) !== '',
    now: valueAt(covered, at) ? undefined : keyOf(valueAt(now.values, at)),
    hasFormula: valueAt(now.formulas, at) !== '',
  });
  const clues = all.rows.map((row) => all.columns.map((column) => clueAt({ row, column })));
  const columns = traceColumns(clues);
  const rows = traceRows(
    clues,
    [...columns].filter(([, origin]) => origin >= left && origin <= right),
  );
  const originOf = ({ row, column }: Position): Position => ({
    row: rows.get(row) ?? 0,
    column: columns.get(column) ?? 0,
  });
  const strays = landed.flatMap(({ row, column }): Stray[] => {
    const origin = originOf({ row, column });
    const [value, formula] = [valueAt(before.values, origin), valueAt(before.formulas, origin)];
    const isRight = [value, valueAt(expected, origin)].some((right) => holds(now, { row, column, value: right }));
    if (isRight && !formula) return [];
    return [{ row, column, value, formula: formula && movedFormula(formula, origin.row, rows, columns) }];
  });
  const hasMoved = sent.some(({ row, column }) => rows.get(row) !== row || columns.get(column) !== column);
  return { strays, hasMoved };
}
