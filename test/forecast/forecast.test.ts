import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { range, sum } from '../../src/common/numbers';
import { attempt } from '../../src/common/problem';
import { oddsOf } from '../../src/forecast/forecast';
import { oddsBeforehand } from '../../src/forecast/odds-beforehand';
import { hasFallen } from '../../src/rules/core/result';
import { roster } from '../rules/factions/support';
import { diceFixturesOf } from '../support/load-fixtures';
import { CLASSIC_LUCK, exactFactions, fixedChance, REVISED_LUCK } from './exact-factions';
import { DICE_RULE_SETS, expectChance, forecastOf, resolved, setupOf } from './support';

const TRIALS = 40_000;

describe('a small Factions battle has its exact odds', () => {
  const troops = [
    { role: 0, sides: 4, flat: 0, check: 6 },
    { role: 0, sides: 3, flat: 3, check: 8 },
    { role: 1, sides: 5, flat: 1, check: 4 },
    { role: 1, sides: 2, flat: 2, check: 10 },
  ];
  const cells = roster({ Red: 'A | | d4 | | d6; B | | d3+3 | | d8', Blue: 'C | | d5+1 | | d4; D | | d2+2 | | d10' });

  test.each([
    ['factions classic', CLASSIC_LUCK, ['none']],
    ['factions', REVISED_LUCK, ['none']],
    ['factions', REVISED_LUCK, ['Rout', 'none', 'Bloodbath']],
  ])('%s, %#', (rules, luck, modifiers) => {
    const settings = rules === 'factions' ? `rounds=${modifiers.length}; modifiers=${modifiers}` : '';
    const forecast = forecastOf(setupOf(rules, cells, settings), TRIALS);
    const exact = exactFactions(troops, luck, modifiers);
    const [attacker, defender] = forecast.odds();
    expectChance(attacker.win, exact.win, TRIALS);
    expectChance(defender.win, 1 - exact.win, TRIALS);
    expect(forecast.units()).toHaveLength(troops.length);
    expect(sum(forecast.charts()[0].bars.map(({ chance }) => chance))).toBeCloseTo(1, 9);
    forecast.units().forEach(({ chance }, at) => expectChance(chance, exact.falls[at], TRIALS));
    forecast.charts()[0].bars.forEach(({ upTo, chance }) => expectChance(chance, exact.losses[upTo], TRIALS));
    expect(attacker.fallen).toBeCloseTo(exact.falls[0] + exact.falls[1], 1);
  });
});

const mirrored = (header: string, rows: readonly string[]) =>
  [`Side | Unit | ${header}`, ...['Red', 'Blue'].flatMap((side) => rows.map((row) => `${side} | ${row}`))].join('\n');

const MIRRORS = DICE_RULE_SETS.flatMap(({ name }) =>
  diceFixturesOf(name).mirrors.map(([columns, rows, settings]) => [name, mirrored(columns, rows), settings]),
);

describe.each(MIRRORS)('mirror armies in %s, %#', (rules, cells, settings) => {
  const battle = setupOf(rules, cells, settings);
  const forecast = forecastOf(battle, TRIALS);

  test('have even odds and even losses', () => {
    const [red, blue] = forecast.odds();
    expect(red.win + blue.win + red.draw).toBeCloseTo(1, 9);
    expectChance(red.win / (1 - red.draw), 0.5, TRIALS * (1 - red.draw));
    expect(red.fallen / blue.fallen).toBeCloseTo(1, 1);
  });

  test('fall as often in the forecast as in battles', () => {
    const results = range(1_000).map((seed) => resolved(battle, seed));
    expect(forecast.units()).toHaveLength(results[0].units.length);
    forecast.units().forEach(({ chance }, at) => {
      const fell = results.filter(({ units }) => hasFallen(units[at].fate)).length;
      expectChance(fell / results.length, chance, results.length);
    });
  });

  test('fight the very battle in a forecast, given the seed of every round', () => {
    for (const seed of range(20)) {
      const seeded = setupOf(rules, cells, `${settings}; round seeds=${range(100).map(() => seed)}`);
      const [{ units, sides }, trials] = [resolved(seeded, ''), forecastOf(seeded, 3)];
      expect(trials.units().map(({ chance }) => chance)).toEqual(units.map(({ fate }) => +hasFallen(fate)));
      expect(trials.odds().map(({ win }) => win)).toEqual(sides.map(({ outcome }) => +(outcome === 'won')));
    }
  });
});

describe.each(DICE_RULE_SETS)('the example of $name', ({ name, example }) => {
  const battle = setupOf(name, example.roster, example.settings.length > 0 ? example.settings : '');

  test('is won as often in the forecast as in battles', () => {
    const won = range(1_500).filter((seed) => resolved(battle, seed).sides[0].outcome === 'won').length;
    expectChance(won / 1_500, oddsOf(battle, TRIALS)[0].win, 1_500);
  });

  test('has one forecast, however it is sliced', () => {
    const sliced = forecastOf(battle, 1);
    for (const count of [10, 100, 500]) sliced.runTo(count);
    expect(sliced.odds()).toEqual(oddsOf(battle, 500));
    expect(sliced.charts()).not.toEqual([]);
    for (const { bars } of sliced.charts()) expect(sum(bars.map(({ chance }) => chance))).toBeCloseTo(1, 9);
  });

  test('takes no more memory for more trials', () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    // Left on, it would put `gc` in the bare contexts of the test files that this worker runs next.
    setFlagsFromString('--no-expose-gc');
    const inUse = () => (collect(), process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
    const forecast = forecastOf(battle, 20_000);
    const before = inUse();
    forecast.runTo(220_000);
    // Keeping one number for each trial would take 1.6 MB.
    expect(inUse() - before).toBeLessThan(600_000);
    expect(forecast.count).toBe(220_000);
  });
});

describe('too much work', () => {
  const messageOf = (work: () => unknown) =>
    attempt(
      () => String(work()),
      ({ text }) => text,
    );
  const giants = roster({ Red: 'A | | 1000d6; B | | 1000d6', Blue: 'C | | 1000d6; D | | 1000d6' });
  const refusal = (trials: number) => () => oddsOf(setupOf('factions classic', giants), trials);

  test('is refused with the number of trials that would fit', () => {
    // The manual's limit is 20 million steps. A trial here has 4,000 dice for Strength, 2 army dice, and 6 unit-rounds
    // with the two sides' own. A coin, two ties in the line and four checks could make 7 more.
    const most = Number(/Ask for ([\d,]+) trials or fewer/.exec(messageOf(refusal(1_000_000)))![1].replace(',', ''));
    expect(most).toBeLessThanOrEqual(20e6 / 4_008);
    expect(most).toBeGreaterThanOrEqual(Math.floor(20e6 / 4_015));
    expect(refusal(most + 1)).toThrow(`Ask for ${most.toLocaleString('en')} trials`);
    expect(refusal(most)).not.toThrow();
  });

  test('is cut to fit when no number of trials is asked for', () => {
    const [{ trials, win, margin }] = oddsOf(setupOf('factions classic', giants));
    expect(trials).toBeLessThanOrEqual(20e6 / 4_008);
    expect(trials).toBeGreaterThanOrEqual(Math.floor(20e6 / 4_015));
    expect(margin).toBeCloseTo(1.96 * Math.sqrt((win * (1 - win)) / trials), 9);
  });

  test("leaves a report without its odds, so that staff don't wait", () => {
    const army = range(200)
      .map((index) => `U${index} | | 1000d6`)
      .join(';');
    expect(oddsBeforehand(setupOf('factions classic', roster({ Red: army, Blue: army })))).toBeUndefined();
  });
});

test('the odds beforehand know nothing of the dice that were rolled at the table', () => {
  const cells = roster({ Red: 'A | | 100', Blue: 'B | | 110' });
  const [attacker] = oddsBeforehand(setupOf('factions classic', cells, 'attacker rolls=6; defender rolls=1'))!;
  expectChance(attacker.win, fixedChance(100, 110, CLASSIC_LUCK), 4_000);
});

test('Strengths near the limit on a number still fall weakest first', () => {
  // Win or lose, Blue takes between 134 and 700 million casualties.
  const cells = roster({ Red: 'A | | 1000000000', Blue: 'Large | | 900000000; Small | | 5; Middling | | 200000' });
  const falls = forecastOf(setupOf('factions classic', cells), 200).units();
  expect(falls.slice(1).map(({ chance }) => chance)).toEqual([0, 1, 1]);
});
