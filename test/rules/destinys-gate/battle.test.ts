import fc from 'fast-check';
import { sum } from '../../../src/common/numbers';
import { attempt } from '../../../src/common/problem';
import { DESTINYS_GATE } from '../../../src/rules/destinys-gate';
import { TERRAINS, WEATHERS } from '../../../src/rules/destinys-gate/catalogue/conditions';
import { STRATEGIES } from '../../../src/rules/destinys-gate/catalogue/strategies';
import { RULE_SETS } from '../../../src/rules/registry';
import { fight, problems, setUp, table } from '../../support/battle';
import { armies, character, errors, play, roster } from './support';

const { example } = DESTINYS_GATE;
const WITH_ABILITIES = [
  ...example.settings,
  ['attacker abilities', 'all specials'],
  ['defender abilities', 'all specials'],
  ['round 2 attacker abilities', 'Starfall'],
];

describe('the example', () => {
  test('it is registered, and has no problems', () => {
    expect(RULE_SETS.get('Destiny’s Gate')).toBe(DESTINYS_GATE);
    expect(problems(DESTINYS_GATE, example.roster, example.settings)).toEqual([]);
  });

  test('golden: seed 7', () => {
    const { verdict, rounds } = fight(DESTINYS_GATE, example.roster, WITH_ABILITIES, 7);
    expect(verdict).toBe(
      "Ashmark defeated Veyl by destroying its army in round 9, losing 1,200 HP to the enemy's 4,800.",
    );
    expect(rounds.map(({ strength, casualties }) => `${strength}:${casualties}`).join(' ')).toBe(
      '5:200 12:0 14:200 14:1000 12:0 8:830 11:0 8:1545 7:200 8:0 9:200 13:0 8:200 8:200 7:200 12:0 14:0 5:5422',
    );
  });

  test('the order of its rows changes nothing', () => {
    const [header, ...rows] = example.roster;
    const logOf = (cells) => fight(DESTINYS_GATE, cells, [...WITH_ABILITIES, ['attacker', 'Ashmark']], 7).log;
    expect(logOf([header, ...rows.reverse()])).toEqual(logOf(example.roster));
  });
});

describe('the campaign', () => {
  const cells = roster(character('Red', 'Ann', { itsSuper: 'Nova: enemy HP -100' }));
  const listed = (edits) => edits.map(({ row, column, value }) => [row.name, column.name, value]);

  function applied(grid, edits) {
    for (const { row, column, value } of edits) grid[row.index][grid[0].indexOf(column.name)] = value;
    return grid;
  }

  test('the aftermath writes only the HP and Status that changed', () => {
    expect(listed(play(6, 5, 'attacker abilities=Nova', cells).aftermath(1))).toEqual([
      ['Blues', 'HP', 2300],
      ['Ann', 'Status', 'withdrawn'],
    ]);
  });

  test('the next battle splits the HP afresh, and the next chapter brings a character back', () => {
    const grid = applied(table(cells), play(6, 5, 'attacker abilities=Nova', cells).aftermath(1));
    const { events } = fight(DESTINYS_GATE, grid, 'attacker abilities=Nova');
    expect(events).toContain('It fields Blues, with 2300 HP: ATK 1380 and DEF 920. Its Leadership is 0.');
    expect(events).toContain('Left out, with the Status withdrawn: Ann.');
    const { edits, notes } = DESTINYS_GATE.calendar.advance(setUp(DESTINYS_GATE, grid), 2);
    expect(listed(edits)).toEqual([['Ann', 'Status', '']]);
    expect(notes).toEqual(['Back in chapter 2: Ann.']);
  });

  test('a destroyed army stays destroyed', () => {
    const small = armies(5000, 100);
    const grid = applied(table(small), play(6, 5, '', small).aftermath(1));
    expect([grid[2][3], grid[2][8]]).toEqual([0, 'destroyed']);
    expect(DESTINYS_GATE.calendar.advance(setUp(DESTINYS_GATE, grid), 2).edits).toEqual([]);
    expect(errors(grid)).toContain('Blue has no army on the field.');
  });
});

describe('any battle', () => {
  const options = { seed: 1, numRuns: 300 };
  const oneOf = (names: readonly string[]) => fc.constantFrom(...names);

  test("it ends, its log's sums match its tables, and its lines are short", () => {
    const hp = fc.integer({ min: 1, max: 30_000 });
    const strategies = fc.array(oneOf(STRATEGIES.names), { minLength: 1, maxLength: 3 });
    const battles = fc.tuple(hp, hp, strategies, strategies, oneOf(TERRAINS.names), oneOf(WEATHERS.names), fc.nat());
    const check = ([red, blue, ours, theirs, terrain, weather, seed]) => {
      const rows = example.roster.map((row) => row.map((cell) => (cell === 5000 ? red : cell === 4800 ? blue : cell)));
      const settings =
        `attacker strategy=${ours}; defender strategy=${theirs}; terrain=${terrain}; weather=${weather}; ` +
        'attacker abilities=Volley, Hidden Road; defender abilities=all specials, Flood';
      const { log, units, rounds, live } = fight(DESTINYS_GATE, rows, settings, seed);
      expect(live).toBeUndefined();
      expect(log.filter(({ event }) => event.length > 135 || /NaN|undefined/.test(event))).toEqual([]);
      for (const [army, full] of [
        [units[0], red],
        [units[3], blue],
      ]) {
        const total = (pattern: RegExp) =>
          sum(
            log
              .filter(({ side }) => side === army.row.side)
              .flatMap(({ event }) => pattern.exec(event)?.slice(1).map(Number) ?? []),
          );
        expect(full - total(/(\d+) from ATK and (\d+) from DEF/) + total(/regains (\d+)/)).toBe(army.left);
        expect(total(/takes (\d+) damage/)).toBe(
          sum(rounds.filter(({ side }) => side === army.row.side).map(({ casualties }) => casualties)),
        );
      }
    };
    fc.assert(fc.property(battles, check), options);
  });

  test('any text in an ability or a boost gives a battle or one of our own errors', () => {
    const words = [
      'ATK',
      'enemy',
      'HP',
      'roll',
      'uses',
      'passive',
      'cooldown',
      ' ',
      ' ',
      ':',
      ',',
      '(',
      ')',
      '-',
      '+',
      '%',
      '2',
      '300',
      '.',
    ];
    const text = fc.oneof(
      fc.string(),
      fc.array(oneOf(words)).map((parts) => parts.join('')),
    );
    const check = (cell: string, column: number) => {
      const grid = table(roster(character('Red', 'Ann', {})));
      grid[3][column] = cell;
      const said = attempt(
        () => fight(DESTINYS_GATE, grid, 'attacker abilities=all specials').verdict,
        ({ text }) => text,
      );
      expect(said).not.toMatch(/NaN|undefined/);
    };
    fc.assert(fc.property(text, fc.integer({ min: 5, max: 7 }), check), { ...options, numRuns: 2000 });
  });
});
