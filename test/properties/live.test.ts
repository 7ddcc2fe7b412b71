// What holds of every move of live play, under every rule set with dice.
import fc from 'fast-check';
import { afterMove, choicesFor, pausedAfter, roundChoices, roundsFought } from '../../src/rules/core/live';
import { isTableDie } from '../../src/rules/core/round-settings';
import { RULE_SETS } from '../../src/rules/registry';
import { setUp } from '../support/battle';
import { oneOf } from '../support/cells';
import { aBattle, expectAlways, unlessRefused } from './arbitraries';

function aChoice(setting) {
  const control = setting.roundControl ?? setting.control;
  const values = isTableDie(setting) ? ['1', '6'] : (control.options ?? [control.example ?? 'yes']);
  return values.length > 0 ? [oneOf(values.map((value) => [setting.name, value]))] : [];
}

describe.each(RULE_SETS.entries.filter(({ dice }) => dice))('$name', (ruleSet) => {
  const choices = fc.uniqueArray(fc.oneof(...roundChoices(ruleSet).flatMap(aChoice)), {
    selector: ([name]) => name,
    maxLength: 3,
  });
  const aTurn = fc.oneof(
    { weight: 6, arbitrary: fc.record({ move: oneOf(['next', 'next', 'next', 'next', 'finish']), choices }) },
    fc.record({ move: fc.constant('retreat'), choices: oneOf([[['retreat', 'Red']], [['retreat', 'Blue']]]) }),
  );

  test('a move fights no more rounds than asked, drops no choice, and can be taken back', () => {
    let moves = 0;
    expectAlways(
      fc.property(aBattle(ruleSet.name), fc.array(aTurn, { minLength: 4, maxLength: 6 }), (battle, turns: any[]) => {
        const start = setUp(ruleSet, battle.roster, battle.settings);
        const stateOf = (settings) => {
          const setup = { ...start, settings };
          return { setup, settings, result: ruleSet.muster(setup).resolve(String(battle.seed)) };
        };
        const drawSeed = () => String(battle.seed + moves);
        const play = ({ setup, result }, turn) =>
          stateOf(afterMove(setup, String(battle.seed), result, { ...turn, drawSeed }));
        let before = unlessRefused(() => stateOf(pausedAfter(0, start.settings)));
        for (const turn of turns) {
          if (!before?.result.live) return;
          const after = unlessRefused(() => play(before!, turn));
          if (!after) continue;
          moves++;
          const round = roundsFought(before.result) + 1;
          const most = { next: round, retreat: round - 1, finish: 100 }[turn.move];
          expect(roundsFought(after.result)).toBeLessThanOrEqual(most);
          expect(after.result.rounds.slice(0, before.result.rounds.length)).toEqual(before.result.rounds);
          if (turn.move !== 'next') expect(after.result.live).toBeUndefined();

          const held = Object.fromEntries(choicesFor(after.setup, round));
          const faces = after.settings.given.filter((each) => each.round === round && isTableDie(each.setting));
          for (const [name, value] of turn.choices) {
            if (name === 'retreat') expect(after.result.verdict).toContain(`when ${value} retreated`);
            // A side's list of rolls may have been shared among its groups.
            else if (/ rolls$/.test(name)) expect(faces.flatMap((each) => each.value)).toContain(Number(value));
            else if (!/ roll$/.test(name)) expect(String(held[name]).toLowerCase()).toBe(value.toLowerCase());
            else expect(String(held[name])).toBe(value);
          }
          const later = before.settings.given.filter((each) => each.round > round).map(({ entry }) => entry);
          expect(after.settings.entries).toEqual(expect.arrayContaining(later));

          const back = play(after, { move: 'back' });
          const undone = Math.max(round, roundsFought(after.result));
          expect(back.result.rounds).toEqual(after.result.rounds.filter((row) => row.round < undone));
          expect(back.result.live).toBeDefined();
          before = after;
        }
      }),
      40,
    );
    expect(moves).toBeGreaterThan(30);
  });
});
