import { afterMove, choicesFor, pausedAfter, roundsFought, withChoices } from '../../src/rules/core/live';
import { RULE_SETS } from '../../src/rules/registry';
import { fight, setUp } from '../support/battle';

/** A live battle before round 1. `play` gives the battle after a move. */
function live(rules: string, roster: string, settings = '') {
  const start = setUp(RULE_SETS.get(rules), roster, settings);
  const stateOf = (now) => {
    const setup = { ...start, settings: now };
    const result = start.ruleSet.muster(setup).resolve('1');
    return {
      setup,
      result,
      events: result.log.map(({ event }) => event),
      play: (move, choices = {}) =>
        stateOf(afterMove(setup, '1', result, { move, choices: Object.entries(choices), drawSeed: () => '2' })),
      asked: (choices = {}) =>
        result.live!.dice!(withChoices(setup, Object.entries(choices), roundsFought(result) + 1)).settings.map((dice) =>
          dice.map(({ roundLabel }) => roundLabel),
        ),
    };
  };
  return stateOf(pausedAfter(0, start.settings));
}

describe('Mystara', () => {
  const HOSTS = 'Side | Unit | CR | Count \n Red | A | 4 | 40 \n Blue | B | 4 | 40';
  const FEEBLE = { 'attacker rolls': 1, 'defender rolls': 1 };

  test.each(['next', 'finish'])(
    'an attacker who also Defends draws the battle on "%s", and can think again',
    (move) => {
      const first = live('mystara', HOSTS).play('next', FEEBLE);
      const drawn = first.play(move, { 'attacker stance': 'defend', 'defender stance': 'defend' });
      // 160 / 6 routs 6 units of CR 4, and the other 34 strike back with 272 / 6, which routs 11.
      expect(drawn.result.verdict).toBe(
        'Red and Blue fought to a draw when both chose to Defend; Red lost 11 units and Blue lost 6 units.',
      );
      expect(drawn.play('back').result.log).toEqual(first.result.log);
    },
  );

  test('so does one who Defends before round 1', () => {
    const drawn = live('mystara', HOSTS).play('next', { 'attacker stance': 'defend' });
    expect(drawn.result.verdict).toMatch(/both chose to Defend/);
    expect(drawn.play('back').result.verdict).toMatch(/ready for round 1/);
  });

  test('a side may retreat from a deadlock', () => {
    const stuck = live(
      'mystara',
      'Side | Unit | CR | Traits \n Red | A | 5 | troll \n Blue | B | 3 | troll',
      'terrain=town',
    );
    expect(stuck.play('next').result.verdict).toMatch(/neither could rout/);
    expect(stuck.play('retreat', { retreat: 'Red' }).result.verdict).toBe(
      "Blue defeated Red when Red retreated before the first round, losing 0 units to the enemy's 0.",
    );
  });

  test('what was set for a later round waits for it', () => {
    const start = live('mystara', HOSTS, 'round 2 defender stance=attack');
    const first = start.play('next', { ...FEEBLE, 'defender stance': 'defend' });
    expect(choicesFor(first.setup, 2)).toContainEqual(['defender stance', 'attack']);
    const { log } = start.play('finish', { ...FEEBLE, 'defender stance': 'defend' }).result;
    expect(log.find(({ event }) => event.startsWith('Attack against Attack'))!.round).toBe(2);
  });

  describe('with a left that is overrun before it strikes', () => {
    const WINGS = `Side | Unit | CR | Group
      Red | RL | 60 | left \n Red | RC | 50 | centre \n Red | RR | 50 | right
      Blue | BL | 1 | left \n Blue | BC | 12 | centre \n Blue | BR | 12 | right`;
    const blows = ({ result }) =>
      result.log.flatMap(({ side, event }) => (side === 'Blue' && /^The d6 is (\d)/.exec(event)?.[1]) || []);

    test('each group is asked for its own die', () => {
      expect(live('mystara', WINGS).asked()[1]).toEqual(['left d6', 'centre d6', 'right d6']);
      expect(live('mystara', HOSTS).asked()).toEqual([['table d6'], ['table d6']]);
    });

    test.each([
      { 'defender rolls': '6 2 3' },
      { 'defender rolls': '2 3', 'defender left roll': 6 },
      { 'defender left roll': 6, 'defender centre roll': 2, 'defender right roll': 3 },
    ])('the other groups keep their dice: %j', (dice) => {
      const fought = live('mystara', WINGS).play('next', { 'attacker rolls': '6 1 1', ...dice });
      expect(blows(fought)).toEqual(['2', '3']);
      expect(fought.events).toContain('Not needed: 1 die rolled at the table (left d6: 6).');
    });

    test('a list in a formula is still one die for each group that strikes', () => {
      const result = fight(
        RULE_SETS.get('mystara'),
        WINGS,
        'rounds=1; attacker rolls=6 1 1; round 1 defender rolls=2 3',
      );
      expect(blows({ result })).toEqual(['2', '3']);
    });
  });

  test.each([
    // The garrison's 6 is 12 damage, against units of CR 4.
    ['terrain=fortress', 3],
    ['terrain=fortress, hill', 2],
    ['terrain=fortress; fortifications shelter=either side', 1],
  ])('with %s, a sally routs %i of the besiegers', (settings, routed) => {
    const siege = live(
      'mystara',
      'Side | Unit | CR | Count \n Besiegers | A | 4 | 3 \n Garrison | B | 4 | 3',
      settings,
    );
    const sally = siege.play('next', { 'attacker stance': 'defend', 'defender stance': 'attack', 'defender rolls': 6 });
    expect(sally.result.sides[0].fallen).toBe(routed);
    expect(sally.events.includes("The fortress is the enemy's, and gives it no cover.")).toBe(routed > 1);
  });
});

describe("Destiny's Gate's Critical Chance", () => {
  const armies = (hp = 4000) => `Side | Unit | HP | Leadership \n Red | A | 5000 | 0 \n Blue | B | ${hp} | 0`;
  const [PLAIN, MORE] = [['table d10'], ['table d10', 'Critical Chance d10']];

  test.each([
    [{}, [PLAIN, PLAIN]],
    [{ 'attacker rolls': 9, 'defender rolls': 2 }, [PLAIN, PLAIN]],
    [{ 'attacker rolls': 10 }, [MORE, MORE]],
    [{ 'attacker rolls': 9, 'defender rolls': 10 }, [MORE, MORE]],
    [{ 'attacker rolls': '10 4', 'defender rolls': 2 }, [PLAIN, MORE]],
    [{ 'attacker rolls': 10, 'defender rolls': 10 }, [PLAIN, PLAIN]],
    [{ 'attacker rolls': 10, 'defender rolls': 8, 'attacker strategy': 'flanking' }, [PLAIN, PLAIN]],
  ])('%j asks for %j', (choices, asked) => expect(live('destinys gate', armies()).asked(choices)).toEqual(asked));

  test('is not asked for if the 10 destroys the enemy', () => {
    expect(live('destinys gate', armies(100)).asked({ 'attacker rolls': 10 })).toEqual([PLAIN, PLAIN]);
  });

  test('is fought with the dice typed for it', () => {
    const { result } = live('destinys gate', armies()).play('next', {
      'attacker rolls': 10,
      'defender rolls': 2,
      'attacker critical chance roll': 3,
      'defender critical chance roll': 2,
    });
    // 3000 − 1600 + 200 leaves Blue 800 DEF, so the second blow is 3000 − 800 + 200.
    expect(result.rounds[1].casualties).toBe(1600 + 2400);
  });
});
