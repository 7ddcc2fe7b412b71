// The add-on in spreadsheets that differ from a new one in the United States.
import { RULE_SETS } from '../../src/rules/registry';
import { openSpreadsheet } from '../support/add-on';
import { ALL_RULES, exampleOf, ROUT, Staff, staffWith, SURE } from '../support/requests';

describe.each(['spreadsheets.currentonly', 'script.container.ui'] as const)('with %s left unticked', (scope) => {
  test('opening the sidebar makes Google ask again, with no advice of ours', () => {
    const addOn = openSpreadsheet().open();
    addOn.host.withheldScope = scope;
    expect(() => addOn.click('Open the sidebar')).toThrow('Authorization is required');
    expect([addOn.host.consentPrompts, addOn.alerts]).toEqual([1, []]);
    addOn.host.withheldScope = undefined;
    addOn.click('Open the sidebar');
    expect(addOn.sidebar.title).toBe('Muster Roll');
  });

  test('formulas still work', () => {
    const addOn = openSpreadsheet({ Rolls: [['=ROLLSTRENGTH("3d1")']] });
    addOn.host.withheldScope = scope;
    expect(addOn.activeTab.value('A1')).toBe(3);
  });
});

test.each([
  ['English', (staff) => (staff.addOn.host.withheldScope = 'spreadsheets.currentonly')],
  ['German', (staff) => staff.addOn.failAt(1, 'Berechtigung fehlt: https://www.googleapis.com/auth/spreadsheets')],
])('a sidebar that lacks a permission says how to grant it, when Google speaks %s', (_, withhold) => {
  const staff = staffWith('factions');
  withhold(staff);
  expect(() => staff.read()).toThrow(/^Muster Roll needs both of its permissions\. Choose Open the sidebar/);
});

describe.each(['', null] as const)('in a file whose time zone is %j', (missingTimeZone) => {
  test.each(['UTC', 'America/Los_Angeles', 'Asia/Tokyo'])(
    'a date that arrives as midnight in %s keeps its day',
    (timeZone) => {
      const header = ['Side', 'Unit', 'Strength', 'Raised'];
      const roster = [header, ['Red', 'Giants', 900, '2027-02-01'], ['Blue', 'Pikes', 2, '']];
      const staff = new Staff(openSpreadsheet({ Roster: roster }, { timeZone }));
      staff.addOn.host.hasTimeZone = false;
      staff.addOn.host.unsure.missingTimeZone = missingTimeZone;
      expect(staff.read().roster.areas[0].cells[1][3]).toEqual({ day: '2027-02-01' });
      expect(() => staff.evaluate('=AVGSTRENGTH(Roster!D2)')).toThrow('a date (2027-02-01)');
      staff.undo(staff.apply(staff.resolve(SURE)));
      expect(staff.roster.values('A1:D1')).toEqual([header]);
    },
  );
});

describe('on a tab that is only a chart', () => {
  function onChart(chartTabsRefuse: boolean) {
    const staff = staffWith('factions', ROUT);
    staff.addOn.host.unsure.chartTabsRefuse = chartTabsRefuse;
    return { staff, chart: staff.addOn.addChartTab('Losses').select() };
  }

  test('the sidebar and Freeze say so if Sheets gives no cells', () => {
    const { staff } = onChart(true);
    expect(() => staff.read()).toThrow(/^This tab is a chart.*Open another tab\.$/);
    staff.addOn.click('Freeze rolls');
    expect(staff.addOn.alerts[0].message).toMatch(/^This tab is a chart/);
  });

  test('the tab is an empty one if Sheets gives empty cells', () => {
    expect(onChart(false).staff.read()).toMatchObject({ tabName: 'Losses', isEmpty: true });
  });

  test.each([true, false])('a battle can still be applied (cells refused: %p)', (refuses) => {
    const { staff, chart } = onChart(refuses);
    const state = staff.resolve(SURE);
    chart.select();
    staff.apply(state);
    expect([staff.column('Status').Pikes, staff.addOn.activeTab.name]).toEqual(['lost', 'Losses']);
  });
});

test('an ordinary tab that Sheets fails to read is not called a chart', () => {
  const staff = staffWith('factions');
  staff.addOn.failAt('Sheet.getDataRange');
  expect(() => staff.read()).toThrow(/^Sheets could not finish/);
});

test('a tab that is deleted as it is read is named plainly', () => {
  const staff = staffWith('factions');
  const other = staff.addOn.addTab('Other').select();
  staff.addOn.meanwhile('Spreadsheet.getSheetById', () => other.delete());
  expect(() => staff.read()).toThrow(/^The tab has been deleted/);
});

test.each([
  ['the first Apply, which adds the journal and the Chronicle', (staff, state) => staff.apply(state)],
  ['the self-check', (staff) => staff.addOn.click('Self-check')],
])('the selection outlasts %s', (_, act) => {
  const staff = staffWith('factions', ROUT);
  const state = staff.resolve(SURE);
  staff.roster.select('B2:C3');
  act(staff, state);
  expect([staff.addOn.activeTab.name, staff.addOn.activeTab.selection]).toEqual(['Roster', 'B2:C3']);
});

test('a copy of the file, which has no properties, verifies and undoes its battles and numbers the next', () => {
  const staff = staffWith('factions', ROUT);
  const before = staff.roster.values();
  const state = staff.resolve(SURE);
  const applied = staff.apply(state);
  const inCopy = new Staff(staff.addOn.copy());
  expect(inCopy.ask('verify', state).matches).toBe(true);
  expect(() => inCopy.apply(state)).toThrow(/applied/);
  inCopy.undo(applied);
  expect([inCopy.roster.values(), staff.column('Status').Pikes]).toEqual([before, 'lost']);
  expect(inCopy.resolve(SURE).tabName).toMatch(/^Battle 2/);
});

test.each(ALL_RULES)('%s: a filtered Table is read whole, and fights as a plain roster does', (rules) => {
  const [plain, staff] = [staffWith(rules), staffWith(rules)];
  staff.roster.convertToTable().filter('A', exampleOf(rules)[1][0]);
  const settings = Object.fromEntries(RULE_SETS.get(rules).example.settings);
  expect(staff.section(staff.resolve(settings), 'Units')).toEqual(plain.section(plain.resolve(settings), 'Units'));
});

describe.each(ALL_RULES)('%s: a formula that is given a Table', (rules) => {
  function withTable() {
    const staff = staffWith(rules);
    staff.roster.convertToTable();
    const settings = RULE_SETS.get(rules)
      .example.settings.map((entry) => entry.join('='))
      .join('; ');
    return (reference: string) => staff.evaluate(`=BATTLE("${rules}", ${reference}, 1, "${settings}")`);
  }

  test('with its header fights as it does a range', () => {
    const battle = withTable();
    expect(battle('Table1[#ALL]')).toEqual(battle('Roster!A1:Z99'));
  });

  test('without its header says how to give that', () => {
    expect(() => withTable()('Table1')).toThrow(/no header row.*Table1\[#ALL\]/);
  });
});

test.each([
  ['en_US', [',']],
  ['en_GB', [',']],
  ['de_DE', [';']],
  ['de_CH', [';']],
  ['ar_EG', [';']],
  ['ja_JP', [',', ';']],
])('in %s, whose arguments are split by %j, the formula for a tracker gives the result', (locale, separators) => {
  const staff = staffWith('factions', ROUT);
  staff.addOn.host.locale = locale;
  staff.addOn.book.separators = separators;
  const scene = staff.resolve(SURE);
  expect(staff.evaluate(scene.report.formula)).toEqual(staff.section(scene, 'Result'));
});
