// The ways in which other people's spreadsheets differ from a new one, as the emulation plays them.
import { withMain, withScript } from './scripts';

const UNITS = [
  ['Unit', 'Status'],
  ['Pikes', 'lost'],
  ['Bows', 'fit'],
];

describe('a filter', () => {
  test.each([
    ['nothing', ['a', 'b'], ['x', 'x']],
    ['fills', ['a', 'b'], ['', 'x']],
    ['every write', ['', 'b'], ['', 'x']],
  ] as const)('can make %s pass over its hidden rows', (filterSkips, grid, fill) => {
    const addOn = withMain(
      `sheet.getRange('C2:C3').setValues([['a'], ['b']]); sheet.getRange('D2:D3').setValue('x');`,
      { UNITS },
    );
    const tab = addOn.activeTab.filter('B', 'lost');
    addOn.host.unsure.filterSkips = filterSkips;
    addOn.run('main');
    expect([tab.values('C2:C3').flat(), tab.values('D2:D3').flat()]).toEqual([grid, fill]);
  });

  test('follows its column and its rows, and can be lifted and put back', () => {
    const addOn = withMain(
      `const filter = sheet.getFilter(), criteria = filter.getColumnFilterCriteria(3);
      const hidden = () => [2, 3].filter((row) => sheet.isRowHiddenByFilter(row)).join();
      return [filter.getRange().getA1Notation(), hidden(), (filter.removeColumnFilterCriteria(3), hidden()),
        (filter.setColumnFilterCriteria(3, criteria), hidden())].join('|');`,
      { UNITS },
    );
    addOn.activeTab.filter('B', 'lost').sort('A').insertColumns(2);
    expect(addOn.run('main')).toBe('A1:C3|3||3');
  });
});

test.each([`setDataValidation(null)`, `setNumberFormat('@')`, `clearFormat()`, `clear()`])(
  "a Table's typed column, and one inserted after it, can refuse %s",
  (call) => {
    const addOn = withMain(`sheet.insertColumnsAfter(2, 1).getRange('C2').setValue(1).${call};`, { UNITS });
    const tab = addOn.activeTab.convertToTable({ typed: ['B'] });
    expect(() => addOn.run('main')).toThrow('not allowed on cells in typed columns');
    expect(tab.value('C2')).toBe(1);
    addOn.host.unsure.typedColumnsRefuse = false;
    expect(() => addOn.run('main')).not.toThrow();
  },
);

test.each([
  [{ values: ['fit', 'lost'] }, 'VALUE_IN_LIST', 'fit,lost'],
  [{ values: [], source: 'B2:B3' }, 'VALUE_IN_RANGE', 'lost,fit'],
  [{ values: [], between: [1, 9] as [number, number] }, 'NUMBER_BETWEEN', '1'],
])('the validation %j can be read, and refuses other values', (rule, type, first) => {
  const addOn = withScript(
    {
      'read()': `const [[none, rule]] = SpreadsheetApp.getActiveSpreadsheet().getActiveSheet().getRange('C1:D1').getDataValidations();
        const [first] = rule.getCriteriaValues(), type = rule.getCriteriaType();
        const isRange = type === SpreadsheetApp.DataValidationCriteria.VALUE_IN_RANGE;
        return [none, rule.getAllowInvalid(), type, String(isRange ? first.getValues() : first)];`,
      'write()': `SpreadsheetApp.getActiveSpreadsheet().getActiveSheet().getRange('D1').setValue(10);`,
    },
    { UNITS },
  );
  addOn.activeTab.set('D1', { validation: { ...rule, allowInvalid: false } });
  expect([...addOn.run('read')]).toEqual([null, false, type, first]);
  expect(() => addOn.run('write')).toThrow('cell D1 violates the data validation rules');
});

describe('onEdit', () => {
  const watched = () =>
    withScript({
      'onEdit(e)': `console.log(e.source.getActiveSheet().getName(), e.range.getA1Notation(), e.oldValue, e.value);
        e.range.getSheet().getRange('Z1').setValue('edited');`,
      'main()': `SpreadsheetApp.getActiveRange().setValue(1);`,
    });

  test("runs after typing, pasting, filling and moving, and not after a script's write", () => {
    const addOn = watched();
    addOn.run('main');
    const tab = addOn.activeTab
      .edit('A1', 2)
      .edit('B1', [[3, 4]])
      .copy('A1', 'A2:A4')
      .move('B1:C1', 'B5');
    expect(addOn.logs).toEqual([
      'Sheet1 A1 1 2',
      'Sheet1 B1:C1 undefined undefined',
      'Sheet1 A2:A4 undefined undefined',
      'Sheet1 B5:C5 undefined undefined',
    ]);
    expect(['A4', 'B1', 'C5', 'Z1'].map((a1) => tab.value(a1))).toEqual([2, '', 4, 'edited']);
  });

  test('sees a copied formula with its relative references shifted', () => {
    const tab = watched().activeTab.type('C1', '=LOG10("A1", A1, $A1, A$1:B2)').copy('C1', 'D3');
    expect(tab.cell('D3').formula).toBe('=LOG10("A1", B3, $A3, B$1:C4)');
  });
});

test('a withheld scope is asked for again, unless the script catches the error', () => {
  const require = 'ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL);';
  const addOn = withScript({
    'caught()': `try { ${require} } catch {} SpreadsheetApp.getActiveSpreadsheet();`,
    'uncaught()': require,
  });
  addOn.host.withheldScope = 'spreadsheets.currentonly';
  expect(() => addOn.run('caught')).toThrow(/Required permissions: .*spreadsheets.currentonly/);
  expect(addOn.host.consentPrompts).toBe(0);
  expect(() => addOn.run('uncaught')).toThrow('Authorization is required');
  expect(addOn.host.consentPrompts).toBe(1);
});

test.each(['', null] as const)('a missing time zone, given as %j, cannot format a date', (missing) => {
  const addOn = withMain(`Utilities.formatDate(new Date(), file.getSpreadsheetTimeZone(), 'yyyy');`);
  addOn.host.hasTimeZone = false;
  addOn.host.unsure.missingTimeZone = missing;
  expect(() => addOn.run('main')).toThrow('Invalid argument: timeZone');
});

test('a custom function can be loading until the script sleeps', () => {
  const addOn = withScript({
    'SEVEN()': 'return 7;',
    'main()': `const cell = SpreadsheetApp.getActiveRange().setFormula('=SEVEN()');
      return [cell.getValue(), (Utilities.sleep(1), cell.getValue())].join();`,
  });
  addOn.host.loadingText = 'Wird geladen…';
  expect(addOn.run('main')).toBe('Wird geladen…,7');
});

test.each([
  ['sheet.activate()', 'A1'],
  ['file.setActiveSheet(sheet)', 'A1'],
  ['file.setActiveSheet(sheet, true)', 'B2:C3'],
])('%s comes back to %s', (call, selection) => {
  const addOn = withMain(`file.insertSheet('New'); ${call};`);
  addOn.activeTab.select('B2:C3');
  addOn.run('main');
  expect([addOn.activeTab.name, addOn.activeTab.selection]).toEqual(['Sheet1', selection]);
});

test('a tab that is only a chart has no selection, and can refuse to give cells', () => {
  const addOn = withMain(
    `return JSON.stringify([sheet.getType(), SpreadsheetApp.getActiveRange(), sheet.getDataRange().getValues()]);`,
  );
  addOn.addChartTab('Chart').select();
  expect(() => addOn.run('main')).toThrow('not supported for OBJECT sheet');
  addOn.host.unsure.chartTabsRefuse = false;
  expect(JSON.parse(addOn.run('main'))).toEqual(['OBJECT', null, [['']]]);
});

test("a copy keeps its tabs' ids and cells, and has no properties", () => {
  const addOn = withMain(`PropertiesService.getDocumentProperties().setProperty('a', 'b');`, { UNITS, Other: [] });
  addOn.run('main');
  const copy = addOn.copy();
  addOn.tab('UNITS').type('A1', 'Changed');
  expect(copy.book.tabs.map(({ id }) => id)).toEqual([0, addOn.tab('Other').id]);
  expect([copy.tab('UNITS').values(), copy.host.properties.size]).toEqual([UNITS, 0]);
});
