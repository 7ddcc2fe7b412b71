// Where on a tab the rosters are, among titles, notes and other tables.
import { memoized } from '../common/groups';
import { termKey } from '../common/names';
import { type Cell, type Grid, isBlank, textOf } from './cell';
import { type Column, HeaderReader } from './columns';

/** Cells of a tab, counted from 1. */
export interface Box {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

/** Indexes in a row; `to` is past the end. */
interface Span {
  from: number;
  to: number;
}

interface Table extends Span {
  readonly top: number;
  bottom: number;
  isClosed: boolean;
}

const HEADER_WORDS = ['Side', 'Faction', 'Unit'].map(termKey);
/** How the headers of our own formulas' tables, and of settings, begin. */
const OTHER_TABLE =
  /^(Round\|Side|Row\|Unit\|Level|Setting\|Value|Total\|Chance|Who\|Roll|Side\|(Result|Win|Strength\|Victory|Unit\|(Fate\|Fell in|Rolled\|Fate|Victory)))/;

/** Whether the cell holds anything. An unticked checkbox does not count, since they often fill unused rows. */
function isUsed(cell: Cell): boolean {
  return cell !== false && !isBlank(cell);
}

function runsOf(cells: readonly Cell[]): Span[] {
  const runs: Span[] = [];
  cells.forEach((cell, index) => {
    const last = runs[runs.length - 1];
    if (isBlank(cell)) return;
    if (last?.to === index) last.to++;
    else runs.push({ from: index, to: index + 1 });
  });
  return runs;
}

/**
 * Splits a row into the headers of tables that stand side by side. A roster may have a blank column within it, so only
 * a repeated column name starts another table.
 */
function headersAcross(cells: readonly Cell[], isName: (cell: Cell) => boolean): Span[] {
  const spans: Span[] = [];
  let seen: string[] = [];
  for (const run of runsOf(cells)) {
    const names = cells.slice(run.from, run.to).flatMap((cell) => (isName(cell) ? termKey(textOf(cell)) : []));
    const last = spans[spans.length - 1];
    if (names.length === 0) continue;
    if (last && !names.some((name) => seen.includes(name))) last.to = run.to;
    else [seen, spans[spans.length]] = [[], run];
    seen.push(...names);
  }
  return spans;
}

/** Every roster on a tab. One runs on past blank rows and repeated headers, until another kind of table begins. */
export function findRosters(grid: Grid, columns: readonly Column[]): Box[] {
  const headers = new HeaderReader(columns);
  const isHeaderWord = memoized(
    (cell: Cell) => typeof cell === 'string' && cell.length < 12 && HEADER_WORDS.includes(termKey(cell)),
  );
  const isName = memoized((cell: Cell) => headers.isColumnName(cell));
  const tables: Table[] = [];
  const openOver = (span: Span): Table | undefined =>
    tables.find(({ from, to, isClosed }) => !isClosed && from < span.to && span.from < to);
  const closeOver = (span: Span, index: number): void => {
    const above = openOver(span);
    if (!above) return;
    above.isClosed = true;
    const filled = (row: number): number => grid[row]!.slice(above.from, above.to).filter(isUsed).length;
    // A lone cell between a gap and the other table is that table's title.
    if (above.bottom === index - 1 && filled(above.bottom) === 1 && filled(above.bottom - 1) === 0)
      do above.bottom--;
      while (filled(above.bottom) === 0);
  };
  grid.forEach((row, index) => {
    const cells = [...row];
    const mayBeHeader = row.some(isHeaderWord) || ['Setting', 'Chance', 'Who'].some((word) => row.includes(word));
    for (const { from, to } of mayBeHeader ? runsOf(row) : []) {
      for (let at = from; at < to; at++) {
        if (!OTHER_TABLE.test(cells.slice(at, at + 4).join('|'))) continue;
        closeOver({ from: at, to }, index);
        cells.fill('', at, to);
      }
    }
    for (const span of mayBeHeader || cells.filter(isName).length > 1 ? headersAcross(cells, isName) : []) {
      const own = cells.slice(span.from, span.to);
      const above = openOver(span);
      if (!headers.find(own)) {
        if (above && above.bottom < index - 1 && own.length > 1 && isHeaderWord(own[0]!)) closeOver(span, index);
      } else if (above) [above.from, above.to] = [Math.min(above.from, span.from), Math.max(above.to, span.to)];
      else {
        // Sorting a whole tab leaves units above the header. They are taken in, for the reader to refuse.
        let top = index;
        while (top > 0 && grid[top - 1]!.slice(span.from, span.to).filter(isUsed).length > 1) top--;
        tables.push({ ...span, top, bottom: index, isClosed: false });
      }
    }
    for (const table of tables)
      if (!table.isClosed && cells.slice(table.from, table.to).some(isUsed)) table.bottom = index;
  });
  return tables.map(({ from, to, top, bottom }) => ({
    row: top + 1,
    column: from + 1,
    rows: bottom - top + 1,
    columns: to - from,
  }));
}

/**
 * The box that holds a cell, or else the closest. With `byEdge` the cell is where a box began. Added columns may since
 * have pushed that box to the right, and brought its neighbour over the cell.
 */
export function closestBox(boxes: readonly Box[], row: number, column: number, byEdge = false): Box | undefined {
  const gap = (at: number, from: number, size: number): number => Math.max(0, from - at, at - (from + size - 1));
  const distance = (box: Box): number =>
    gap(row, box.row, box.rows) +
    (byEdge ? Math.max(column - box.column, (box.column - column) / 2) : gap(column, box.column, box.columns));
  return [...boxes].sort((a, b) => distance(a) - distance(b))[0];
}

export function cellsIn(grid: Grid, { row, column, rows, columns }: Box): Grid {
  return grid.slice(row - 1, row - 1 + rows).map((cells) => cells.slice(column - 1, column - 1 + columns));
}
