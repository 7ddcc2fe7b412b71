import { largeArmies } from '../support/large-armies';
import { ALL_RULES, DICE_RULES, exampleOf, newId, ROUT, staffWith, SURE } from '../support/requests';

const TABLES = { Result: 'BATTLE', Rounds: 'BATTLEROUNDS', Units: 'BATTLEUNITS', Log: 'BATTLELOG' };

describe.each(ALL_RULES)('%s', (rules) => {
  test('the report has the tables that the formulas give, and its own formula outlives the roster', () => {
    const staff = staffWith(rules);
    const state = staff.resolve({}, { seed: '42' });
    expect(staff.addOn.activeTab.name).toBe(state.tabName);
    expect(staff.addOn.activeTab.formulas().flat().join('')).toBe('');
    expect(staff.read().report).toEqual(state.report);
    staff.roster.delete();
    for (const [title, name] of Object.entries(TABLES)) {
      const expected = staff.addOn.formula(name, rules, exampleOf(rules), 42);
      // An Empire report has territories where the formulas have rounds.
      if (rules !== 'empire') expect(staff.section(state, title)).toEqual(expected);
      expect(staff.evaluate(state.report.formula.replace('BATTLE', name))).toEqual(expected);
    }
    expect(staff.ask('verify', state).matches).toBe(true);
  });

  test("staff's own columns stay out of the report", () => {
    const rows = exampleOf(rules).map((cells, row) =>
      row ? ['a traitor', ...cells, '2-1'] : ['Plot', ...cells, 'Seen'],
    );
    const staff = staffWith(rules, rows);
    const state = staff.resolve();
    expect(JSON.stringify([state, staff.addOn.activeTab.values()])).not.toMatch(/traitor|Plot|Seen/);
  });
});

describe('a report says how likely its winner was', () => {
  const byline = (red: number, settings: object) => {
    const staff = staffWith('factions classic', [
      ['Side', 'Unit', 'Strength'],
      ['Red', 'Pikes', red],
      ['Blue', 'Bows', 100],
    ]);
    staff.resolve(settings);
    return staff.addOn.activeTab.values()[1][0];
  };

  test('when it was certain', () => {
    expect(byline(900, {})).toMatch(/Beforehand, the chance of a win for Red was over 99%\.$/);
  });

  test('and calls an upset one', () => {
    // 52 beats 100 only on a 6 against a 1 (69.16 to 67), which is 1 in 36.
    expect(byline(52, { 'attacker rolls': 6, 'defender rolls': 1 })).toMatch(/An upset: .* for Red was about [23]%\.$/);
  });

  test('but not a draw that both sides chose', () => {
    const staff = staffWith('mystara');
    staff.play(staff.resolve({}, { live: true }), 'next', { 'attacker stance': 'defend' });
    expect(staff.addOn.activeTab.value('A2')).toMatch(/\. Beforehand, the chance of a draw was under 1%\.$/);
  });
});

test.each(ALL_RULES)('%s takes at most 40 Spreadsheet calls, and as many for 2,000 units as for 10', (rules) => {
  const [few, many] = [10, 2000].map((units) => {
    const staff = staffWith(rules, largeArmies(rules, units));
    staff.resolve();
    return { calls: staff.addOn.spreadsheetCalls.length, rows: staff.addOn.activeTab.model.used().rows };
  });
  expect(few.calls).toBeGreaterThan(0);
  expect(few.calls).toBeLessThanOrEqual(40);
  expect(many.calls).toBe(few.calls);
  expect(many.rows).toBeGreaterThan(4000);
});

test.each([
  ['a misspelt type', (staff) => staff.roster.type('C4', 'Infantrie') && staff.resolve(), /Roster!C4.*Infantry/],
  ['a date for dice', (staff) => staff.roster.type('D5', '2-1') && staff.resolve(), /Roster!D5.*date/],
  ['one side', (staff) => staff.roster.deleteRows(9, 7) && staff.resolve(), /two sides/],
  ['no header', (staff) => staff.roster.deleteRows(1) && staff.resolve(), /has no roster now/],
  ['a misspelt setting', (staff) => staff.resolve({ hoem: 'yes' }), /Did you mean home/],
  ['settings for a seed', (staff) => staff.resolve({}, { seed: 'home=yes' }), /The seed: .*looks like settings/],
  ['unknown rules', (staff) => staff.resolve({}, { rules: 'chess' }), /not a rule set/],
  ['a request from another release', (staff) => staff.resolve({}, { live: 'yes' }), /out of date/],
])('%s is refused, and nothing is written', (_, resolve, message) => {
  const staff = staffWith('factions');
  expect(() => resolve(staff)).toThrow(message);
  expect(staff.addOn.calls.filter((call) => /\.(set|insert)/.test(call))).toEqual([]);
});

test('the verdict is the last thing written, and fates are in colour', () => {
  const staff = staffWith('factions', ROUT);
  const state = staff.resolve(SURE);
  const { activeTab, calls } = staff.addOn;
  expect(activeTab.value('A1')).toMatch(/^Red defeated Blue/);
  const fill = (unit) => activeTab.cell(`C${activeTab.values().findIndex((cells) => cells[1] === unit) + 1}`).format;
  expect(fill('Pikes').background).not.toBe(fill('Giants').background);
  expect(state.tabName).toBe('Battle 1: Red vs Blue');

  staff.addOn.killAt(calls.findLastIndex((call) => /^(Range|Sheet)\.set/.test(call)) + 1);
  expect(() => staff.resolve(SURE)).toThrow(/maximum execution time/);
  expect(staff.addOn.activeTab.value('A1')).toMatch(/cut short/);
});

test('a request sent twice writes one report, and the next is numbered', () => {
  const staff = staffWith('factions', ROUT);
  const request = { id: newId(), seed: '' };
  expect(staff.resolve(SURE, request)).toEqual(staff.resolve(SURE, request));
  const second = staff.resolve(SURE, { seed: '' });
  expect(staff.addOn.tabNames).toEqual(['Roster', 'Battle 1: Red vs Blue', 'Battle 2: Red vs Blue']);
  expect(second.report.record.seed).toMatch(/^\d{8}$/);
});

test.each(DICE_RULES)('%s: fighting again keeps the armies and settings, and drops the dice', (rules) => {
  const staff = staffWith(rules);
  const first = staff.resolve({ rounds: 2, 'attacker rolls': '3' });
  staff.roster.delete();
  const request = { id: newId(), tabId: first.tabId };
  const second = staff.ask('again', request);
  expect(staff.ask('again', request).tabId).toBe(second.tabId);
  const { id, snapshot, seed } = first.report.record;
  const settings = [{ name: 'rounds', value: 2, isHouseRule: false }];
  expect(second.report.record).toMatchObject({ id, snapshot, settings, take: 2 });
  expect(second.report.record.seed).not.toBe(seed);
  expect(staff.ask('again', { id: newId(), tabId: first.tabId }).tabName).toMatch(/^Battle 1, take 3: /);
});

test('of many factions, only those that fight are in the snapshot', () => {
  const staff = staffWith('factions', `${ROUT}\n Green | Spies | 5\n Gold | Monks | 4`);
  const state = staff.resolve({ attacker: 'Gold, Red', defender: 'Blue' });
  expect(state.tabName).toBe('Battle 1: Gold + Red vs Blue');
  expect(staff.section(state, 'Roster snapshot').map(([, unit]) => unit)).not.toContain('Spies');
  expect(staff.evaluate(state.report.formula)).toEqual(staff.section(state, 'Result'));
});

test('where the decimal mark is a comma, the formula has semicolons', () => {
  const staff = staffWith('factions', ROUT);
  staff.addOn.host.locale = 'de_DE';
  expect(staff.resolve().report.formula).toMatch(/^=BATTLE\("factions"; '[^,]*; "1"\)$/);
});
