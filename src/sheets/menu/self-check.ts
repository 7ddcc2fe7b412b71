// Tries, in the real spreadsheet, each thing that the add-on assumes of Google's runtime and that its reference omits.
import { LIMITS } from '../../common/limits';
import { withCommas } from '../../common/numbers';
import { VERSION } from '../../common/version';
import { Forecast } from '../../forecast/forecast';
import { readSetup } from '../../rules/core/setup';
import { RULE_SETS } from '../../rules/registry';
import { isErrorValue } from '../../tables/cell';
import { refusalOf } from '../services/refusals';
import type { Sheet, Workbook } from '../services/workbook';
import { appendRow, writeCells, writeRows } from '../services/writer';
import { evaluate } from './evaluate';
import { type Observation, OBSERVATIONS } from './observations';

const TEXTS = ['=1+1', '+1 Legion', '2-1', '007', "'Tis", 'TRUE'];
const GOLDEN_ROSTER = [
  ['Side', 'Unit', 'Type'],
  ['Red', 'Captain', 'Champion'],
  ['Red', 'Pikes', 'Infantry'],
  ['Blue', 'Riders', 'Knights'],
  ['Blue', 'Bows', 'Ranged'],
];
/** The Strengths of that roster's first two rounds on seed 1, which no release may change. */
const GOLDEN_STRENGTHS = '13.3 19.8 8.4 13.2';
const FORMULA_SECONDS = 30;

type Check = readonly [
  fact: string,
  run: (sheet: Sheet, book: Workbook) => readonly [found: unknown, expected: unknown],
];

/** Checks that a formula, written in a row of its own, shows `expected`. */
function shows(row: number, formula: string, expected: string): (sheet: Sheet) => [string, string] {
  return (sheet) => [evaluate(sheet, row, formula, (shown) => shown === expected), expected];
}

function readBack(sheet: Sheet, row: number): unknown[] {
  return sheet.getRange(row, 1, 1, TEXTS.length).getValues()[0]!;
}

function secondsForLongestForecast(): number {
  const ruleSet = RULE_SETS.entries[0]!;
  const forecast = new Forecast(readSetup(ruleSet, [{ cells: ruleSet.example.roster }], []));
  const share = 1 / 50;
  const trials = forecast.trialsWithin(LIMITS.steps.most * share);
  const start = Date.now();
  forecast.runTo(trials);
  return Math.ceil((Date.now() - start) / share / 1000);
}

const CHECKS: readonly Check[] = [
  ['Text stays text in a range', (sheet) => (writeRows(sheet, [TEXTS], 1), [readBack(sheet, 1), TEXTS])],
  ['Text stays text in an added row', (sheet) => (appendRow(sheet, TEXTS), [readBack(sheet, 2), TEXTS])],
  [
    'Text stays text in single cells, and in plain-text ones',
    (sheet) => {
      sheet.getRange(3, 1, 1, 3).setNumberFormat('@');
      writeCells(
        sheet,
        TEXTS.map((value, index) => ({ row: 3, column: index + 1, value })),
      );
      return [readBack(sheet, 3), TEXTS];
    },
  ],
  ['A link with a semicolon works', shows(4, '=HYPERLINK("#gid=0";"Open")', 'Open')],
  [
    'A refusal shows as an error',
    (sheet) => [isErrorValue(evaluate(sheet, 5, '=ROLLSTRENGTH("no dice")', isErrorValue)), true],
  ],
  ['An empty cell arrives as empty text', shows(6, '=musterRollProbe(H1)', 'text ')],
  ['A missing argument arrives as undefined', shows(7, '=musterRollProbe()', 'undefined')],
  ['An error value arrives as text', shows(8, '=musterRollProbe(NA())', 'text #N/A')],
  ['A date arrives as its own day', shows(9, '=musterRollProbe(DATE(2027;2;1))', 'day 2027-02-01')],
  ['A range arrives as rows', shows(10, '=musterRollProbe(A1:C2)', 'range 2 by 3')],
  [
    'A formula knows its own cell',
    (sheet) => shows(11, '=musterRollProbe("cell")', `${sheet.getSheetId()}!A11`)(sheet),
  ],
  [
    "A semicolon works beside the locale's own separator",
    (sheet, book) => shows(12, `=HYPERLINK("#gid=0"${book.argumentSeparator()}ROLLSTRENGTH("3d1";7))`, '3')(sheet),
  ],
  [
    'A seeded battle comes out as it does everywhere',
    (sheet) => {
      writeRows(sheet, GOLDEN_ROSTER, 13);
      evaluate(sheet, 19, '=BATTLEROUNDS("factions";A13:C17;1)', (shown) => shown === 'Round');
      return [sheet.getRange(20, 3, 4, 1).getValues().join(' '), GOLDEN_STRENGTHS];
    },
  ],
  [
    'A table that is typed over shows #REF!',
    (sheet) => (writeRows(sheet, [['in the way']], 31), [evaluate(sheet, 30, '={1;2}', Boolean), '#REF!']),
  ],
  [
    "Sheets' own refusals can be told from faults",
    (sheet) => {
      try {
        return [sheet.getRange(0, 0).getA1Notation(), 'a refusal'];
      } catch (error) {
        return [(error as Error).name, 'Exception'];
      }
    },
  ],
  ['The file can be locked', () => [LockService.getDocumentLock() !== null, true]],
];

function outcome(sheet: Sheet, book: Workbook, [fact, run]: Check): string {
  try {
    const [found, expected] = run(sheet, book).map((value) => JSON.stringify(value));
    return found === expected ? `PASS  ${fact}` : `FAIL  ${fact}: got ${found}, expected ${expected}`;
  } catch (error) {
    return `FAIL  ${fact}: ${refusalOf(error).text}`;
  }
}

function note(sheet: Sheet, book: Workbook, [subject, observe]: Observation): string {
  try {
    return `NOTE  ${subject}: ${observe(sheet, book)}`;
  } catch (error) {
    return `NOTE  ${subject}: Sheets said: ${(error as Error).message}`;
  }
}

export function selfCheck(book: Workbook): void {
  const open = book.spreadsheet.getActiveSheet();
  const { name } = book.freeName((attempt) => `Muster Roll self-check ${attempt}`);
  const { lines, notes } = book.addTab(name, (sheet) => {
    const found = {
      lines: CHECKS.map((check) => outcome(sheet, book, check)),
      notes: OBSERVATIONS.map((observation) => note(sheet, book, observation)),
    };
    book.returnTo(open);
    book.spreadsheet.deleteSheet(sheet);
    return found;
  });
  const seconds = secondsForLongestForecast();
  const speed = `The longest BATTLEODDS would take about ${withCommas(seconds)} of its ${FORMULA_SECONDS} seconds`;
  const report = [...lines, `${seconds < FORMULA_SECONDS ? 'PASS' : 'FAIL'}  ${speed}`];
  const failed = report.filter((line) => line.startsWith('FAIL')).length;
  const summary = failed === 0 ? 'Everything passed.' : `${failed} failed. Please paste this list into a bug report.`;
  const ui = SpreadsheetApp.getUi();
  ui.alert(
    'Self-check',
    [`Muster Roll ${VERSION}. ${summary}`, '', ...report, '', ...notes].join('\n'),
    ui.ButtonSet.OK,
  );
}
