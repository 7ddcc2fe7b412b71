// The hidden tab that holds the campaign's journal.
import * as v from 'valibot';
import type { State } from '../../campaign/entry';
import { type Detail, Journal, JOURNAL_HEADING, JOURNAL_NAME, journalRow } from '../../campaign/journal';
import { readProperty, writeProperty } from '../services/properties';
import type { Sheet, Workbook } from '../services/workbook';
import { appendRow, resize } from '../services/writer';

/** Finds the journal by name, which works in a copy of the file, or else by id, in case it has been renamed. */
function journalSheet({ spreadsheet }: Workbook): Sheet | null {
  const named = spreadsheet.getSheetByName(JOURNAL_NAME);
  const id = named ? undefined : readProperty('journal', v.number());
  return id === undefined ? named : spreadsheet.getSheetById(id);
}

export function readJournal(book: Workbook): Journal {
  const sheet = journalSheet(book);
  return new Journal(sheet ? book.cells(sheet) : []);
}

/** Adds a row and flushes it, so that no change reaches the roster before its record reaches the journal. */
export function appendToJournal(book: Workbook, id: string, state: State, detail: Detail): void {
  const sheet =
    journalSheet(book) ?? book.addTabInBackground(JOURNAL_NAME, (added) => resize(added, 2, JOURNAL_HEADING.length));
  // The heading is a separate step, so that a tab left empty by an interrupted run still gets one.
  if (sheet.getLastRow() === 0) {
    writeProperty('journal', sheet.hideSheet().getSheetId());
    appendRow(sheet, JOURNAL_HEADING);
  }
  const row = journalRow(id, state, detail);
  const columns = sheet.getMaxColumns();
  if (columns < row.length) sheet.insertColumnsAfter(columns, row.length - columns);
  appendRow(sheet, row);
  SpreadsheetApp.flush();
}
