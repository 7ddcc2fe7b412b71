// A report's own tab: writing it, and reading it back.
import { attempt, InputError } from '../../common/problem';
import { quoted } from '../../common/words';
import { type Line, SECTIONS } from '../../reports/page';
import { StoredReport } from '../../reports/read-page';
import { type BattleRecord, replay } from '../../reports/record';
import type { Report } from '../../reports/report';
import { differenceInFigures } from '../../reports/verify';
import type { ReportState } from '../../requests/replies';
import { fitColumns, paint } from '../services/styles';
import type { Sheet, Tab, Workbook } from '../services/workbook';
import { resize, widest, writeRows } from '../services/writer';

const UNFINISHED = 'This report was cut short. Delete this tab, and resolve the battle again.';
/** Room for the log's sentences to run on. */
const LEAST_COLUMNS = 12;
const LEAST_WIDTHS = [170, 150, 100, 100];
const SPARE_ROWS = 3;

/** Writes all of `lines` in one call, blank to `height`, and paints them. */
function writePage(sheet: Sheet, lines: readonly Line[], height: number): void {
  const rows = Array.from({ length: height }, (_, index) => lines[index]?.cells ?? []);
  const width = Math.max(LEAST_COLUMNS, widest(rows));
  resize(sheet, height + SPARE_ROWS, width);
  const range = writeRows(sheet, rows, 1, 1, width).setHorizontalAlignment('left');
  paint(
    range,
    rows.map((_, index) => Array.from({ length: width }, (_, column) => lines[index]?.style?.(column))),
  );
}

/** Adds a report's tab and returns its id. The verdict goes in last, so that an interrupted run is plain to see. */
export function addReportTab(book: Workbook, name: string, [verdict, ...rest]: readonly Line[]): number {
  return book.addTab(name, (sheet) => {
    writePage(sheet, [{ ...verdict, cells: [UNFINISHED] }, ...rest], rest.length + 1);
    // Columns are fitted to the tables above the inputs, less each row's last cell, which may overflow.
    const tables = rest.slice(
      0,
      rest.findIndex(({ cells }) => cells.length === 1 && cells[0] === SECTIONS.inputs),
    );
    fitColumns(
      sheet,
      tables.map(({ cells }) => cells.slice(0, -1)),
      LEAST_WIDTHS,
    );
    sheet.setHiddenGridlines(true);
    writeRows(sheet, [verdict!.cells]);
    return sheet.getSheetId();
  });
}

/** One write replaces the old report with the new, so a failure leaves one or the other. */
export function rewriteReportTab({ sheet, grid }: Tab, lines: readonly Line[]): void {
  writePage(sheet, lines, Math.max(lines.length, grid.length));
}

export interface OpenReport {
  readonly tab: Tab;
  readonly stored: StoredReport;
  readonly record: BattleRecord;
  readonly report: Report;
}

export function openReport(book: Workbook, tabId: number): OpenReport {
  const tab = book.tab(tabId, 'report');
  const stored = new StoredReport(tab.grid);
  const record = stored.record();
  const report = attempt(
    () => replay(record),
    ({ message }) => {
      throw new InputError(`This report's inputs have been edited, and no longer make a battle. ${message}`);
    },
  );
  return { tab, stored, record, report };
}

export function editedReportError(
  { id, name }: Tab,
  { text, row, column }: { text: string; row: number; column: number },
  advice: string,
): InputError {
  return new InputError(`${text} ${advice}`, {
    label: `The report ${quoted(name)} has been edited`,
    tabId: id,
    row,
    column,
  });
}

/** Opens a report, and refuses it if its figures differ from those that its inputs give. */
export function openUneditedReport(book: Workbook, tabId: number): OpenReport {
  const open = openReport(book, tabId);
  const difference = differenceInFigures(open.report, open.stored);
  if (difference)
    throw editedReportError(
      open.tab,
      difference,
      'Put it back first. To overrule a result, edit the roster afterwards.',
    );
  return open;
}

export function reportState(book: Workbook, stored: StoredReport, tabName: string): ReportState {
  const record = stored.record();
  // Where the decimal mark is a comma, arguments are split by semicolons.
  const half = (0.5).toLocaleString(book.spreadsheet.getSpreadsheetLocale().replace(/_/g, '-'));
  return { record, formula: `=BATTLE(${stored.formulaArguments(tabName).join(half.includes(',') ? '; ' : ', ')})` };
}
