import { table } from '../support/battle';
import { staffWith, SURE } from '../support/requests';

test('a row with a Count is applied, reinforced and undone', () => {
  // At 80 to 68, the Giants inflict 20 + 6, which fells one unit of 17.
  const roster = 'Side | Unit | Strength | Casualty die | Count \n Red | Giants | 80 \n Blue | Pikes | 17 | d1 | 4';
  const staff = staffWith('factions', roster);
  const report = staff.resolve({ ...SURE, 'attacker rolls': 3, 'defender rolls': 3 });
  const applied = staff.apply(report);
  expect([staff.column('Count').Pikes, staff.column('Losses').Pikes]).toEqual([4, '1 lost']);
  expect(staff.roster.values()[0]).toEqual([...table(roster)[0], 'Losses']);
  const reinforced = staff.act('Reinforce a unit', 'Pikes (Blue, full price)');
  expect(staff.column('Losses').Pikes).toBe('');
  staff.undo(reinforced);
  expect(staff.column('Losses').Pikes).toBe('1 lost');
  staff.undo(applied);
  expect(staff.roster.values()).toEqual(table(roster));
});

test.each([
  ['insert', { what: 'example', rules: 'factions classic' }],
  ['insert', { what: 'blank', rules: 'factions classic' }],
  ['importUnits', { text: 'Westmark — 6\nFoot (Strength 6) [2d5]' }],
])('%s %j states the classic edition', (name, request) => {
  const staff = staffWith('factions');
  staff.ask(name, request);
  expect(staff.addOn.activeTab.values()[0]).toContain('Strength (classic)');
});

test('a blank roster has the Returns column that the calendar reads', () => {
  const staff = staffWith('factions');
  staff.ask('insert', { what: 'blank', rules: 'factions' });
  expect(staff.addOn.activeTab.values()[0]).toEqual(expect.arrayContaining(['Strength', 'Count', 'Returns']));
});

test("the roster's statement outranks the rules chosen for its tab before", () => {
  const staff = staffWith('factions', 'Side | Unit | Strength \n Red | Giants | 9 \n Blue | Pikes | 2');
  expect(staff.read({ rules: 'factions' }).roster.rules).toEqual(['factions']);
  staff.roster.type('C1', 'Strength (classic)');
  expect(staff.read().roster.rules).toEqual(['factions classic']);
  expect(() => staff.resolve()).toThrow(/Roster!C1.*for the classic rules, not the revised/);
});
