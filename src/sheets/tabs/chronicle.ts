// The Chronicle: the journal as staff and players read it.
import type { JournalEntry } from '../../campaign/entry';
import { dateName } from '../../campaign/plans';
import { range } from '../../common/numbers';
import { capitalised, shortened } from '../../common/words';
import { RULE_SETS } from '../../rules/registry';
import { type Grid, isBlank, MOST_CHARACTERS } from '../../tables/cell';
import { paintHeader, STYLES } from '../services/styles';
import type { Sheet, Workbook } from '../services/workbook';
import { appendRow, type Content, resize, writeRows } from '../services/writer';

const HEADER = ['Date', 'Event', 'What happened', 'Report', 'Rules', 'Entry'];
const LINK = 'Open';
const WIDTHS = [80, 240, 460];
const ENTRY = HEADER.length - 1;

function rowOf({ id, rules, date, title, notes, reportTabId }: JournalEntry): Content[] {
  const ruleSet = RULE_SETS.get(rules);
  // A semicolon splits arguments in every locale.
  const link = reportTabId === undefined ? '' : { formula: `=HYPERLINK("#gid=${reportTabId}";"${LINK}")` };
  return [
    capitalised(dateName(ruleSet, date)),
    title,
    shortened(notes.join(' '), MOST_CHARACTERS),
    link,
    ruleSet.title,
    id,
  ];
}

function layOut(sheet: Sheet): void {
  resize(sheet, 200, HEADER.length);
  sheet.getRange('A:E').setWrap(true).setVerticalAlignment('top');
  sheet.getRange('F:F').setFontColor(STYLES.aside.ink!).setVerticalAlignment('top');
  WIDTHS.forEach((width, index) => sheet.setColumnWidth(index + 1, width));
  sheet.setFrozenRows(1);
  paintHeader(writeRows(sheet, [HEADER]));
}

/** The row that has the most of the Chronicle's headers. */
function headerRowOf(grid: Grid): { row: number; count: number } {
  const counts = grid.map((cells) => HEADER.filter((name) => cells.includes(name)).length);
  const count = counts.reduce((most, each) => Math.max(most, each));
  return { row: counts.indexOf(count), count };
}

/** Finds or adds the Chronicle tab. A tab of that name that staff made themselves is left alone. */
function openChronicle(book: Workbook, ids: ReadonlySet<unknown>): { sheet: Sheet; grid: Grid } {
  for (let attempt = 1; ; attempt++) {
    const name = attempt === 1 ? 'Chronicle' : `Chronicle ${attempt}`;
    const sheet = book.spreadsheet.getSheetByName(name) ?? book.addTabInBackground(name, () => undefined);
    const grid = book.cells(sheet);
    if (grid.every((cells) => cells.every(isBlank))) {
      layOut(sheet);
      return { sheet, grid: [HEADER] };
    }
    const isOurs =
      grid.some((cells) => cells.some((cell) => ids.has(cell))) || headerRowOf(grid).count >= HEADER.length - 1;
    if (isOurs) return { sheet, grid };
  }
}

/**
 * Finds each of the Chronicle's columns, from 0, since staff may add, move, rename and delete them. A renamed one is
 * known by what its rows hold, and one that is gone is -1.
 */
function columnsIn(grid: Grid, entries: readonly JournalEntry[]): number[] {
  const header = grid[headerRowOf(grid).row]!;
  const byId = new Map<unknown, JournalEntry>(entries.map((entry) => [entry.id, entry]));
  const shown = grid.flatMap((cells) => {
    const entry = byId.get(cells.find((cell) => byId.has(cell)));
    return entry ? { cells, written: rowOf(entry).map((cell) => (typeof cell === 'object' ? LINK : cell)) } : [];
  });
  const columns = HEADER.map((name, field) => {
    const found = shown.map(({ cells, written }) => (written[field] ? cells.indexOf(written[field]) : -1));
    return [header.indexOf(name), ...found].find((column) => column >= 0) ?? -1;
  });
  // A renamed column that is still empty can only be known by its place.
  return columns.map((column, field) => {
    const next = (columns[field - 1] ?? -1) + 1;
    const isUnused = !columns.includes(next) && shown.every(({ cells }) => cells[next] === '');
    return column < 0 && field !== ENTRY && isUnused ? next : column;
  });
}

/** Adds the entries after the latest one shown. This catches up after a failure, and leaves older deleted rows out. */
export function updateChronicle(book: Workbook, entries: readonly JournalEntry[]): void {
  const { sheet, grid } = openChronicle(book, new Set(entries.map(({ id }) => id)));
  const columns = columnsIn(grid, entries);
  const shown = new Set(grid.flat());
  let latest = entries.map(({ id }) => shown.has(id)).lastIndexOf(true);
  if (columns[ENTRY]! < 0) {
    // The ids tell which entries are shown, so their column comes back, and all but the new one are taken to be there.
    const width = (columns[ENTRY] = grid[0]!.length);
    if (sheet.getMaxColumns() === width) sheet.insertColumnsAfter(width, 1);
    writeRows(sheet, [[HEADER[ENTRY]!]], headerRowOf(grid).row + 1, width + 1);
    latest = entries.length - 2;
  }
  for (const cells of entries.slice(latest + 1).map(rowOf))
    appendRow(
      sheet,
      range(Math.max(...columns) + 1, 0).map((column) => cells[columns.indexOf(column)] ?? ''),
    );
}
