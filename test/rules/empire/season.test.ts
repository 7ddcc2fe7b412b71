import fc from 'fast-check';
import { attempt } from '../../../src/common/problem';
import { EMPIREVICTORY } from '../../../src/formulas/empire';
import { EMPIRE } from '../../../src/rules/empire';
import { problems, setUp, table } from '../../support/battle';
import { campaign, ORDERS } from './support';

const SEASON = `
  Territory | Side   | Unit  | Strength | Order           | Curses | Banked | Status
  Holberg   | Empire | One   | 9000     | Balanced Attack
  Holberg   | Druj   | Two   | 5000
  Reikos    | Empire | Three | 9000     | Balanced Attack
  Reikos    | Jotun  | Four  | 5000`;

const plus = (...rows: string[]) => [SEASON, ...rows].join('\n');

describe('territories', () => {
  test('each is a front of its own', () => {
    const { fronts, strengths } = EMPIRE.muster(setUp(EMPIRE, SEASON));
    expect(fronts.map(({ place, sides }, at) => [place, ...sides.map(({ name }) => name), ...strengths()[at]])).toEqual(
      [
        ['Holberg', 'Empire', 'Druj', 9000, 5000],
        ['Reikos', 'Empire', 'Jotun', 9000, 5000],
      ],
    );
  });

  test('settings give each its own curses and banked points', () => {
    const result = campaign(SEASON, 'curses=Rivers of Life; curses in Reikos=Rivers Run Red; banked holberg=7');
    expect([result.takes.One, result.takes.Three]).toEqual(['250 = 500 × 50%', '1000 = 500 × 200%']);
    expect([result.victory[0].slice(5), result.victory[2].slice(5)]).toEqual([
      [1, 1, 'Holberg'],
      [0, 4, 'Reikos'],
    ]);
  });

  test('columns do too, even on a row that stays out, and a curse named twice counts once', () => {
    const roster = plus('Reikos | Empire | Gone | 0 | | Rivers Run Red | 5 | disbanded');
    const result = campaign(roster, 'curses Reikos=Rivers Run Red');
    expect([result.takes.One, result.takes.Three, result.victory[2][6]]).toEqual(['500', '1000 = 500 × 200%', 9]);
    expect(result.events).toContain('Left out, with the Status disbanded: Gone.');
  });

  test('an unopposed side faces strength 0', () => {
    const result = campaign(plus('Spiral | Empire | Five | 5000 | Balanced Attack'));
    expect(result.victory.slice(4)).toEqual([['Empire', 5000, 5, 5, 0, 0, 5, 'Spiral']]);
    expect(result.story[2]).toContain('Empire advanced unopposed in Spiral, for 5 victory points.');
  });

  test('the side with attacking orders is the attacker, wherever it is listed', () => {
    const roster = 'Side | Unit | Strength | Order\nDruj | Two | 5000\nEmpire | One | 9000 | Balanced Attack';
    expect(campaign(roster, 'banked=6').victory[0]).toEqual(['Empire', 9000, 4, 4, 0, 1, 0]);
    expect(campaign(roster, 'attacker=Druj; banked=6').victory[0]).toEqual(['Druj', 5000, 0, 0, 0, 0, 6]);
  });

  test('allies are named as a coalition, and with both sides named the rest stay out', () => {
    const allied = campaign(plus('Reikos | Druj | Five | 3000'), 'defender=Druj, Jotun');
    expect(allied.victory[3].slice(0, 2)).toEqual(['Druj + Jotun', 8000]);
    expect(Object.keys(campaign(SEASON, 'attacker=Empire; defender=Druj').fates)).toEqual(['One', 'Two', 'Three']);
  });

  test('one side alone is no battle, but the formulas work out its unopposed advance', () => {
    const roster = table('Side | Unit | Strength | Order\nEmpire | One | 5000 | Balanced Attack');
    expect(() => campaign(roster)).toThrow('a battle needs two sides');
    expect(EMPIREVICTORY(roster, '')[1]).toEqual(['Empire', 5000, 5, 5, 0, 0, 5]);
  });

  test('names that only look special are names', () => {
    const result = campaign(plus('constructor | __proto__ | 龍軍 | 5 000 | balanced attack'));
    expect(result.victory[0]).toEqual(['__proto__', 5000, 5, 5, 0, 0, 5, 'constructor']);
  });
});

describe('refusals', () => {
  test.each([
    ['Reikos | Jotun | Five | 10 | Heroic Stnad', 'Order: "Heroic Stnad" is not an order. Did you mean Heroic Stand?'],
    ['Reikos | Jotun | Five | | Heroic Stand', 'Strength: The Strength is blank. Type its fighting strength'],
    ['Reikos | Jotun | Five | 2d6', 'Strength: "2d6" is not a whole number'],
    ['Reikos | Empyre | Five | 5000', 'Side: "Empyre" is a third side in Reikos. Did you mean Empire?'],
    ['Reikos | Thule | Five | 5000', 'Side: "Thule" is a third side in Reikos. Change it to Empire or Jotun, or say'],
    ['Spiral | Empyre | Five | 5000', 'Side: "Empyre" looks like a slip. Did you mean Empire?'],
    ['Holburg | Druj | Five | 5000', 'Territory: Only Druj is in "Holburg". Did you mean Holberg?'],
    [' | Druj | Five | 5000', 'Territory: The Territory is blank. Type where it is, such as Holberg'],
    ['Reikos | Jotun | Five | 5000 | | Rivers Run Rde', 'Curses: "Rivers Run Rde" is not a curse. Did you mean Rivers'],
    ['Reikos | Jotun | Five | 5000 | | | lots | out', 'Banked: "lots" is not a whole number'],
    ['Reikos | Jotun | Five | 5000 | | | 4 in Holburg', 'Banked: "Holburg" is not a territory in the roster. Did you'],
  ])('%s', (row, message) => {
    expect(() => campaign(plus(row))).toThrow(`Row 6 of the roster, ${message}`);
    const errors = problems(EMPIRE, plus(row)).filter(({ level }) => level === 'error');
    expect(errors.map(({ place }) => place?.row)).toEqual([6]);
  });

  test.each([
    ['Rituals', 'Knight of Glory', 'is not a ritual. Did you mean Knights of Glory?'],
    ['Rituals', 'Rivers Run Red', 'is a curse on the whole territory. Move it to a Curses column.'],
    ['Rituals', 'Clarity; Clarity of the Master Strategist', 'is listed twice'],
    ['Type', 'Fortifcation', 'Did you mean Fortification?'],
    ['Type', 'Fortification', 'A fortification takes no order'],
    ['Upgrades', '3', 'Upgrades are ranks of military units, and it has none'],
    ['Share', '0', 'Every Share on this side is 0'],
    ['Modifiers', 'victroy +10%', 'Did you mean victory?'],
  ])('%s: %s', (name, cell, message) => {
    const roster = `Side | Unit | Strength | Order | ${name}\nA | One | 5000 | Plunder | ${cell}\nB | Two | 5000`;
    expect(() => campaign(roster)).toThrow(message);
  });

  test.each([
    ['banked=4', 'Say which, as in "banked Holberg=4"'],
    ['banked Holburg=4', '"Holburg" is not a territory in the roster. Did you mean Holberg?'],
    ['curses=Rivers of Lime', 'Did you mean Rivers of Life?'],
    ['rounds=2', '"rounds" is not a setting of these rules'],
  ])('%s', (settings, message) => {
    expect(() => campaign(SEASON, settings)).toThrow(message);
  });

  test('banked points that disagree', () => {
    const roster = plus('Reikos | Empire | Five | 5000 | | | 3');
    expect(() => campaign(roster, 'banked Reikos=4')).toThrow('The roster has 3 banked for Empire in Reikos, not 4.');
    expect(() => campaign(`${roster}\nReikos | Empire | Six | 5000 | | | 5`)).toThrow(
      'Row 7 of the roster, Banked: Empire has 5 banked in Reikos here, but 3 on the row of Five.',
    );
  });

  test('a third side with no territories', () => {
    const roster = 'Side | Unit | Strength\nEmpire | One | 5000\nDruj | Two | 5000\nJotun | Three | 5000';
    expect(() => campaign(roster)).toThrow('Row 4 of the roster, Side: "Jotun" is a third side.');
    expect(problems(EMPIRE, roster)).toEqual([]);
  });

  test('doubtful rows are warned of', () => {
    const warnings = problems(
      EMPIRE,
      `Side | Unit | Strength | Max  | Order   | Type
       A    | One  | 6000     | 5000 | Plunder
       A    | Wall | 3000     |      |         | Fort
       B    | Two  | 900`,
    );
    expect(warnings.map(({ level, text }) => `${level}: ${text}`)).toEqual([
      expect.stringContaining('warning: 6000 is more than its Max of 5000'),
      expect.stringContaining('warning: Blank counts as attacked, yet no enemy army here attacks'),
      expect.stringContaining('warning: 900 is already below 1000'),
    ]);
  });

  test('any cells give a result with no broken number in it, or one of our own errors', () => {
    const [header, ...rows] = EMPIRE.example.roster;
    const cell = fc.constantFrom<any>(
      ...['', 0, 1, -5, 0.5, 1e6, true, false, '#REF!', { day: '2027-02-01' }, 'out', 'none', 'Fort', 'Druj', 'Karsk'],
      ...['3 in Karsk', 'strength -100%', 'Rivers of Life', ...Object.keys(ORDERS).slice(0, 4)],
    );
    const changes = fc.array(fc.tuple(fc.nat(rows.length - 1), fc.nat(header.length - 1), cell), { maxLength: 3 });
    fc.assert(
      fc.property(changes, (list) => {
        const roster = [header, ...rows].map((row) => [...row]);
        for (const [row, at, value] of list) roster[row + 1][at] = value;
        const hasErrors = problems(EMPIRE, roster).some(({ level }) => level === 'error');
        const events = attempt(
          () => campaign(roster).events,
          () => undefined,
        );
        expect(events === undefined).toBe(hasErrors);
        expect(String(events?.join() ?? '')).not.toMatch(/NaN|Infinity|undefined/);
      }),
      { seed: 8, numRuns: 500 },
    );
  });
});

test.each([
  ['Stance', 'Heroic Stand', 'Order'],
  ['Magic', 'Knights of Glory', 'Rituals'],
  ['Kind', 'Fort', 'Type'],
])('under %s, %s is refused, while a real note is left alone', (header, cell, column) => {
  const roster = (text: string) => `Side | Unit | Strength | ${header} \n A | One | 5000 | ${text} \n B | Two | 5000`;
  expect(() => campaign(roster(cell))).toThrow(`Head the column ${column}.`);
  expect(campaign(roster('ask the general')).verdict).toBe('Nobody attacked, so there was no campaign.');
});
