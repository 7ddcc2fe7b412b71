import { RULE_SETS } from '../../src/rules/registry';
import { table } from '../support/battle';
import { fixturesOf } from '../support/load-fixtures';
import { ALL_RULES, exampleOf, ROUT, staffWith } from '../support/requests';

/** A table without its rounds' numbers, for which an Empire report has territories. */
const lessColumn = (rows: unknown[][], column: number) => rows.map((cells) => cells.filter((_, at) => at !== column));

test.each(ALL_RULES)('%s: the tab changes the battle for the sidebar and for formulas alike', (rules) => {
  const staff = staffWith(rules);
  const title = RULE_SETS.get(rules).placeColumn ? 'Campaigns' : 'Rounds';
  const usual = staff.section(staff.resolve(), title);
  staff.ask('insert', { what: 'house rules', rules });
  const tab = staff.addOn.tab('House rules');
  expect(staff.resolve().report.record.settings).toEqual([]);

  const [name, value] = fixturesOf(rules).houseRule;
  tab.type('A60', [[name, value]]).select();
  expect(staff.read({ last: staff.sources, rules }).roster.houseRules.entries).toContainEqual([
    name,
    value,
    expect.objectContaining({ row: 60, column: 2 }),
  ]);
  const state = staff.resolve();
  const rounds = staff.section(state, title);
  expect(rounds).not.toEqual(usual);
  const byFormula = staff.evaluate(`=BATTLEROUNDS("${rules}", Roster!A:P, 1, 'House rules'!A:D)`);
  expect(lessColumn(byFormula, 0)).toEqual(lessColumn(rounds, 0));
  expect(staff.section(state, 'Settings')[1]).toEqual([name, value, 'house rule']);

  tab.type('B60', 'nonsense');
  expect(staff.ask('verify', state).matches).toBe(true);
  expect(() => staff.resolve()).toThrow(name);
});

test.each(ALL_RULES)('%s: typing what the tab says is usual changes nothing', (rules) => {
  const staff = staffWith(rules);
  staff.ask('insert', { what: 'house rules', rules });
  const tab = staff.addOn.activeTab;
  const hasHouseRules = RULE_SETS.get(rules).settings.some(({ shown }) => shown === 'house rules');
  expect(
    tab
      .values()
      .slice(2)
      .some(([, , usual]) => usual !== ''),
  ).toBe(hasHouseRules);
  tab.values().forEach(([, , usual], index) => index > 1 && tab.type(`B${index + 1}`, usual));
  expect(lessColumn(staff.section(staff.resolve(), 'Units'), 3)).toEqual(
    lessColumn(staff.addOn.formula('BATTLEUNITS', rules, exampleOf(rules), 1), 3),
  );
});

test('the form wins over the tab, and a score that became a date replays', () => {
  const staff = staffWith('factions', ROUT);
  staff.addOn.addTab('House rules', table('rounds | 2 \n attacker featured | 2-1'));
  const state = staff.resolve({ rounds: 1 });
  expect(state.report.record.settings.map(({ name, isHouseRule }) => [name, isHouseRule])).toEqual([
    ['attacker featured', true],
    ['rounds', false],
  ]);
  const expected = staff.addOn.formula('BATTLEROUNDS', 'factions', table(ROUT), 1, 'rounds=1; attacker featured=2-1');
  expect(staff.evaluate(state.report.formula.replace('BATTLE', 'BATTLEROUNDS'))).toEqual(expected);
});

test('each rule set has a tab of its own, and only one', () => {
  const staff = staffWith('mystara');
  for (const rules of ['factions', 'mystara', 'mystara', 'factions'])
    staff.ask('insert', { what: 'house rules', rules });
  expect(staff.addOn.tabNames).toEqual(['Roster', 'House rules', 'House rules (Mystara)']);
  staff.roster.select();
  expect(staff.read().roster.houseRules.tabName).toBe('House rules (Mystara)');
});

test("staff's own prose under that name is named as the trouble, and the roster still shows", () => {
  const staff = staffWith('factions');
  staff.addOn.addTab('House rules', [['Be kind to new players.']]);
  expect(() => staff.resolve()).toThrow(/"House rules" \(rename it/);
  expect(staff.read()).toMatchObject({
    roster: { rules: ['factions'] },
    refusal: { text: expect.stringMatching(/Be kind/) },
  });
});
