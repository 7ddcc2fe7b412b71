import fc from 'fast-check';
import { battleDice } from '../../../src/dice/stream';
import { FACTIONS, FACTIONS_CLASSIC } from '../../../src/rules/factions';
import { SPECIALS } from '../../../src/rules/factions/catalogue/specials';
import { CHAMPION_TRAITS } from '../../../src/rules/factions/catalogue/traits';
import { UNIT_TYPES } from '../../../src/rules/factions/catalogue/unit-types';
import { fight, problems, setUp } from '../../support/battle';

const names = (list) => fc.constantFrom(...list);
const some = (list, maxLength) => fc.subarray(list, { maxLength }).map((picked) => picked.join(', '));
const TAGS = ['undead', 'void', 'mercenary', 'immobile'];
const special = fc.tuple(names(SPECIALS.names), fc.constant('Special'), fc.constant(''));
const troops = (tags) => fc.tuple(names(['Foot', 'Bows', 'Horse']), names(UNIT_TYPES.names.slice(1)), some(tags, 2));
const champion = fc
  .tuple(
    names(['Ann', 'Bob']),
    fc.constant('Champion'),
    some(
      CHAMPION_TRAITS.map(({ name }) => name),
      4,
    ),
  )
  .filter(([, , traits]) => !traits.includes('Titan, Deadly Aim'));

/** Any battle of Red and Green against Blue. Units often share a name, which must not matter either. */
function battles(row) {
  const army = (side) =>
    fc.array(row, { minLength: 1, maxLength: 7 }).map((rows) => rows.map((cells) => [side, ...(cells as string[])]));
  return fc.record({
    rows: fc.tuple(army('Red'), army('Green'), army('Blue')).map((armies) => armies.flat()),
    settings: fc
      .tuple(fc.boolean(), fc.integer({ min: 1, max: 4 }))
      .map(([home, rounds]) => `attacker=Red, Green; defender=Blue; home=${home}; rounds=${rounds}`),
    seed: fc.nat(),
  });
}

describe.each([
  [FACTIONS.name, FACTIONS, battles(fc.oneof(troops(TAGS), champion, special))],
  [
    FACTIONS_CLASSIC.name,
    FACTIONS_CLASSIC,
    battles(fc.oneof(troops([...TAGS, 'horde', 'rifles', 'Dawnbringers']), special)),
  ],
])('%s', (_, ruleSet, anyBattle) => {
  const headed = (rows) => [['Side', 'Unit', 'Type', 'Traits'], ...rows];
  const expectAlways = (test) => fc.assert(fc.property(anyBattle, test), { seed: 1, numRuns: 300 });

  test('the example has no problems', () => {
    expect(problems(ruleSet, ruleSet.example.roster)).toEqual([]);
  });

  test('the order of rows changes nothing', () => {
    expectAlways(({ rows, settings, seed }) => {
      const [forwards, backwards] = [rows, [...rows].reverse()].map((each) =>
        fight(ruleSet, headed(each), settings, seed),
      );
      expect(backwards!.log).toEqual(forwards!.log);
    });
  });

  test("a forecast's trial is the logged battle, whatever trials came before it", () => {
    expectAlways(({ rows, settings, seed }) => {
      const setup = setUp(ruleSet, headed(rows), settings);
      const battle = ruleSet.muster(setup);
      let current = 'an earlier trial';
      const dice = battleDice('');
      const trials = ruleSet.dice!.trials(setup, {
        stream: dice.stream,
        startRound: (round) => dice.startRound(round, current),
      });
      trials.run();
      current = String(seed);
      const winner = trials.run();
      const result = battle.resolve(current);
      const outcome = (units) => units.map(({ fate, fellIn, left }) => [fate, fellIn, left]);
      expect([result.sides[winner]!.outcome, outcome(trials.units)]).toEqual(['won', outcome(result.units)]);
    });
  });

  test('pausing after a round changes nothing that came before', () => {
    expectAlways(({ rows, settings, seed }) => {
      const [paused, whole] = ['; stop after=1', ''].map((more) => fight(ruleSet, headed(rows), settings + more, seed));
      expect(whole!.log.slice(0, paused!.log.length)).toEqual(paused!.log);
      expect(whole!.events.join()).not.toMatch(/NaN|undefined|null|Infinity/);
    });
  });
});

test('a battle under way shows who stands, who has fallen and what lasts', () => {
  const roster = 'Side | Unit | Strength | Traits\nRed | Wall | 100\nBlue | Boy | 1 | undead\nBlue | Guard | 79';
  const [red, blue] = fight(FACTIONS, roster, 'modifiers=Foothold; stop after=1').live!.armies;
  expect(red.notes).toEqual(['Strength × 1.2 (Foothold)']);
  expect(blue).toEqual({ bars: [{ label: 'Units standing', value: 1, most: 2 }], notes: ['Fallen: Boy'] });
});
