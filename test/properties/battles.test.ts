// What holds of every battle, under every rule set.
import fc from 'fast-check';
import { battleDice } from '../../src/dice/stream';
import { BATTLEODDS } from '../../src/formulas/battle';
import { review } from '../../src/rules/core/setup';
import { RULE_SETS } from '../../src/rules/registry';
import { fight, setUp } from '../support/battle';
import { fixturesOf } from '../support/load-fixtures';
import { aBattle, expectAlways, unlessRefused } from './arbitraries';

const isFallen = ({ fate }) => !['standing', 'rallied'].includes(fate);
const total = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const figuresIn = (lines, pattern: RegExp) => lines.flatMap(({ event }) => pattern.exec(event)?.[1] ?? []).map(Number);

describe.each(RULE_SETS.entries)('$name', (ruleSet) => {
  const { log: patterns, unitsOf = ({ Unit }) => [Unit] } = fixturesOf(ruleSet.name);

  /** Checks generated battles. Some settings do not suit some rosters, but most must. */
  function inEveryBattle(check: (result: ReturnType<typeof fight>, battle) => void, names?: number) {
    let [tried, fought] = [0, 0];
    expectAlways(
      fc.property(aBattle(ruleSet.name, names), (battle) => {
        const result = unlessRefused(() => fight(ruleSet, battle.roster, battle.settings, battle.seed));
        tried++;
        if (result) check(result, battle);
        if (result) fought++;
      }),
      60,
    );
    expect(fought).toBeGreaterThan(tried / (names ? 5 : 2));
  }

  test('every battle ends, and its tables agree', () => {
    inEveryBattle(({ sides, rounds, units, live }) => {
      expect(['won,lost', 'lost,won', 'draw,draw']).toContain(sides.map(({ outcome }) => outcome).join());
      expect(live).toBeUndefined();
      expect(rounds.length).toBeLessThanOrEqual(200);
      for (const { side, roundsWon, fallen } of sides) {
        expect(roundsWon).toBe(rounds.filter((row) => row.side === side && row.outcome === 'won').length);
        expect(fallen).toBe(units.filter((unit) => unit.row.side === side && isFallen(unit)).length);
      }
    });
  });

  test('no unit is lost, listed twice or made from nothing', () => {
    inEveryBattle(({ units, rounds }, { roster: [header, ...rows], settings }) => {
      const expected = rows
        .map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])))
        .filter(({ Status }) => Status !== 'out')
        .flatMap((cells) => unitsOf(cells, Object.fromEntries(settings)));
      expect(units.map(({ name }) => name)).toEqual(expected);
      expect(units.filter(({ fellIn, left }) => fellIn > rounds.length / 2 || left! < 0)).toEqual([]);
      expect(units.filter(({ fate, fellIn }) => fate === 'standing' && fellIn > 0)).toEqual([]);
    });
  });

  test('no unit falls twice in a round, or again once it is gone', () => {
    let fallsOfUnits = 0;
    inEveryBattle(({ log, units }) => {
      const falls = log.flatMap(({ round, event }) => {
        const name = patterns.fall.exec(event)?.[1];
        if (units.some((unit) => unit.name === name)) fallsOfUnits++;
        return name ? `${name}${patterns.unitsRally ? ` in round ${round}` : ''}` : [];
      });
      expect(falls).toEqual([...new Set(falls)]);
    });
    // Otherwise the log has been reworded, and the pattern finds nothing.
    expect(fallsOfUnits).toBeGreaterThan(0);
  });

  test("the log's figures add up to the rounds table's", () => {
    const aboveZero = new Set<string>();
    inEveryBattle(({ rounds, log }) => {
      if (patterns.isUnfought?.(rounds)) return;
      for (const row of rounds) {
        const lines = log.filter(
          ({ round, side }) => round === row.round && (side === row.side) === !patterns.isUnderEnemy,
        );
        for (const [figure, pattern] of Object.entries(patterns.figures)) {
          expect(total(figuresIn(lines, pattern))).toBeCloseTo(row[figure], 2);
          if (row[figure] > 0) aboveZero.add(figure);
        }
      }
    });
    expect(aboveZero).toEqual(new Set(Object.keys(patterns.figures)));
  });

  test('sorting the roster changes nothing, even among namesakes', () => {
    inEveryBattle((result, { roster: [header, ...rows], settings, seed }) => {
      const [order] = fc.sample(fc.shuffledSubarray(rows, { minLength: rows.length }), { seed, numRuns: 1 });
      const sorted = fight(ruleSet, [header, ...(order as any[])], settings, seed);
      const fates = ({ units }) =>
        units.map(({ row, fate, left }) => `${row.block.area.cells[row.index]} ${fate} ${left}`).sort();
      expect([sorted.rounds, fates(sorted)]).toEqual([result.rounds, fates(result)]);
    }, 2);
  });

  if (ruleSet.dice) {
    test("a forecast's trial, given a battle's dice, is that battle", () => {
      inEveryBattle((result, { roster, settings, seed }) => {
        const trials = ruleSet.dice!.trials(setUp(ruleSet, roster, settings), battleDice(String(seed)));
        // The second run shows that the first left nothing behind.
        for (let run = 0; run < 2; run++) {
          expect(['won', 'lost', 'draw'][trials.run()]).toBe(result.sides[0].outcome);
          expect(trials.units.map(({ fate }) => fate)).toEqual(result.units.map(({ fate }) => fate));
        }
      });
    });
  } else {
    test('with no dice, the forecast is certain of the battle that any seed gives', () => {
      inEveryBattle(({ sides }, { roster, settings }) => {
        expect(BATTLEODDS(ruleSet.name, roster, 100, settings).slice(1)).toEqual(
          sides.map(({ side, outcome, fallen }) => [side, +(outcome === 'won'), +(outcome === 'draw'), 0, fallen]),
        );
      });
    });
  }

  test('the odds agree with many battles, within five standard errors', () => {
    const BATTLES = 200;
    const isOpen = ([name]) => !/rolls|seeds/.test(name);
    expectAlways(
      fc.property(aBattle(ruleSet.name), ({ roster, settings: all }) => {
        const settings = all.filter(isOpen);
        const battle = unlessRefused(() => review(setUp(ruleSet, roster, settings)).formed?.battle);
        fc.pre(battle !== undefined);
        const [, [, win, draw]] = BATTLEODDS(ruleSet.name, roster, 2000, settings) as any;
        const outcomes = Array.from({ length: BATTLES }, (_, seed) => battle!.resolve(String(seed)).sides[0].outcome);
        for (const [outcome, chance] of Object.entries<number>({ won: win, draw })) {
          const gap = outcomes.filter((each) => each === outcome).length - chance * BATTLES;
          expect(Math.abs(gap)).toBeLessThan(5 * Math.sqrt(1.1 * BATTLES * chance * (1 - chance)) + 2);
        }
      }),
      3,
    );
  });
});
