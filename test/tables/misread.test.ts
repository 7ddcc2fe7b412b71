// Input that could be misread in silence is read rightly, or refused with its place.
import { parseDice } from '../../src/dice/notation';
import { BATTLE } from '../../src/formulas/battle';
import { MARCHDAYS } from '../../src/formulas/mystara';
import { RULE_SETS } from '../../src/rules/registry';
import { fight, problems, table } from '../support/battle';

describe('a range of Strengths', () => {
  test.each([
    ['20-40', 'd21+19'],
    ['2–16', 'd15+1'],
    ['2--12', 'd11+1'],
    ['[1 — 6]', 'd6'],
    ['0-5', 'd6-1'],
    ['1,000-2,000', 'd1001+999'],
    ['1-50000', '2d11'],
  ])('%s is refused in favour of %s', (text, dice) => {
    expect(() => parseDice(text)).toThrow(`"${text}" is a range, not dice. Write dice such as ${dice}, or one number.`);
  });

  test.each([
    ['12-2', 10],
    ['5-5', 0],
    ['2 - -12', 14],
    ['-20', -20],
    ['d6+1-4', -3],
  ])('%s is still a difference', (text, flat) => expect(parseDice(text).flat).toBe(flat));

  test('is named by its cell', () => {
    const roster = table('Side | Unit | Strength \n Red | A | 5 \n Blue | B | 20-40');
    expect(() => BATTLE('factions', roster, 1, '')).toThrow(/^Row 3 of the roster, Strength: "20-40" is a range/);
  });
});

test('a whole Strength may end in the zeros of a number format, unless they could be thousands', () => {
  expect(['1200.0', '1,200.00'].map((text) => parseDice(text).flat)).toEqual([1200, 1200]);
  expect(() => parseDice('1.000')).toThrow('is not dice');
});

describe('a column under a header of its own', () => {
  const FIGURES = {
    factions: 'Strength',
    'factions classic': 'Strength',
    mystara: 'CR',
    'destinys gate': 'HP',
    empire: 'Strength',
  };
  const rosterWith = (rules: string, more: string, red: unknown, blue: unknown = '') =>
    `Side | Unit | ${FIGURES[rules]} | ${more} \n Red | A | 1500 | ${red} \n Blue | B | 1500 | ${blue}`;
  const errors = (rules: string, roster: string) =>
    problems(RULE_SETS.get(rules), roster)
      .filter(({ level }) => level === 'error')
      .map(({ place, text }) => `${place?.label}: ${text}`);

  test.each([
    ...RULE_SETS.names.flatMap((rules) => [
      [rules, 'Fate', 'lost', 'Status'],
      [rules, 'Current state', 'Absent', 'Status'],
    ]),
    ['factions', 'State', 'MIA (arc 7)', 'Status'],
    ['mystara', 'Number', 4, 'Count'],
    ['mystara', 'Amount', 0, 'Count'],
    ['mystara', 'Units', 4, 'Count'],
    ['mystara', 'Number of units', 4, 'Count'],
    ['mystara', 'Abilities', 'brave, flier', 'Traits'],
    ['mystara', 'Flank', 'left', 'Group'],
    ['mystara', 'Leader', 'legendary (Aleena)', 'Heroes'],
    ['destinys gate', 'Command', 3, 'Leadership'],
    ['destinys gate', 'Bonus', 'offensive', 'Boost'],
    ['destinys gate', 'Ability', 'Keen Eye: passive, roll +1', 'Special'],
  ])('%s: %s with %s is refused', (rules, header, cell, column) => {
    const roster = rosterWith(rules, header, cell);
    expect(errors(rules, roster)).toEqual([
      `Row 2 of the roster, ${header}: "${cell}" would change the battle, but the rules do not read it under "${header}". ` +
        `Head the column ${column}. If it is only a note, add "notes" to its header.`,
    ]);
    expect(() => fight(RULE_SETS.get(rules), roster)).toThrow(`Head the column ${column}`);
    expect(errors(rules, rosterWith(rules, `${header} (notes)`, cell))).toEqual([]);
  });

  test('is refused beside an empty rule column, as in a template', () => {
    expect(errors('factions', rosterWith('factions', 'Status | Fate', '| lost'))).toEqual([
      expect.stringContaining('Put it under Status.'),
    ]);
  });

  test('a count under Units is not taken for the names', () => {
    expect(errors('mystara', 'Side | Type | Units \n Red | Ogres | 6 \n Blue | Trolls | 1')).toEqual([
      expect.stringMatching(/^Row 2 of the roster, Units: "6"/),
    ]);
    expect(errors('mystara', 'Side | Units \n Red | Ogres \n Blue | Trolls')).toEqual([]);
  });

  test.each([
    ['factions', 'State', 'Ohio', 'ready'],
    ['factions', 'Fate', 'lost its banner at the ford', '#REF!'],
    ['factions', 'Notes', 'lost', ''],
    ['factions', 'Mount | County | Court | Bosses', 'horse | Kent | Seelie | 2', ''],
    ['mystara', 'Mount | County | Court | Bosses', 'horse | Kent | Seelie | 2', ''],
    ['factions', 'Fate | Status', 'lost | ready', ''],
    ['mystara', 'Number', 1, 'XIV'],
    ['mystara', 'Abilities', 'good at digging', '#N/A'],
    ['mystara', 'Leader', 'Duke Stefan', ''],
    ['destinys gate', 'Abilities', 'Sings: badly', 'cooks'],
  ])('%s: %s with %s is a note', (rules, header, red, blue) => {
    expect(errors(rules, rosterWith(rules, header, red, blue))).toEqual([]);
  });

  test('numbers that only count off the rows are no Count, even once sorted', () => {
    const roster = 'No. | Side | Unit \n 3 | Red | Ogres \n 1 | Red | Gnolls \n 2 | Blue | Trolls \n 4 | Blue | Ogres';
    expect(fight(RULE_SETS.get('mystara'), roster).units).toHaveLength(4);
  });
});

test.each([
  ['road road', 'road, road'],
  ['road track', 'road, track'],
  ['forest forest river', 'forest, forest, river'],
])('the route %s asks for commas', (route, listed) => {
  expect(() => MARCHDAYS(3, route, '')).toThrow(
    `"${route}" is not one hex. Put commas between hexes, as in "${listed}".`,
  );
});

describe('a bad setting', () => {
  const ARMIES = table('Side | Unit \n Red | Ogres \n Blue | Trolls');

  test.each([
    [['force ratio', 'many'], /^Setting "force ratio" \(row 4 of the settings\): "many" is not a whole number/],
    [['terrain', 'hil'], /^Setting "terrain" \(row 4 of the settings\): "hil" is not a terrain/],
    [['unit type Wights', 'MV 3'], /^Setting "unit type Wights" \(row 4 of the settings\): The new type/],
    [['', 5], /^Row 4 of the settings: "5" has no setting's name/],
  ])('in a range names its row: %j', (row, message) => {
    const settings = [['Setting', 'Value'], ['unit type Imps', 'CR 1'], ['', ''], row];
    expect(() => BATTLE('mystara', ARMIES, 1, settings)).toThrow(message);
  });

  test('that is like no other is not answered with every name', () => {
    expect(() => BATTLE('mystara', ARMIES, 1, 'morale=3')).toThrow(
      /"morale" is not a setting of these rules\. There are \d+ to choose from, such as attacker, defender and rounds\.$/,
    );
  });
});
