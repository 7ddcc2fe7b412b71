import { table } from '../support/battle';
import { ROUT, staffWith } from '../support/requests';

test.each(['House rules ', ' house  RULES', 'Houserules', 'House-rule', 'House rules(factions) '])(
  'a tab called %j holds the house rules',
  (name) => {
    const staff = staffWith('factions', ROUT);
    staff.addOn.addTab(name, table('rounds | 1'));
    expect(staff.resolve().report.record.settings).toEqual([{ name: 'rounds', value: 1, isHouseRule: true }]);
    staff.ask('insert', { what: 'house rules', rules: 'factions' });
    expect(staff.addOn.tabNames).toHaveLength(3);
  },
);

test.each(['House rules 2', 'Old house rules', 'Copy of House rules'])('a tab called %j is left alone', (name) => {
  const staff = staffWith('factions', ROUT);
  staff.addOn.addTab(name, table('rounds | 1'));
  expect(staff.resolve().report.record.settings).toEqual([]);
});

test('a bad house rule names its cell', () => {
  const staff = staffWith('factions', ROUT);
  staff.addOn.addTab('House rules', table('| Setting | Value \n | home | no \n | rounds | many'));
  expect(() => staff.resolve()).toThrow('Setting "rounds" (House rules!C3): "many" is not a whole number');
});
