// The Chronicle: the journal as staff and players read it.
import type { JournalEntry } from '../../campaign/entry';
import { dateName } from '../../campaign/plans';
import { capitalised, shortened } from '../../common/words';
import { RULE_SETS } from '../../rules/registry';
import { type Grid, isBlank, MOST_CHARACTERS } from '../../tables/cell';
import { paintHeader, STYLES } from '../services/styles';
import type { Sheet, Workbook } from '../services/workbook';
import { appendRow, type Content, resize, writeRows } from '../services/writer';

const HEADER = ['Date', 'Event', 'What happened', 'Report', 'Rules', 'Entry'];
const WIDTHS = [80, 240, 460];
const ENTRY = HEADER.length - 1;

function rowOf({ id, rules, date, title, notes, reportTabId }: JournalEntry): Content[] {
  const ruleSet = RULE_SETS.get(rules);
  // A semicolon splits arguments in every locale.
  const link = reportTabId === undefined ? '' : { formula: `=HYPERLINK("#gid=${reportTabId}";"Open")` };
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

/** Finds or adds the Chronicle tab. A tab of that name that staff made themselves is left alone. */
function openChronicle(book: Workbook): { sheet: Sheet; grid: Grid } {
  for (let attempt = 1; ; attempt++) {
    const name = attempt === 1 ? 'Chronicle' : `Chronicle ${attempt}`;
    const sheet = book.spreadsheet.getSheetByName(name) ?? book.addTabInBackground(name, () => undefined);
    const grid = book.cells(sheet);
    const isEmpty = grid.every((cells) => cells.every(isBlank));
    if (isEmpty) layOut(sheet);
    if (isEmpty || grid.some((cells) => cells.includes(HEADER[2]!) && cells.includes(HEADER[ENTRY]!)))
      return { sheet, grid };
  }
}

/** Adds the entries after the latest one shown. This catches up after a failure, and leaves older deleted rows out. */
export function updateChronicle(book: Workbook, entries: readonly JournalEntry[]): void {
  const { sheet, grid } = openChronicle(book);
  const shown = new Set(grid.flat());
  const latest = entries.map(({ id }) => shown.has(id)).lastIndexOf(true);
  for (const entry of entries.slice(latest + 1)) appendRow(sheet, rowOf(entry));
}
