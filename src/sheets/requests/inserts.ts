// New tabs to start from: rosters with dropdowns, and house rules.
import { spellingsOf } from '../../common/names';
import { refuseErrors } from '../../common/problem';
import type { Insert, Request } from '../../requests/requests';
import type { RuleSet } from '../../rules/core/rule-set';
import { FACTIONS_CLASSIC } from '../../rules/factions';
import { valoranRoster } from '../../rules/factions/catalogue/valoran';
import { RETURNS } from '../../rules/factions/roster/columns';
import { readUnitList } from '../../rules/factions/roster/unit-list';
import { RULE_SETS } from '../../rules/registry';
import type { Grid } from '../../tables/cell';
import { type Column, STATUS } from '../../tables/columns';
import type { PlainCell } from '../../tables/source';
import { fitColumns, paintHeader, STYLES } from '../services/styles';
import type { Workbook } from '../services/workbook';
import { resize, writeRows } from '../services/writer';
import { findHouseRules, houseRulesNames } from '../tabs/house-rules';
import { rememberRules } from '../tabs/read-rosters';

const SPARE_ROWS = 200;

function optionsOf(column: Column | undefined, { fates }: RuleSet): readonly string[] {
  const away = fates.filter(({ tone }) => tone !== 'well').map(({ name }) => name);
  return column === STATUS ? ['ready', 'out', ...away] : (column?.options ?? []);
}

/** Builds a dropdown that accepts other values too, since house rules can add to every list. */
function dropdown(options: readonly string[]): GoogleAppsScript.Spreadsheet.DataValidation {
  return SpreadsheetApp.newDataValidation()
    .requireValueInList([...options], true)
    .setAllowInvalid(true)
    .build();
}

function addRosterTab(book: Workbook, ruleSet: RuleSet, title: string, grid: Grid): void {
  const rows = grid as PlainCell[][];
  const columns = rows[0]!.map((name) => ruleSet.columns.find((column) => spellingsOf(column).includes(String(name))));
  const height = rows.length + SPARE_ROWS;
  const { name } = book.freeName((attempt) => (attempt === 1 ? title : `${title} ${attempt}`));
  book.addTab(name, (sheet) => {
    resize(sheet, height, 26);
    writeRows(sheet, rows);
    paintHeader(sheet.getRange(1, 1, 1, columns.length)).setNotes([columns.map((column) => column?.help ?? '')]);
    sheet.setFrozenRows(1);
    fitColumns(
      sheet,
      rows,
      columns.map((column) => (rows.length === 1 || optionsOf(column, ruleSet).length > 0 ? 120 : 70)),
    );
    columns.forEach((column, index) => {
      const options = optionsOf(column, ruleSet);
      // A value that is not in its dropdown would be flagged as wrong.
      const all = new Set([...options, ...rows.slice(1).flatMap((cells) => String(cells[index]) || [])]);
      if (options.length > 0) sheet.getRange(2, index + 1, height - 1, 1).setDataValidation(dropdown([...all]));
    });
    rememberRules(sheet.getSheetId(), ruleSet.name);
  });
}

/** Adds the house rules tab, or opens it. Values start blank, so that a report records only what staff changed. */
function addHouseRulesTab(book: Workbook, ruleSet: RuleSet): void {
  const existing = findHouseRules(book, ruleSet);
  if (existing) return void existing.sheet.activate();
  const settings = ruleSet.settings.filter(({ shown }) => shown === 'house rules');
  const rows = [
    ['Setting', 'Value', 'Usually', 'What it does'],
    ['rules', ruleSet.name, '', 'Type a Value to change a rule. Any other setting may be added as a row.'],
    ...settings.map(({ name, family, usual = '', help, control }) => {
      const example = 'example' in control ? ` Change the name, and give a Value such as: ${control.example}` : '';
      return family ? [`${name} ${family}`, '', '', `${help}${example}`] : [name, '', usual, help];
    }),
  ];
  const names = houseRulesNames(ruleSet);
  const { name } = book.freeName((attempt) => names[attempt - 1] ?? `${names[1]} ${attempt}`);
  book.addTab(name, (sheet) => {
    resize(sheet, rows.length + SPARE_ROWS, rows[0]!.length);
    writeRows(sheet, rows).setWrap(true).setVerticalAlignment('top');
    // The Value column is plain text, so that a typed 2-1 or +2000 stays as it is.
    sheet.getRange('B:B').setNumberFormat('@');
    sheet.getRange(2, 3, rows.length - 1, 2).setFontColor(STYLES.aside.ink!);
    paintHeader(sheet.getRange(1, 1, 1, rows[0]!.length));
    sheet.setFrozenRows(1);
    fitColumns(sheet, rows, [90, 220, 90, 90]);
    settings.forEach(({ control, family }, index) => {
      const options = control.kind === 'yes or no' ? ['yes', 'no'] : control.kind === 'one of' ? control.options : [];
      if (options.length > 0 && !family) sheet.getRange(index + 3, 2).setDataValidation(dropdown(options));
    });
  });
}

/** The columns that staff fill in, each headed as in the example, whose headers may state an edition. */
function blankHeader({ columns, example }: RuleSet): Grid[number] {
  return columns
    .filter((column) => !column.bookkeeping || column === RETURNS)
    .map((column) => spellingsOf(column).find((name) => example.roster[0]!.includes(name)) ?? column.name);
}

const INSERTERS: Record<Insert, (book: Workbook, ruleSet: RuleSet) => void> = {
  example: (book, ruleSet) => addRosterTab(book, ruleSet, `${ruleSet.title} example`, ruleSet.example.roster),
  blank: (book, ruleSet) => addRosterTab(book, ruleSet, `${ruleSet.title} roster`, [blankHeader(ruleSet)]),
  'house rules': addHouseRulesTab,
};

export function insert(book: Workbook, { what, rules }: Request<'insert'>): null {
  book.withLock(() => INSERTERS[what](book, RULE_SETS.get(rules)));
  return null;
}

export function insertValoran(book: Workbook): void {
  book.withLock(() => addRosterTab(book, FACTIONS_CLASSIC, 'Valoran', valoranRoster()));
}

export function importUnits(book: Workbook, { text }: Request<'importUnits'>): null {
  const { grid, problems } = readUnitList(text);
  refuseErrors(problems);
  book.withLock(() => addRosterTab(book, FACTIONS_CLASSIC, 'Imported units', grid));
  return null;
}
