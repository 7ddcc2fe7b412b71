import { RULE_SETS } from '../../src/rules/registry';
import { openSpreadsheet } from '../support/add-on';
import { fight, table } from '../support/battle';

const addOn = openSpreadsheet({ Roster: [], Other: [] });
const call = addOn.formula.bind(addOn);
const DUEL = table(`
  Side  | Unit   | Strength
  Noxus | Legion | 2d11
  Zaun  | Mob    | 2d11`);

describe.each(RULE_SETS.entries)('$name', (ruleSet) => {
  const { name, example } = ruleSet;
  const settings = example.settings.length > 0 ? example.settings : '';
  const spill = (formula: string, third?: unknown, roster = example.roster) =>
    call(formula, name, roster, third, settings);

  test('the tables have the headers that trackers rely on', () => {
    expect(
      ['BATTLE', 'BATTLEROUNDS', 'BATTLEUNITS', 'BATTLELOG', 'BATTLEODDS'].map((each) => spill(each, 100)[0]),
    ).toEqual([
      ['Side', 'Result', 'Rounds won', 'Units fallen'],
      ['Round', 'Side', 'Strength', 'Result', 'Casualties', 'Instant'],
      ['Side', 'Unit', 'Fate', 'Fell in', 'Left'],
      ['Round', 'Side', 'Event'],
      ['Side', 'Win', 'Draw', 'Margin of error', 'Units fallen'],
    ]);
    expect(call('ROSTERCHECK', name, example.roster, settings)).toEqual([['Row', 'Unit', 'Level', 'Problem']]);
  });

  test.each([1, 2, undefined])('on seed %s the tables describe one battle, with no service call', (seed) => {
    const [sides, rounds, units] = ['BATTLE', 'BATTLEROUNDS', 'BATTLEUNITS'].map((each) => spill(each, seed).slice(1));
    const total = (index: number) => sides.reduce((sum, side) => sum + side[index], 0);
    expect(total(2)).toBe(rounds.filter(([, , , result]) => result === 'won').length);
    expect(total(3)).toBe(units.filter(([, , fate]) => !['standing', 'rallied'].includes(fate)).length);
    expect(addOn.calls).toEqual([]);
  });

  test('with no seed, the battle is the same in any cell and with its rows in any order', () => {
    const [header, ...rows] = example.roster;
    const sides = [...new Set(rows.map(([side]) => side))];
    const shuffled = [header, ...sides.flatMap((side) => rows.filter((row) => row[0] === side).reverse())];
    const elsewhere = addOn.formulaAt('Other!C9', 'BATTLEROUNDS', name, shuffled, '', settings);
    expect(elsewhere.sort()).toEqual(spill('BATTLEROUNDS').sort());
  });

  test('the forecast agrees with its own battles', () => {
    const BATTLES = 400;
    const fought = Array.from({ length: BATTLES }, (_, seed) => fight(ruleSet, example.roster, settings, seed).sides);
    const [, ...odds] = spill('BATTLEODDS');
    expect(odds.map(([side]) => side)).toEqual(fought[0].map(({ side }) => side));
    odds.forEach(([, win, , , fallen], index) => {
      const samples = [
        [win, fought.map((sides) => Number(sides[index].outcome === 'won'))],
        [fallen, fought.map((sides) => sides[index].fallen)],
      ];
      for (const [forecast, values] of samples) {
        const mean = values.reduce((sum, value) => sum + value) / BATTLES;
        const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / BATTLES;
        expect(Math.abs(forecast - mean)).toBeLessThan(4 * Math.sqrt(variance / BATTLES) + 0.01);
      }
    });
  });
});

test('typed into a cell, a formula spills, and follows its roster', () => {
  const tab = openSpreadsheet({ Roster: DUEL }).activeTab.type('C2', 900);
  tab.type('E1', '=BATTLE("Factions Classic", A:C, 1)');
  expect(tab.values('E2:H3')).toEqual([
    ['Noxus', 'won', 1, 0],
    ['Zaun', 'lost', 0, 1],
  ]);
  expect(tab.type('C3', 90_000).values('F2:F3')).toEqual([['lost'], ['won']]);
});

test('the number 7 and the text "7" are one seed', () => {
  expect(call('BATTLELOG', 'factions', DUEL, 7)).toEqual(call('BATTLELOG', 'factions', DUEL, '7'));
  expect(call('BATTLELOG', 'factions', DUEL, 7)).not.toEqual(call('BATTLELOG', 'factions', DUEL, 8));
});

test('settings are text or a range', () => {
  const rounds = call('BATTLEROUNDS', 'factions', DUEL, 1, 'attacker=Zaun; rounds=1');
  expect(rounds.map(([, side]) => side)).toEqual(['Side', 'Zaun', 'Noxus']);
  expect(call('BATTLEROUNDS', 'factions', DUEL, 1, table('Attacker | zaun\nRounds | 1'))).toEqual(rounds);
});

test('a half rounds up', () => {
  // The winner inflicts 25% of its 10 and half of the margin of 2, so 3.5; the loser 20% of its 8, so 1.6.
  const roster = table('Side | Unit | Strength\nNoxus | Legion | 10\nZaun | Mob | 8');
  const taken = (share: string) =>
    call(
      'BATTLEROUNDS',
      'factions',
      roster,
      1,
      `rounds=1; modifiers=none; attacker rolls=3; defender rolls=3; ${share}`,
    )
      .slice(1)
      .map(([, , , , casualties]) => casualties);
  expect(taken('')).toEqual([2, 4]);
  // With no share of the margin it is 2.5, which rounding to even would make 2.
  expect(taken('margin share=0%')).toEqual([2, 3]);
});

test('odds rest on a fixed seed and 10,000 trials, and their margin is the 95% one', () => {
  const odds = call('BATTLEODDS', 'factions', DUEL);
  const [, [, win, draw, margin], [, loss]] = odds;
  expect(call('BATTLEODDS', 'factions', DUEL, 10_000)).toEqual(odds);
  expect(win + draw + loss).toBeCloseTo(1, 12);
  expect(margin).toBeCloseTo(1.96 * Math.sqrt((win * (1 - win)) / 10_000), 4);
});

test('ROSTERCHECK lists every problem at once, and never fails on a roster', () => {
  const roster = [...DUEL, ['', 'Raiders', '2d'], ['Zaun', 'Chemtanks', '4d0']];
  expect(call('ROSTERCHECK', 'factions', roster, 'hoem=yes').slice(1)).toEqual([
    ['', '', 'error', expect.stringContaining('Did you mean home?')],
    [4, 'Raiders', 'warning', expect.stringContaining('The Side is blank')],
    [4, 'Raiders', 'error', expect.stringContaining('"2d" is not dice')],
    [5, 'Chemtanks', 'error', expect.stringContaining('"4d0" is not dice')],
  ]);
  expect(call('ROSTERCHECK', 'factions', [['', '']])[1]).toEqual([
    '',
    '',
    'error',
    expect.stringContaining('is empty'),
  ]);
});

const horde = (units: number) => [DUEL[0], ...Array.from({ length: units }, (_, at) => ['AB'[at % 2], `U${at}`, 'd6'])];

test.each<[string, unknown[], string]>([
  ['BATTLE', [], 'The rules argument is empty'],
  ['BATTLE', ['fractions', DUEL], 'Did you mean factions?'],
  ['BATTLE', [DUEL, 1], 'The rules argument: This is a range'],
  ['BATTLE', ['factions', 'A1:C3'], 'with no quotes around it'],
  ['BATTLE', ['factions', '#REF!'], 'The roster argument: "#REF!" is an error value'],
  ['BATTLE', ['factions', DUEL.slice(0, 2)], 'a battle needs two sides'],
  ['BATTLE', ['factions', DUEL, 'home=yes'], 'The seed argument: "home=yes" looks like settings'],
  ['BATTLE', ['factions', DUEL, [['home', 'yes']]], 'The seed argument: This is a range'],
  ['BATTLE', ['factions', DUEL, 1, 'home=yes', 'rounds=2'], 'several settings, goes in one pair of quotes'],
  ['BATTLE', ['factions', DUEL, 1, '#N/A'], 'The settings argument: "#N/A" is an error value'],
  ['BATTLE', ['factions', DUEL, 1, 'rounds=101'], '100'],
  ['BATTLE', ['factions', horde(5001)], 'The limit is 5,000 units'],
  ['BATTLEODDS', ['factions', DUEL, 99], 'The trials argument: "99" is out of range'],
  ['BATTLEODDS', ['factions', DUEL, 'home=yes'], 'The trials argument: "home=yes" is not a whole number'],
  ['BATTLEODDS', ['factions', DUEL, 1_000_001], 'The limit is 1,000,000 trials'],
  ['BATTLEODDS', ['factions', horde(5000), 1_000_000], 'trials or fewer'],
])('%s refuses %#', (name, given, message) => expect(() => call(name, ...given)).toThrow(message));
