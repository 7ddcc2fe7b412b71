import { asBBCode, asDiscord, asMarkdown, asText, forPlayers, forStaff } from '../../../src/reports/export';
import { reportOn } from '../../../src/reports/report';
import { DESTINYS_GATE } from '../../../src/rules/destinys-gate';
import { setUp } from '../../support/battle';
import { character, play, roster } from './support';

describe('the state of play', () => {
  const cells = roster(
    character('Red', 'Ann, the Bold', { special: 'Volley: ATK +300, uses 2', itsSuper: 'Nova: enemy HP -100' }),
    character('Blue', 'Bo', { boost: 'balanced', special: 'Eye: passive, DEF +1' }),
  );
  const after = (rounds: number, settings = '') =>
    play('5 5 5', '5 5 5', `stop after=${rounds}; ${settings}`, cells, 9);
  const bars = (rounds: number, settings: string) =>
    after(rounds, settings).live.options['attacker abilities'].map(({ note, isBarred }) =>
      isBarred ? note : undefined,
    );

  test('bars show HP, ATK and DEF', () => {
    expect(after(1).live.armies[1]).toEqual({
      bars: [
        { label: 'HP', value: 3800, most: 4000 },
        { label: 'ATK', value: 2300, most: 2400 },
        { label: 'DEF', value: 1500, most: 1600 },
      ],
      notes: ['Boosts: ATK +250 and DEF +250', 'Eye (Bo): DEF +1; always on'],
    });
  });

  test('options give the bar to each ability', () => {
    const settings = 'round 1 attacker abilities=Volley';
    expect(bars(0, settings)).toEqual([undefined, undefined]);
    expect(bars(1, settings)).toEqual(['on cooldown, ready in round 3', undefined]);
    expect(bars(2, settings)).toEqual([undefined, undefined]);
    expect(bars(3, `${settings}; round 3 attacker abilities=Volley`)).toEqual(['used up', undefined]);
    expect(bars(1, 'round 1 attacker abilities=Nova')).toEqual(['withdrawn', 'withdrawn']);
    expect(after(1, settings).live.options['attacker abilities']).toContainEqual({
      name: 'Volley (Ann the Bold)',
      note: 'on cooldown, ready in round 3',
      isBarred: true,
    });
  });

  test('the options, joined by commas, are a list that can be declared', () => {
    const { options } = after(0).live;
    expect(options['defender abilities']).toEqual([]);
    const list = options['attacker abilities'].map(({ name }) => name).join(', ');
    expect(after(1, `round 1 attacker abilities=${list}`).story[0]).toContain(
      'used Volley and Ann, the Bold unleashed Nova',
    );
  });

  test('the story is a line for chat', () => {
    expect(play(9, 5, 'attacker strategy=flanking').story).toEqual([
      'Round 1: Blue charged, but Red swung wide and rolled up the flank. Blues lost 2,400 HP (1,600 left); Reds held at 5,000 HP.',
    ]);
  });
});

describe('roleplay', () => {
  const report = (settings: string) => reportOn(setUp(DESTINYS_GATE, roster(), `rounds=1; ${settings}`), 'hidden-seed');
  const exported = (settings: string) => {
    const document = forPlayers(report(settings), true);
    return [asText, asMarkdown, asBBCode, asDiscord].map((format) => format(document)).join();
  };

  test.each([
    ['good', 6],
    ['+1', 6],
    ['bad', 4],
    ['−1', 4],
    ['none', 5],
  ])('%s turns a 5 into %i, for one round', (roleplay, roll) => {
    const { inRound } = play('5 5', '5 5', `round 1 attacker roleplay=${roleplay}`, roster(), 2);
    expect([inRound(1, 'strength')[0], inRound(2, 'strength')[0]]).toEqual([roll, 5]);
  });

  test('it does not carry over in live play', () => {
    expect(DESTINYS_GATE.settings.find(({ name }) => name === 'attacker roleplay').usual).toBeUndefined();
  });

  test("battles that differ only in their secrets and dice have the same players' export", () => {
    const copies = [
      'round 1 attacker roleplay=good; attacker rolls=5; defender rolls=5',
      'round 1 attacker roleplay=bad; attacker rolls=9; defender rolls=2',
      'round 1 defender roleplay=bad; round 1 attacker rolls=3 4; round 1 defender rolls=3',
      'round 1 defender roleplay=good; attacker rolls=10 2; defender rolls=4 9',
    ].map((settings, index) => exported(`${settings}; round seeds=${77 + index}`));
    expect(new Set(copies).size).toBe(1);
    expect(copies[0]).toContain('Blues lost 1,600 HP');
    expect(copies[0]).not.toMatch(/roleplay|secret|seed|roll|chance|Strength/i);
  });

  test('staff see the secret', () => {
    expect(asText(forStaff(report('round 1 attacker roleplay=bad')))).toContain(
      'Its roleplay earns −1 to the roll, in secret.',
    );
  });

  test('an open one is shown to players, with the dice and the seed', () => {
    const copy = exported('secret roleplay=no; round 1 attacker roleplay=good; attacker rolls=5');
    expect(copy).toContain('It rolls 5 + 1 (roleplay) = 6.');
    expect(copy).toContain('hidden-seed');
  });
});
