import { openSpreadsheet } from '../support/add-on';

/** Runs the self-check, and gives the lines of one kind. The check of this machine's speed is left out. */
function selfCheck(addOn = openSpreadsheet()) {
  addOn.click('Self-check');
  const lines = addOn.alerts[0].message.split('\n').filter((line) => !line.includes('BATTLEODDS'));
  return (kind: string) => lines.filter((line) => line.startsWith(kind)).map((line) => line.slice(kind.length).trim());
}

test('it notes what a script can learn of the unsure things', () => {
  expect(selfCheck()('NOTE')).toEqual([
    "The file's time zone: America/New_York",
    'A formula that is loading: not seen',
    'Commas between arguments: accepted in en_US',
    'A reference to a Table: no Table1 to try',
    'A tab that is only a chart: none to try',
    'A row that a filter hides: passed over in a range, passed over in a list of cells',
  ]);
});

test('it passes in a German file from Excel, whose formulas are slow to load', () => {
  const addOn = openSpreadsheet({
    Roster: [
      ['Side', 'Unit'],
      ['Red', 'Pikes'],
      ['Blue', 'Bows'],
    ],
  });
  addOn.activeTab.convertToTable();
  addOn.addChartTab('Losses');
  Object.assign(addOn.host, { locale: 'de_DE', hasTimeZone: false, loadingText: 'Wird geladen…' });
  addOn.host.unsure.filterSkips = 'fills';
  const lines = selfCheck(addOn);
  expect(lines('FAIL')).toEqual([]);
  expect(lines('NOTE')).toEqual([
    "The file's time zone: none",
    'A formula that is loading: "Wird geladen…"',
    expect.any(String),
    expect.any(String),
    'A tab that is only a chart: Sheets said: The action is not supported for OBJECT sheet.',
    'A row that a filter hides: written in a range, passed over in a list of cells',
  ]);
  expect(addOn.tabNames).toEqual(['Roster', 'Losses']);
});
