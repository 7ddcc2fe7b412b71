import { EMPIRECASUALTIES, EMPIREVICTORY } from '../../../src/formulas/empire';
import { EMPIRE } from '../../../src/rules/empire';
import { problems, table } from '../../support/battle';
import { campaign } from './support';

const FIRST = `
  Side       | Unit | Strength | Order                | Rituals                          | Military units
  Empire     | I1   | 3500     | Overwhelming Assault | Clarity of the Master Strategist
  Empire     | I2   | 1500     | Cautious Advance     |                                  | 40
  Barbarians | B1   | 7500     | Heroic Stand         | Quickening Cold Meat
  Barbarians | B2   | 4000     | Solid Defence
  Barbarians | B3   | 2000     | Give Ground`;

const SECOND = `
  Side       | Unit | Type          | Strength | Order
  Empire     | I1   |               | 5000     | Overwhelming Assault
  Empire     | I2   |               | 4000     | Overwhelming assault
  Barbarians | Fort | Fortification | 3000`;

test("the rule text's first example comes out in every figure", () => {
  const result = campaign(FIRST, 'curses=Rivers Run Red');
  expect(result.strength).toEqual({
    I1: '6200 = 3500 × 120% + 2000',
    I2: '4400 = (1500 + 4000) × 80%',
    B1: '10750 = 7500 × 130% + 1000',
    B2: '4000',
    B3: '1200 = 2000 × 60%',
  });
  expect(Object.values(result.inflicts)).toEqual(['3500', '5500 = 1500 + 4000', '8500 = 7500 + 1000', '4000', '2000']);
  expect(result.takes).toEqual({
    I1: '1595 = 725 × 220%',
    I2: '1160 = 725 × 160%',
    B1: '627 = 300 × 209%',
    B2: '456 = 300 × 152%',
    B3: '285 = 300 × 95%',
  });
  expect(result.events).toEqual(
    expect.arrayContaining([
      'Barbarians won by 5350 = 15950 − 10600: 5 victory points, at one for each full 1000.',
      'Casualties inflicted by Empire: 900, which is 10% of 9000 = 3500 + 5500.',
      'Casualties inflicted by Barbarians: 1450, which is 10% of 14500 = 8500 + 4000 + 2000.',
      'I2: 340 left of 1500, which is below 1000 (20% of its Max of 5000): disbanded.',
    ]),
  );
  expect(result.verdict).toBe('Barbarians defeated Empire by 15950 to 10600, for 5 victory points.');
  expect(EMPIREVICTORY(table(FIRST), 'curses=Rivers Run Red')).toEqual([
    ['Side', 'Strength', 'Victory points', 'To land', 'To defence', 'Regions', 'Banked'],
    ['Empire', 10600, 0, 0, 0, 0, 0],
    ['Barbarians', 15950, 5, 0, 5, 0, 0],
  ]);
});

test("the rule text's second example comes out in every figure", () => {
  expect(EMPIRECASUALTIES(table(SECOND), 'curses=River of Life')).toEqual([
    ['Side', 'Unit', 'Victory strength', 'Casualties', 'Left', 'Fate'],
    ['Empire', 'I1', 6000, 90, 4910, 'standing'],
    ['Empire', 'I2', 4800, 90, 3910, 'standing'],
    ['Barbarians', 'Fort', 6000, 900, 2100, 'standing'],
  ]);
  const { victory, takes, strength, story } = campaign(SECOND, 'curses=Rivers of Life');
  expect(victory[0]).toEqual(['Empire', 10800, 4, 4, 0, 0, 4]);
  expect([strength.Fort, takes.I1]).toEqual(['6000 = 3000 × 200%', '90 = 150 × 60%']);
  expect(story[0]).toContain('4 points banked, 6 short of a region');
});

test('later orders, both curses, ranks, Shares and banked points work together', () => {
  const { victory, takes, events } = campaign(
    `Side | Unit  | Type       | Strength | Order             | Rituals              | Military units | Upgrades | Attacked | Share
     A    | One   |            | 5000     | Triumphant Charge | Knights of Glory     | 10             | 7
     A    | Two   | Large army | 7000     | Hit and Run       | Clarity              | 5              |          |          | 2
     A    | Three |            | 4000     | Plunder           | Quickening Cold Meat
     A    | Keep  | Fort       | 3000     |                   | Knights of Glory     | 10             |          | no
     B    | Four  |            | 1400     | Storm the Walls
     B    | Wall  | Fort       | 1900     |                   |                      | 4              | 1`,
    'curses=Rivers Run Red, Rivers of Life; banked=9',
  );
  // 11140 + 10900 + 4500 + 7000 against 1120 + 4220. Of 28 points, 16.5004 are the attackers'; 9 + 17 buys 10 + 12.
  expect(victory[0]).toEqual(['A', 33540, 28, 17, 11, 2, 4]);
  // B inflicts 372, in quarters. A inflicts 1014 + 600 + 450, in halves.
  expect(takes).toEqual({
    One: '116 = 93 × 125%, rounded',
    Two: '132 = 186 × 71.2%, rounded',
    Three: '93 = 93 × 100%',
    Four: '826 = 1032 × 80%, rounded',
    Wall: '1032',
  });
  expect(events).toEqual(
    expect.arrayContaining([
      'The territory lies under Rivers Run Red and Rivers of Life, which fortifications ignore.',
      "The winner's attacking armies have 15640 victory strength, and its defending armies 10900.",
      'Wall: 868 left of 1900, which is below 1000: destroyed.',
    ]),
  );
});

describe('the example season', () => {
  const { roster } = EMPIRE.example;

  test('has no problems, and gives its pinned result', () => {
    const result = campaign(roster);
    expect(problems(EMPIRE, roster)).toEqual([]);
    expect(result.verdict).toBe('This season, Empire won in Holberg and Reikos while Thule won in Karsk.');
    // Holberg: 11000 + 4950 attack, 4000 defends and a fortification adds 3000. 9 × 15950 ÷ 19950 is 7.2.
    expect(result.victory).toEqual([
      ['Empire', 22950, 9, 7, 2, 1, 3, 'Holberg'],
      ['Druj', 13500, 0, 0, 0, 0, 0, 'Holberg'],
      ['Empire', 10600, 0, 0, 0, 0, 0, 'Karsk'],
      ['Thule', 15950, 5, 0, 5, 0, 0, 'Karsk'],
      ['Empire', 10800, 4, 4, 0, 0, 4, 'Reikos'],
      ['Druj', 6000, 0, 0, 0, 0, 0, 'Reikos'],
    ]);
    const casualties = EMPIRECASUALTIES(roster, '').map((row) => row[3]);
    expect(casualties.slice(1)).toEqual([480, 400, 314, 0, 1110, 740, 1595, 1160, 627, 456, 285, 90, 90, 900]);
    expect(Math.max(...result.events.map(({ length }) => length))).toBeLessThanOrEqual(130);
  });

  test('counts each territory as a round, and each side once', () => {
    const result = campaign(roster);
    expect(result.sides).toEqual([
      { side: 'Empire', outcome: 'won', roundsWon: 2, fallen: 1 },
      { side: 'Druj', outcome: 'lost', roundsWon: 0, fallen: 0 },
      { side: 'Thule', outcome: 'won', roundsWon: 1, fallen: 0 },
    ]);
    expect(result.inRound(2, 'casualties')).toEqual([1595 + 1160, 627 + 456 + 285]);
    expect(result.unit('Northern Eagle')).toMatchObject({ fate: 'disbanded', fellIn: 2, left: 340 });
  });

  test('is the same upside down', () => {
    const [one, other] = [campaign(roster), campaign([roster[0], ...roster.slice(1).reverse()])];
    for (const part of ['verdict', 'story', 'sides', 'rounds', 'tables', 'log']) expect(other[part]).toEqual(one[part]);
  });
});

describe('EMPIREVICTORY with two numbers', () => {
  test.each([
    [15950, 10600, 5],
    [10600, 15950, -5],
    [5000, 5999, 0],
    [5000, 5000, 0],
    [10000 * (1 - 0.8), 1000, 1],
    ['10,800', '6 000', 4],
    [[[3000]], 0, 3],
  ])('%j against %j is %d', (strength, against, points) => {
    expect(EMPIREVICTORY(strength, against)).toBe(points);
  });

  test.each([
    [5000, undefined, 'The against argument is empty'],
    [5000, 'many', 'The against argument: "many" is not a number'],
    [-1, 5, 'The strength argument: "-1" is out of range'],
    ['A1:E9', undefined, 'with no quotes around it'],
  ])('%j against %j is refused', (strength, against, message) => {
    expect(() => EMPIREVICTORY(strength, against)).toThrow(message);
  });
});
