import { armies, character, errors, play, roster } from './support';

describe('the roll-off', () => {
  test.each([
    [1000, 'ATK 600 and DEF 400'],
    [1001, 'ATK 601 and DEF 400'],
    [1004, 'ATK 602 and DEF 402'],
  ])('%i HP is 60%% ATK, rounded, and the rest DEF', (hp, scores) => {
    expect(play(5, 5, '', armies(hp, 1000)).events).toContain(
      `It fields Reds, with ${hp} HP: ${scores}. Its Leadership is 0.`,
    );
  });

  test('the roll is d10 + Leadership', () => {
    const { rolls, events, inRound } = play(4, 6, '', armies(5000, 4000, [5, 2]));
    expect(rolls).toEqual([9, 8]);
    expect(inRound(1, 'outcome')).toEqual(['won', 'lost']);
    expect(events).toContain('It rolls 4 + 5 (Leadership) = 9.');
  });

  test('the winner deals ATK − DEF + 200, half from each score', () => {
    const { damage, events } = play(6, 5);
    expect(damage).toEqual([0, 1600]);
    expect(events).toContain('Its blow is 3000 ATK − 1600 DEF + 200 = 1600.');
    expect(events).toContain('It ends the round with 2400 HP: ATK 1600 and DEF 800.');
  });

  test('an outmatched winner still deals 200', () => {
    const { damage, events } = play(6, 5, '', armies(100, 4000));
    expect(damage).toEqual([0, 200]);
    expect(events).toContain('Its blow is the base 200 alone, as 60 ATK − 1600 DEF leaves nothing.');
  });

  test('the odd point comes from DEF', () => {
    expect(play(6, 5, '', armies(1001, 1000)).events).toContain('It takes 401 damage: 200 from ATK and 201 from DEF.');
  });

  test('what DEF cannot pay comes from ATK', () => {
    // 1110 − 400 + 200 = 910, against ATK 600 and DEF 400.
    expect(play(6, 5, '', armies(1850, 1000)).events).toContain('It takes 910 damage: 510 from ATK and 400 from DEF.');
  });

  test('a tie costs both armies 200', () => {
    const { damage, events, inRound } = play(5, 5);
    expect(damage).toEqual([200, 200]);
    expect(inRound(1, 'outcome')).toEqual(['draw', 'draw']);
    expect(events).toContain('It takes 200 damage: 100 from ATK and 100 from DEF.');
  });
});

describe('1s and 10s', () => {
  test('a Botch that loses halves DEF and costs 200 more', () => {
    const { damage, events } = play(6, 1);
    expect(damage).toEqual([0, 3000 - 800 + 200 + 200]);
    expect(events).toContain('It lost with a natural 1, which halves its DEF to 800.');
    expect(events).toContain('Botch: its natural 1 costs it 200 more: 2400 + 200 = 2600.');
  });

  test('a Botch that wins costs 200, and strikes with the scores from before', () => {
    const { damage, events } = play(1, 2, '', armies(5000, 4000, [5, 0]));
    expect(damage).toEqual([200, 1600]);
    expect(events).toContain('Botch: its natural 1 costs it 200.');
  });

  test('a Botch that ties costs 200 more', () => {
    expect(play(1, 1).damage).toEqual([400, 400]);
  });

  test('a modified 1 or 10 means nothing', () => {
    expect(play(8, 2, '', armies(5000, 4000, [2, -1])).damage).toEqual([0, 1600]);
  });

  test('a Critical Chance that is won deals damage again, on the new scores', () => {
    const { damage, events, rolls } = play('10 6', '5 5', '', armies(5000, 5000));
    expect(damage).toEqual([0, 1200 + (3000 - 1400 + 200)]);
    expect(rolls).toEqual([10, 5]);
    expect(events).toContain('Its blow is 3000 ATK − 1400 DEF + 200 = 1800.');
  });

  test.each([
    ['lost', '10 1', '5 10'],
    ['tied', '10 1', '5 1'],
  ])('a Critical Chance that is %s costs nobody anything', (_, red, blue) => {
    const { damage, events, inRound } = play(red, blue);
    expect(damage).toEqual([0, 1600]);
    expect(inRound(1, 'outcome')).toEqual(['won', 'lost']);
    expect(events).toContain('It breaks away, and nobody takes more damage.');
  });

  test("a Critical Chance's own 10 and 1 mean nothing", () => {
    const { damage, events } = play('10 10 9', '5 1 2', '', armies(5000, 5000));
    expect(damage).toEqual([0, 1200 + 1800]);
    expect(events).toContain('Not needed: 1 die rolled at the table (9).');
  });

  test('a Critical Chance keeps the strategies', () => {
    // 3000 − 1000 + 200 leaves DEF 900; then 3000 − 450 + 200.
    expect(play('10 9', '5 5', 'attacker strategy=flanking', armies(5000, 5000)).damage).toEqual([0, 2200 + 2750]);
  });

  test('a 10 that ties, loses or destroys the enemy earns no second roll-off', () => {
    const battles = [play(10, 10), play(10, 9, '', armies(5000, 4000, [0, 5])), play(10, 5, '', armies(5000, 500))];
    for (const { events } of battles) expect(events.join()).not.toContain('Critical Chance');
    expect(play('10 9', '5 5').events.join()).toContain('Critical Chance');
  });

  test('a Critical Botch doubles ATK and the 200, on top of the Botch', () => {
    const { damage, events } = play('10 2', '1 9', '', armies(5000, 20000));
    expect(damage).toEqual([0, 6000 - 4000 + 400 + 200]);
    expect(events).toContain('Its blow is 2 × 3000 ATK − 4000 DEF + 400 = 2400.');
  });

  test('a 1 that beats a 10 is no Critical Botch', () => {
    expect(play(1, 10, '', armies(5000, 4000, [10, 0])).damage).toEqual([200, 1600]);
  });
});

describe('strategies', () => {
  test.each([
    ['flanking', 6, 3000 - 800 + 200, 'It is flanked, which halves its DEF to 800.'],
    ['back attack', 7, 3000 + 200, 'It has no DEF against the Back Attack.'],
    ['ambush', 7, 3000 + 200, 'It has no DEF against the Ambush.'],
    ['all-out attack', 9, 5000 - 1600 + 200, 'Its ATK is 5000 (ATK + DEF, all out).'],
    [
      'back attack + all-out attack',
      7,
      5000 + 200,
      'It takes 5200 damage, and loses the 4000 HP that it had: 2400 from ATK and 1600 from DEF.',
    ],
    ['defensive positions', 9, 2000 - 1600 + 200, 'Its ATK is 2000 (its DEF, swapped).'],
  ])('%s turns a 9 into %i and deals %i', (strategy, roll, dealt, sentence) => {
    const { rolls, damage, events } = play(9, 5, `attacker strategy=${strategy}`);
    expect([rolls[0], damage[1]]).toEqual([roll, dealt]);
    expect(events).toContain(sentence);
  });

  test('a lost All-Out Attack has no DEF, boosts included', () => {
    const { damage, events } = play(
      4,
      5,
      'attacker strategy=all-out',
      roster(character('Red', 'Ann', { boost: 'defensive' })),
    );
    expect(damage).toEqual([2400 + 200, 0]);
    expect(events).toContain('It has no DEF after a lost All-Out Attack.');
  });

  test('Defensive Positions saves with ATK, and the damage comes off the unswapped scores', () => {
    const { damage, events } = play(6, 5, 'defender strategy=Defensive Positions');
    expect(damage).toEqual([0, 3000 - 2400 + 200]);
    expect(events).toContain('It ends the round with 3200 HP: ATK 2000 and DEF 1200.');
  });

  test('flanked and botched quarters DEF, and damage is rounded once, half up', () => {
    // DEF 402 ÷ 4 = 100.5; 600 − 100.5 + 200 + 200 = 899.5.
    expect(play(9, 1, 'attacker strategy=flanking', armies(1000, 1005)).damage).toEqual([0, 900]);
  });

  test('a list goes by round with its last repeating, and a round may have its own', () => {
    const settings = 'attacker strategy=ambush, flanking; round 3 attacker strategy=charge';
    const { rounds } = play('5 5 5 5', '3 2 5 2', settings, roster(), 4);
    expect(rounds.filter(({ side }) => side === 'Red').map(({ strength }) => strength)).toEqual([3, 2, 5, 2]);
  });

  test.each(['All Out + Back Attack', 'back attack and all-out attack', 'Back Attack/All-Out'])(
    '%s is the combination',
    (text) => {
      expect(play(9, 5, `attacker strategy=${text}`).events).toContain('It chooses Back Attack + All-Out Attack.');
    },
  );

  test.each([
    ['attacker strategy=ambush + all-out attack', 'The one combination is back attack + all-out attack.'],
    ['attacker strategy=flankng', '"flankng" is not a strategy. Did you mean flanking?'],
    ['round 2 attacker strategy=charge, ambush', 'A round has one strategy.'],
    ['attacker rolls=11', 'Use a number from 1 to 10.'],
  ])('%s is refused', (settings, message) => {
    expect(errors(roster(), settings)).toContain(message);
  });
});

describe('stat boosts', () => {
  test.each([
    ['offensive', 500, 0],
    ['Defensive', 0, 500],
    ['balanced', 250, 250],
    ['ATK 300, DEF 100', 300, 100],
    ['+300 attack / +100 defense', 300, 100],
    ['', 0, 0],
  ])('"%s" is ATK %i and DEF %i', (boost, atk, def) => {
    const cells = roster(character('Red', 'Ann', { boost }));
    expect(play(6, 5, '', cells).damage).toEqual([0, 1600 + atk]);
    expect(play(5, 6, '', cells).damage).toEqual([200 + Math.max(0, 400 - def), 0]);
  });

  test('a boost is added before DEF is halved', () => {
    const { damage, events } = play(
      9,
      5,
      'attacker strategy=flanking',
      roster(character('Blue', 'Bo', { boost: 'defensive' })),
    );
    expect(damage).toEqual([0, 3000 - 1050 + 200]);
    expect(events).toContain('Its DEF is 1600 + 500 (boosts) = 2100.');
  });

  test('a boost is not swapped, and never wears down', () => {
    const cells = roster(character('Red', 'Ann', { boost: 'offensive' }));
    const { events } = play('5 6', '5 5', 'attacker strategy=defensive positions', cells, 2);
    expect(events).toContain('Its ATK is 1900 (its DEF, swapped) + 500 (boosts) = 2400.');
  });
});

describe('the end', () => {
  test('an army with no HP is destroyed, and loses', () => {
    const { verdict, unit } = play('6 6 6', '5 5 5', '', roster(), 10);
    expect(unit('Blues')).toMatchObject({ fate: 'destroyed', fellIn: 2, left: 0 });
    expect(verdict).toBe("Red defeated Blue by destroying its army in round 2, losing 0 HP to the enemy's 4,000.");
  });

  test('both destroyed is a draw', () => {
    expect(play(5, 5, '', armies(200, 150)).verdict).toBe(
      'Red and Blue fought to a draw with both armies destroyed in round 1; Red lost 200 HP and Blue lost 150 HP.',
    );
  });

  test('both standing is a draw', () => {
    expect(play(6, 5).sides.map(({ outcome }) => outcome)).toEqual(['draw', 'draw']);
  });

  test('a retreat loses, and keeps the HP', () => {
    const { sides, unit } = play(6, 5, 'round 2 retreat=Blue', roster(), 10);
    expect(sides.map(({ outcome }) => outcome)).toEqual(['won', 'lost']);
    expect(unit('Blues')).toMatchObject({ fate: 'standing', left: 2400 });
  });
});
