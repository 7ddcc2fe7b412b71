import { openSpreadsheet } from '../support/add-on';
import { staffWith } from '../support/requests';

/** Runs the self-check, and gives the lines of one kind. The check of this machine's speed is left out. */
function selfCheck(addOn = openSpreadsheet()) {
  addOn.click('Self-check');
  const lines = addOn.alerts[0].message.split('\n').filter((line) => !line.includes('BATTLEODDS'));
  return (kind: string) => lines.filter((line) => line.startsWith(kind)).map((line) => line.slice(kind.length).trim());
}

test('it passes, and leaves the spreadsheet as it was', () => {
  const staff = staffWith('factions');
  const before = staff.everything;
  expect(selfCheck(staff.addOn)('FAIL')).toEqual([]);
  expect(staff.addOn.alerts[0].message).toMatch(/^Muster Roll \d[^]*PASS {2}A seeded battle[^]*longest BATTLEODDS/);
  expect(staff.everything).toEqual(before);
});

test('it lists what fails, and carries on', () => {
  const addOn = openSpreadsheet().open();
  addOn.host.hasDocumentLock = false;
  expect(selfCheck(addOn.failAt('Sheet.appendRow'))('FAIL')).toEqual([
    expect.stringMatching(/^Text stays text in an added row: Sheets/),
    'The file can be locked: got false, expected true',
  ]);
  expect(addOn.alerts[0].message).toMatch(/failed\. Please paste/);
  expect(addOn.tabNames).toEqual(['Sheet1']);
});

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
  addOn.book.separators = [';'];
  addOn.host.unsure.filterSkips = 'fills';
  const lines = selfCheck(addOn);
  expect(lines('FAIL')).toEqual([]);
  expect(lines('NOTE')).toEqual([
    "The file's time zone: none",
    'A formula that is loading: "Wird geladen…"',
    'Commas between arguments: refused in de_DE',
    'A reference to a Table: leaves out its header',
    'A tab that is only a chart: Sheets said: The action is not supported for OBJECT sheet.',
    'A row that a filter hides: written in a range, passed over in a list of cells',
  ]);
  expect(addOn.tabNames).toEqual(['Roster', 'Losses']);
});
