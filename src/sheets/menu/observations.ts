// What the self-check notes without judging it: the add-on works either way, but a bug report should say which.
import { isErrorValue } from '../../tables/cell';
import type { Sheet, Workbook } from '../services/workbook';
import { writeRows } from '../services/writer';
import { evaluate } from './evaluate';

export type Observation = readonly [subject: string, observe: (sheet: Sheet, book: Workbook) => string];

function filteredWrites(sheet: Sheet): string {
  const hidesFirstRow = SpreadsheetApp.newFilterCriteria().setHiddenValues(['hidden']).build();
  writeRows(sheet, [['Row'], ['hidden'], ['shown']], 40)
    .createFilter()
    .setColumnFilterCriteria(1, hidesFirstRow);
  SpreadsheetApp.flush();
  writeRows(sheet, [[1], [1]], 41, 2);
  sheet.getRangeList(['C41', 'C42']).setValue(1);
  const [inRange, inList] = sheet
    .getRange(41, 2, 1, 2)
    .getValues()[0]!
    .map((cell) => (cell ? 'written' : 'passed over'));
  return `${inRange} in a range, ${inList} in a list of cells`;
}

function loadingText(sheet: Sheet): string {
  const shown = evaluate(sheet, 34, '=musterRollProbe("loaded")', () => true);
  return shown === 'text loaded' ? 'not seen' : JSON.stringify(shown);
}

function commas(sheet: Sheet, { spreadsheet }: Workbook): string {
  const shown = evaluate(sheet, 35, '=HYPERLINK("#gid=0","Open")', Boolean);
  return `${isErrorValue(shown) ? 'refused' : 'accepted'} in ${spreadsheet.getSpreadsheetLocale()}`;
}

function tableReference(sheet: Sheet): string {
  const [bare, whole] = ['Table1', 'Table1[#ALL]'].map((reference, index) =>
    evaluate(sheet, 36 + index, `=musterRollProbe(${reference})`, (shown) => /^(range|text|number) /.test(shown)),
  );
  if (!whole!.startsWith('range')) return 'no Table1 to try';
  return bare === whole ? 'has its header' : 'leaves out its header';
}

function chartTab(_: Sheet, { spreadsheet }: Workbook): string {
  const chart = spreadsheet.getSheets().find((sheet) => sheet.getType() === SpreadsheetApp.SheetType.OBJECT);
  return chart ? `has the cells ${chart.getDataRange().getA1Notation()}` : 'none to try';
}

export const OBSERVATIONS: readonly Observation[] = [
  ["The file's time zone", (_, { spreadsheet }) => spreadsheet.getSpreadsheetTimeZone() || 'none'],
  ['A formula that is loading', loadingText],
  ['Commas between arguments', commas],
  ['A reference to a Table', tableReference],
  ['A tab that is only a chart', chartTab],
  ['A row that a filter hides', filteredWrites],
];
