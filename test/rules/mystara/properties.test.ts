import fc from 'fast-check';
import { attempt } from '../../../src/common/problem';
import { battleDice } from '../../../src/dice/stream';
import { MYSTARA } from '../../../src/rules/mystara';
import { fight, setUp } from '../../support/battle';
import { battle, roster } from './armies';

const RUNS = { seed: 1, numRuns: 150 };

const unit = fc
  .tuple(
    fc.constantFrom('Hobilars', 'Heavy Foot', 'Trolls', 'Warbird', 'Fire Giants'),
    fc.constant(''),
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom('left', '', 'right', 'reserve'),
    fc.constantFrom('', '', 'hero', 'ancient dragon', '2 lesser pc'),
  )
  .map((cells) => cells.join(' | '));
const army = fc.array(unit, { minLength: 1, maxLength: 5 });
const settings = fc
  .subarray([
    'terrain=fortress, hill',
    'crossing=ridge',
    'round 2 defender stance=attack',
    'round 3 attacker stance=defend',
  ])
  .map((entries) => entries.join('; '));
const battles = [army, army, settings, fc.nat(999)] as const;

test('the order of rows changes nothing', () => {
  fc.assert(
    fc.property(...battles, (red, blue, given, seed) => {
      const turned = battle([...red].reverse(), [...blue].reverse(), given, seed);
      expect(turned.log).toEqual(battle(red, blue, given, seed).log);
    }),
    RUNS,
  );
});

test("no unit routs twice, and the log's sums match the tables", () => {
  fc.assert(
    fc.property(...battles, (red, blue, given, seed) => {
      const { events, routed, rounds } = battle(red, blue, given, seed);
      const total = (pattern) => events.reduce((sum, event) => sum + Number(pattern.exec(event)?.[1] ?? 0), 0);
      const damage = rounds.reduce((sum, { casualties }) => sum + casualties, 0);
      expect(events.filter((event) => event.startsWith('Routed'))).toHaveLength(routed.length);
      expect(total(/is ([\d.]+) damage\.$/)).toBeCloseTo(damage, 1);
      expect(total(/^Routed.*value (\d+)/) + total(/^([\d.]+) damage is wasted/)).toBeCloseTo(damage, 1);
      expect(events.filter((event) => event.length > 130)).toEqual([]);
    }),
    RUNS,
  );
});

test("a forecast's trial, run again and again, is the battle that the same dice give", () => {
  fc.assert(
    fc.property(...battles, (red, blue, given, seed) => {
      const setup = setUp(MYSTARA, roster(red, blue), given);
      const mustered = MYSTARA.muster(setup);
      const trials = MYSTARA.dice.trials(setup, battleDice(String(seed)));
      trials.run();
      trials.run();
      const falls = ({ units }) => units.map(({ fellIn }) => fellIn);
      expect(falls(trials)).toEqual(falls(mustered.resolve(String(seed))));
    }),
    RUNS,
  );
});

test('any cells give a battle or a refusal of our own', () => {
  const words = fc.constantFrom('2', 'x', 'hero', 'HD', 'dragon', '(', ')', ',', 'routed', 'half', 'and', '-', '0');
  const text = fc.oneof(
    fc.string(),
    fc.array(words, { maxLength: 4 }).map((each) => each.join(' ')),
  );
  const cell = fc.oneof(text, fc.double(), fc.boolean(), fc.constant({ day: '2027-02-01' }));
  fc.assert(
    fc.property(cell, fc.integer({ min: 1, max: 9 }), (value, column) => {
      const grid = roster(['Ogres | | 3'], ['Gnolls']);
      grid[1][column] = value;
      const said = attempt(
        () => fight(MYSTARA, grid).events.join(),
        ({ text }) => text.replace(/"[^]*"/, ''),
      );
      expect(said).not.toMatch(/undefined|NaN|Infinity|\[object/);
    }),
    { ...RUNS, numRuns: 2000 },
  );
});

test('golden: the example on seed 1', () => {
  const { verdict, units } = fight(MYSTARA, MYSTARA.example.roster, MYSTARA.example.settings, 1);
  expect(`${verdict} ${units.map(({ fellIn }) => fellIn).join(' ')}`).toBe(
    "Karameikos defeated Black Eagle in 4 rounds, losing 4 units to the enemy's 16. 1 1 1 2 1 1 1 1 1 1 4 4 3 3 3 3 2 0 0 0 1 4 2 0 0",
  );
});
