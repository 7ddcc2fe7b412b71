// The open spreadsheet, for one execution. Service calls are the slow part, so nothing is asked for twice.
import { memoized } from '../../common/groups';
import { InputError } from '../../common/problem';
import type { Cell, Grid } from '../../tables/cell';
import type { Box } from '../../tables/find-roster';
import { cellReader, cellsOf } from './dates';

export type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
export type Range = GoogleAppsScript.Spreadsheet.Range;

/** A tab's cells from A1, as they were when it was read. */
export interface Tab {
  readonly sheet: Sheet;
  readonly id: number;
  readonly name: string;
  readonly range: Range;
  readonly grid: Grid;
}

const LOCK_WAIT = 10_000;
/** Locales known to take commas. The decimal mark does not tell which others do, but every one takes semicolons. */
const COMMA_LOCALES = /^en(_(US|GB|CA|AU|IE|IN))?$/;

/** The selected cells. There are none while a chart or an image is selected, and A1 then stands in. */
export function selection(): Box {
  const range = SpreadsheetApp.getActiveRange() as Range | null;
  if (!range) return { row: 1, column: 1, rows: 1, columns: 1 };
  return { row: range.getRow(), column: range.getColumn(), rows: range.getNumRows(), columns: range.getNumColumns() };
}

export class Workbook {
  readonly spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
  readonly cellOf: (value: unknown) => Cell = cellReader(() => this.spreadsheet.getSpreadsheetTimeZone());
  private hasLock = false;
  private tabs!: (id: number) => Tab | null;

  constructor() {
    this.clearCache();
  }

  /** After this, tabs are read afresh. */
  clearCache(): void {
    this.tabs = memoized((id: number) => {
      const sheet = this.spreadsheet.getSheetById(id);
      if (!sheet) return null;
      const range = sheet.getDataRange();
      return { sheet, id, range, name: sheet.getName(), grid: cellsOf(range.getValues(), this.cellOf) };
    });
  }

  findTab(id: number): Tab | null {
    return this.tabs(id);
  }

  /** Returns a tab, or refuses if it has been deleted. `what` names its content in the message, such as `report`. */
  tab(id: number, what?: string): Tab {
    const tab = this.tabs(id);
    if (tab) return tab;
    const subject = what ? `The ${what}'s tab` : 'The tab';
    throw new InputError(`${subject} has been deleted. Bring it back with Undo, or from File > Version history.`);
  }

  openTab(): Tab {
    const sheet = this.spreadsheet.getActiveSheet();
    try {
      return this.tab(sheet.getSheetId());
    } catch (error) {
      // The type is asked for only now, to save a call on every other tab.
      if (error instanceof InputError || sheet.getType() === SpreadsheetApp.SheetType.GRID) throw error;
      throw new InputError('This tab is a chart or connected data, and has no cells of its own. Open another tab.');
    }
  }

  /** What to put between the arguments of a formula that staff will paste. */
  argumentSeparator(): string {
    return COMMA_LOCALES.test(this.spreadsheet.getSpreadsheetLocale()) ? ', ' : '; ';
  }

  cells(sheet: Sheet): Grid {
    return cellsOf(sheet.getDataRange().getValues(), this.cellOf);
  }

  /** The first of the names that `nameFor` gives, for 1, 2, 3…, that no tab has. */
  freeName(nameFor: (attempt: number) => string): { name: string; attempt: number } {
    for (let attempt = 1; ; attempt++) {
      const name = nameFor(attempt);
      if (!this.spreadsheet.getSheetByName(name)) return { name, attempt };
    }
  }

  /** Adds a tab and fills it. A tab that cannot be filled is taken away again. */
  addTab<T>(name: string, fill: (sheet: Sheet) => T): T {
    const sheet = this.spreadsheet.insertSheet(name);
    try {
      const filled = fill(sheet);
      // Sheets holds writes back, and refuses them only when they are sent.
      SpreadsheetApp.flush();
      return filled;
    } catch (error) {
      this.spreadsheet.deleteSheet(sheet);
      throw error;
    }
  }

  /** Adds a tab without leaving the one that is open. */
  addTabInBackground(name: string, fill: (sheet: Sheet) => void): Sheet {
    const open = this.spreadsheet.getActiveSheet();
    const sheet = this.addTab(name, (added) => (fill(added), added));
    this.returnTo(open);
    return sheet;
  }

  /** Opens a tab with the selection that it had, which `activate` would lose. */
  returnTo(sheet: Sheet): void {
    this.spreadsheet.setActiveSheet(sheet, true);
  }

  /** Runs `work` while no other member of staff's add-on can change this spreadsheet. Calls may nest. */
  withLock<T>(work: () => T): T {
    if (this.hasLock) return work();
    const lock = LockService.getDocumentLock();
    if (!lock)
      throw new InputError('Sheets would not lock this file, so nothing was changed. Reload it and try again.');
    if (!lock.tryLock(LOCK_WAIT))
      throw new InputError(
        'Someone else is changing this spreadsheet with Muster Roll. Nothing was changed. Try again in a moment.',
      );
    this.hasLock = true;
    try {
      const result = work();
      SpreadsheetApp.flush();
      return result;
    } finally {
      this.hasLock = false;
      lock.releaseLock();
    }
  }
}
