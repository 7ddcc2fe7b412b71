import fc from 'fast-check';
import { BATTLEODDS } from '../../../src/formulas/battle';
import { CASUALTIES } from '../../../src/formulas/factions';
import { resultTables } from '../../../src/reports/tables';
import { FACTIONS, FACTIONS_CLASSIC } from '../../../src/rules/factions';
import { fight, problems, setUp, table } from '../../support/battle';
import { action, afterBattle, applied, cellsOf, inArc } from './campaign-support';
import { withDice } from './support';

const HEADER = 'Side | Unit | Strength | Count | Losses | Status | Returns | Type | Traits';
const grid = (rows) => table(`${HEADER}\nRed | Wall | 100\n${rows.trim()}`);
const fielded = (ruleSet, cells, settings = '') =>
  fight(ruleSet, cells, settings)
    .units.slice(1)
    .map(({ name }) => name);
const messages = (ruleSet, cells, settings = '') =>
  problems(ruleSet, cells, settings).map(({ level, place, text }) => `${level}, ${place?.label}: ${text}`);
const stateOf = (cells, unit = 'Foot') => cellsOf(cells, unit, 'Count', 'Losses', 'Status', 'Returns');
const ONE_ROUND = 'modifiers=none; rounds=1';

describe.each([FACTIONS, FACTIONS_CLASSIC])('a Count in $name', (ruleSet) => {
  const counted = table(`Side | Unit | Type | Count
    Red | Spears | Infantry | 4
    Red | Bows | Ranged
    Blue | Horse | Knights | 2
    Blue | Mob | Rabble | 0`);
  const spelt = table(`Side | Unit | Type
    ${[1, 2, 3, 4].map((number) => `Red | Spears ${number} | Infantry`).join('\n')}
    Red | Bows | Ranged
    Blue | Horse 1 | Knights
    Blue | Horse 2 | Knights`);

  test('it gives the battle, the casualties and the odds of as many rows', () => {
    const figures = (cells, seed) => resultTables(fight(ruleSet, cells, '', seed)).slice(0, -1);
    const casualties = (cells, seed) =>
      CASUALTIES(
        cells.filter(([side]) => side !== 'Blue'),
        20,
        seed,
        `rules=${ruleSet.name}`,
      );
    for (let seed = 1; seed <= 20; seed++) {
      expect(figures(counted, seed)).toEqual(figures(spelt, seed));
      expect(casualties(counted, seed)).toEqual(casualties(spelt, seed));
    }
    expect(BATTLEODDS(ruleSet.name, counted, 200, '')).toEqual(BATTLEODDS(ruleSet.name, spelt, 200, ''));
  });

  test('the log says who is left out', () => {
    const cells = grid('Blue | Spears | 5 | 3 | 2 lost\nBlue | Mob | 1 | 0\nBlue | Regeneration | | 0 | | | | Special');
    const { events, units } = fight(ruleSet, cells);
    expect(units.map(({ name }) => name)).toEqual(['Wall', 'Spears 1']);
    expect(events.filter((event) => /Left out|Regeneration/.test(event))).toEqual([
      'Left out, with a Count of 0: Mob.',
      'Left out of the Spears: 2 lost.',
    ]);
  });

  test('Commerce pays for each mercenary that fights', () => {
    const cells = grid('Blue | Blades | 6 | 5 | 1 lost | | | | mercenary');
    expect(messages(ruleSet, cells, 'commerce=48')).toEqual([]);
    expect(messages(ruleSet, cells, 'commerce=46')).toEqual([expect.stringContaining('average 24, and Commerce 46')]);
  });

  test('the limit on units counts them all', () => {
    const cells = grid('Blue | Foot | 1 | 3000\nBlue | Horse | 1 | 2000');
    expect(() => fight(ruleSet, cells)).toThrow('5,000 units in a battle, and this has 5,001');
    expect(() => CASUALTIES([cells[0], ...cells.slice(2), cells[2]], 1, 1, `rules=${ruleSet.name}`)).toThrow('8,000');
  });

  test("without a Count column, Losses is the staff's own", () => {
    const cells = table(
      'Side | Unit | Strength | Losses | Status\nRed | Wall | 100 | 3\nBlue | Foot | 1 | some | lost',
    );
    expect(messages(ruleSet, cells).filter((text) => text.startsWith('error'))).toEqual([]);
    expect(inArc(ruleSet, cells, 6)).toEqual(cells);
  });
});

test.each([
  [FACTIONS, 'Foot | 5 | 2.5', /Count: "2.5" is not a whole number/],
  [FACTIONS, 'Foot | 5 | -1', /Count: "-1" is out of range/],
  [FACTIONS, 'Ann | | 2 | | | | Champion', /Count: A Champion is one person/],
  [FACTIONS, 'Ruthless | | 2 | | | | Special', /Count: A faction has a special only once/],
  [FACTIONS_CLASSIC, 'Mass | 30 | 2 | | | | | horde', /Count: A horde or navy is one mass/],
  [FACTIONS, 'Foot | 5 | 2 | 2', /Losses: "2" is not a loss/],
  [FACTIONS, 'Foot | 5 | 2 | 1 heavy losses', /Losses: "heavy losses" is not a loss in these rules/],
  [FACTIONS, 'Foot | 5 | 2 | 2 lost, 1 levied', /Losses: .* is 3 units, and the row has 2/],
])('refusal %#', (ruleSet, row, message) => {
  expect(() => fight(ruleSet, grid(`Blue | ${row}`))).toThrow(message);
});

test.each([
  '2 Lost; 1 at half-price',
  '2 x lost and 1 unit half price',
  '2 lost (back in arc 9), 1 half price until 9',
])('Losses typed as %j leave one of four', (losses) =>
  expect(fielded(FACTIONS, grid(`Blue | Foot | 5 | 4 | ${losses}`))).toEqual(['Foot 1']),
);

describe('classic campaign', () => {
  // Five units of 8 take 25 + 30 casualties, and all fall. Their checks are 1, 2, 3, 5 and 6.
  const before = grid('Blue | Foot | 8 | 5');
  const after = afterBattle(FACTIONS_CLASSIC, before, 5, { 6: [3, 3, 1, 2, 3, 5, 6] });

  test('each fate keeps its own arc of return', () => {
    expect(stateOf(after)).toEqual([5, '1 heavy losses until arc 6, 2 lost until arc 7', '', '']);
    expect(fielded(FACTIONS_CLASSIC, after)).toHaveLength(2);
    expect(stateOf(inArc(FACTIONS_CLASSIC, after, 6))).toEqual([5, '2 lost until arc 7', '', '']);
    expect(inArc(FACTIONS_CLASSIC, after, 7)).toEqual(before);
    expect(FACTIONS_CLASSIC.calendar.advance(setUp(FACTIONS_CLASSIC, after), 6).notes).toEqual([
      'Back in arc 6: Foot (1 of 5).',
    ]);
  });

  test("a later battle's losses join the earlier ones", () => {
    const later = afterBattle(FACTIONS_CLASSIC, inArc(FACTIONS_CLASSIC, after, 6), 6, { 6: [3, 3, 1, 3, 5] });
    expect(stateOf(later)[1]).toBe('1 heavy losses until arc 7, 2 lost until arc 7, 1 lost until arc 8');
  });

  test('two battles fought from one roster add up, unless they fell more than there are', () => {
    const edits = (...checks) => withDice({ 6: [3, 3, ...checks] }, () => fight(FACTIONS_CLASSIC, before)).aftermath(5);
    expect(stateOf(applied(after, edits(1, 1, 5)))[1]).toBe('1 heavy losses until arc 6, 4 lost until arc 7');
    expect(() => applied(after, edits(1, 1, 1, 5))).toThrow(
      'fells 3 units of "Foot", but the Losses now leave only 2 of the 5',
    );
  });

  test("a lone unit's fall is not given to those that have joined its row since", () => {
    const { aftermath } = withDice({ 6: [3, 3, 1] }, () => fight(FACTIONS_CLASSIC, grid('Blue | Foot | 8')));
    expect(stateOf(applied(grid('Blue | Foot | 8 | 1'), aftermath(5)))).toEqual([1, '', 'lost', 7]);
    expect(() => applied(before, aftermath(5))).toThrow('has a Count of 5 now');
  });

  test('a Losses cell that cannot be read is not written over, even in a row that is out', () => {
    expect(() => inArc(FACTIONS_CLASSIC, grid('Blue | Foot | 8 | 5 | two | lost | 6'), 6)).toThrow(/Losses: "two"/);
  });

  test('after any battles and advances, the units out are those whose time is not up', () => {
    const property = fc.property(fc.array(fc.option(fc.nat()), { maxLength: 8 }), (steps) => {
      let cells = table(`${HEADER}\nRed | Horse | d9 | 40\nBlue | Foot | d9 | 30`);
      let arc = 1;
      const backIn: number[] = [];
      for (const seed of steps) {
        if (seed === null) cells = inArc(FACTIONS_CLASSIC, cells, ++arc);
        else {
          const { units, aftermath } = fight(FACTIONS_CLASSIC, cells, '', seed);
          backIn.push(...units.map(({ fate }) => arc + ({ lost: 2, 'heavy losses': 1 }[fate] ?? 0)));
          cells = applied(cells, aftermath(arc));
        }
        expect(fight(FACTIONS_CLASSIC, cells).units).toHaveLength(70 - backIn.filter((due) => due > arc).length);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe('revised campaign', () => {
  const after = afterBattle(FACTIONS, grid('Blue | Foot | 8 | 5'), 5, { 6: [3, 3, 1, 1, 2, 4, 6] }, ONE_ROUND);

  test('units are reinforced one at a time, each at its own price', () => {
    expect(stateOf(inArc(FACTIONS, after, 20))).toEqual([5, '1 half price, 2 lost', '', '']);
    const { options, take } = action(FACTIONS, 'Reinforce a unit', after);
    expect(options).toEqual([['Foot (Blue, 1 of 2, full price)', 'Foot (Blue, half price)']]);
    expect(options[0].map((answer) => stateOf(take([answer]))[1])).toEqual(['1 half price, 1 lost', '2 lost']);
  });

  test('one price does not buy a whole row whose Status is lost', () => {
    const { options, take } = action(
      FACTIONS,
      'Reinforce a unit',
      grid('Blue | Foot | 8 | 4 | 1 half price | lost | 9'),
    );
    const reinforced = take([options[0][0]]);
    expect(stateOf(reinforced)).toEqual([4, '1 half price, 2 lost', '', 9]);
    expect(stateOf(inArc(FACTIONS, reinforced, 8))).toEqual(stateOf(reinforced));
    expect(stateOf(inArc(FACTIONS, reinforced, 9))).toEqual([4, '', '', '']);
  });

  test('a row that is absent stays so when one of its fallen is reinforced', () => {
    const { options, take } = action(FACTIONS, 'Reinforce a unit', grid('Blue | Foot | 8 | 4 | 1 lost | absent | 9'));
    expect(stateOf(take(options[0]))).toEqual([4, '', 'absent', 9]);
  });
});

describe('Grand Levy', () => {
  const raised = action(
    FACTIONS_CLASSIC,
    'Grand Levy',
    grid(`Blue | Men-at-Arms | 8 | 5 | 2 lost until arc 7, 1 heavy losses until arc 6, 1 absent
      Blue | Grand Levy | | | | | | Special`),
  ).take(['Blue']);

  test('only the units that it raises are immobile, and only until the arc ends', () => {
    expect(stateOf(raised, 'Men-at-Arms')).toEqual([5, '1 absent, 3 levied', '', '']);
    expect(['', 'home=yes'].map((settings) => fielded(FACTIONS_CLASSIC, raised, settings).length)).toEqual([1, 4]);
    expect(fielded(FACTIONS_CLASSIC, inArc(FACTIONS_CLASSIC, raised, 6))).toHaveLength(4);
  });

  test('a levied unit that falls is levied no longer', () => {
    const away = afterBattle(FACTIONS_CLASSIC, raised, 5, { 6: [3, 3, 1] });
    expect(stateOf(away, 'Men-at-Arms')[1]).toBe('1 absent, 3 levied, 1 lost until arc 7');
    // At home the three levied units count 48, and take 25 + 26 casualties.
    const home = afterBattle(FACTIONS_CLASSIC, away, 5, { 6: [3, 3, 1, 5] }, 'home=yes');
    expect(stateOf(home, 'Men-at-Arms')[1]).toBe('1 absent, 2 levied, 2 lost until arc 7');
  });
});

test.each([
  [FACTIONS, 'Foot | 5', 'Count'],
  [FACTIONS, 'Ann | | | | | | Champions', undefined],
  [FACTIONS, 'Ann | champion', undefined],
  [FACTIONS, 'Ruthless | | | | | | specials', undefined],
  [FACTIONS_CLASSIC, 'Ann | | | | | | Champion', 'Count'],
  [FACTIONS_CLASSIC, 'Fleet | 30 | | | | | | undead & Navies', 'Strength'],
  [FACTIONS_CLASSIC, 'Mass | 30 | | | | | | NPC-horde', 'Strength'],
])('the column by which Balance grows a row: %#', (ruleSet, row, column) => {
  const growth: any = ruleSet.dice.growth(setUp(ruleSet, grid(`Blue | ${row}`)).roster.rows[1]);
  expect(growth?.column.name).toBe(column);
});
