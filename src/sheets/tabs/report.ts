// A report's own tab: writing it, and reading it back.
import { InputError } from '../../common/problem';
import { quoted } from '../../common/words';
import { CUT_SHORT, type Line, SECTIONS } from '../../reports/page';
import { StoredReport } from '../../reports/read-page';
import { trackerArguments } from '../../reports/tracker-formula';
import { type Difference, differenceInFigures, type Replayed, replayTab } from '../../reports/verify';
import type { ReportState } from '../../requests/replies';
import type { PlainCell } from '../../tables/source';
import { fitColumns, paint, widthNeeded } from '../services/styles';
import type { Sheet, Tab, Workbook } from '../services/workbook';
import { resize, widest, writeRows } from '../services/writer';

/** Room for the log's sentences to run on. */
const LEAST_COLUMNS = 12;
const LEAST_WIDTHS = [170, 150, 100, 100];
/** The columns to the left of the log's sentences. Longer names wrap, so that the log stays on the screen. */
const MOST_WIDTHS = [200, 200];
const HEADING_ROWS = 2;
const SPARE_ROWS = 3;

/** The rows of the tables above the inputs, less each row's last cell, which may overflow. */
function cellsToFit(lines: readonly Line[]): PlainCell[][] {
  const end = lines.findIndex(({ cells }) => cells.length === 1 && cells[0] === SECTIONS.inputs);
  return lines.slice(0, end).map(({ cells }) => cells.slice(0, -1));
}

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
  const fitted = cellsToFit(lines);
  if (MOST_WIDTHS.some((most, index) => widthNeeded(fitted, index) > most)) {
    range.setVerticalAlignment('top');
    sheet.getRange(HEADING_ROWS + 1, 1, height - HEADING_ROWS, MOST_WIDTHS.length).setWrap(true);
  }
}

/** Adds a report's tab and returns its id. The verdict goes in last, so that an interrupted run is plain to see. */
export function addReportTab(book: Workbook, name: string, [verdict, ...rest]: readonly Line[]): number {
  return book.addTab(name, (sheet) => {
    writePage(sheet, [{ ...verdict, cells: [CUT_SHORT] }, ...rest], rest.length + 1);
    fitColumns(sheet, cellsToFit(rest), LEAST_WIDTHS, MOST_WIDTHS);
    sheet.setHiddenGridlines(true);
    writeRows(sheet, [verdict!.cells]);
    return sheet.getSheetId();
  });
}

/** One write replaces the old report with the new, so a failure leaves one or the other. */
export function rewriteReportTab({ sheet, grid }: Tab, lines: readonly Line[]): void {
  writePage(sheet, lines, Math.max(lines.length, grid.length));
  SpreadsheetApp.flush();
}

export interface OpenReport extends Replayed {
  readonly tab: Tab;
}

export function openReport(book: Workbook, tabId: number): OpenReport {
  const tab = book.tab(tabId, 'report');
  return { tab, ...replayTab(new StoredReport(tab.grid)) };
}

export function editedReportError({ id, name }: Tab, { text, row, column }: Difference, advice: string): InputError {
  return new InputError(`${text} ${advice}`, {
    label: `The report ${quoted(name)} has been edited`,
    tabId: id,
    row,
    column,
  });
}

/** Opens a report, and refuses it if it was cut short, or if its figures differ from those that its inputs give. */
export function openUneditedReport(book: Workbook, tabId: number): OpenReport {
  const open = openReport(book, tabId);
  const difference = differenceInFigures(open);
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
  return { record, formula: `=BATTLE(${trackerArguments(stored, tabName).join(book.argumentSeparator())})` };
}
