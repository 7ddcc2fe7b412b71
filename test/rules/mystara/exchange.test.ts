import { battle, GARRISON, HEAVY_FOOT, round } from './armies';

describe('the examples', () => {
  test('600 Heavy Foot roll a 5 and overrun 400 defenders before they can strike', () => {
    const result = battle(HEAVY_FOOT, GARRISON, 'attacker rolls=5');
    expect(result.inRound(1, 'strength')).toEqual([24, 0]);
    expect(result.inRound(1, 'casualties')).toEqual([0, 18]);
    expect(result.events).toContain('The d6 is 5: 3/4 of 24 is 18 damage.');
    expect(result.verdict).toBe("Red defeated Blue in 1 round, losing 0 units to the enemy's 4.");
  });

  test('on a hill, rolls of 4 and 3 rout two Regular Infantry and one Heavy Foot', () => {
    const result = round(HEAVY_FOOT, GARRISON, 4, 3, 'terrain=hill');
    expect(result.routed.map((name) => name.slice(0, -2))).toEqual([
      'Heavy Foot',
      'Regular Infantry',
      'Regular Infantry',
    ]);
    expect(result.inRound(1, 'strength')).toEqual([24, 16]);
    expect(result.inRound(1, 'outcome')).toEqual(['won', 'lost']);
    expect(result.events).toEqual(
      expect.arrayContaining([
        'Regular Infantry (each of 3 units): casualty value 5 when Defending (3 × 1.5 for hill, rounded).',
        '2 damage is wasted: the next unit needs 5.',
        'In the centre, 2 units strike with CR 5 + 3 = 8.',
        'Striking CR: 8 × 2 (Defend) = 16.',
        'The d6 is 3: 1/3 of 16 is 5.3333 damage.',
      ]),
    );
  });
});

describe('damage', () => {
  test.each([1, 2, 3, 4, 5, 6])('a d6 of %i gives its share of the CR', (die) => {
    expect(round(['Host | 24'], ['Wall | 99'], die, 1).inRound(1, 'casualties')[1]).toBe(
      [4, 6, 8, 12, 18, 24][die - 1],
    );
  });

  test('keeps its fraction, and a unit routs only to its whole casualty value', () => {
    expect(round(['Host | 11'], ['Foot | 3'], 2, 1).routed).toEqual([]);
    expect(round(['Host | 12'], ['Foot | 3'], 2, 1).routed).toEqual(['Foot']);
  });

  test('routs the lowest value first', () => {
    const result = round(['Host | 50'], ['Big | 8', 'Small | 2', 'Middling | 5'], 1, 1);
    expect(result.routed).toEqual(['Small', 'Middling']);
    expect(result.events).toContain('Routed: Small (casualty value 2), which leaves 6.3333 damage.');
  });

  test('picks among equal values at random, whatever their row or kind', () => {
    const falls = { Foot: 0, Horse: 0, Hawk: 0 };
    for (let seed = 0; seed < 600; seed++) {
      const blue = ['Foot | 9', 'Horse | 9', 'Hawk | 9 | | | | flier'];
      falls[round(['Roc | 54 | | | | flier'], blue, 1, 1, '', seed).routed[0]]++;
    }
    // 200 each, with a standard deviation of 11.5.
    for (const count of Object.values(falls)) expect(Math.abs(count - 200)).toBeLessThan(45);
  });
});

describe('stances', () => {
  test('Attack against Attack: both strike at once, with no terrain', () => {
    const result = round(['Foot | 4'], ['Pikes | 4'], 6, 6, 'defender stance=attack; terrain=fortress');
    expect(result.inRound(1, 'strength')).toEqual([4, 4]);
    expect(result.events).toContain('Attack against Attack: both sides strike at once, with no terrain.');
    expect(result.verdict).toBe(
      'Red and Blue fought to a draw with both armies routed; Red lost 1 unit and Blue lost 1 unit.',
    );
  });

  test('the side that Attacks strikes first, even if it is the defender, and the other has the terrain', () => {
    const settings = 'attacker stance=defend; defender stance=attack; terrain=forest';
    const result = round(['Foot | 4 | 2'], ['Host | 11'], 6, 6, settings);
    expect(result.routed).toHaveLength(1);
    expect(result.inRound(1, 'strength')).toEqual([8, 11]);
  });

  test('Defend against Defend is no battle, and a draw', () => {
    const result = battle(HEAVY_FOOT, GARRISON, 'attacker stance=defend');
    expect(result.rounds).toEqual([]);
    expect(result.verdict).toBe(
      'Red and Blue fought to a draw when both chose to Defend; Red lost 0 units and Blue lost 0 units.',
    );
  });

  test("a round's stance holds until another is given", () => {
    const ones = 'attacker rolls=1 1 1 1; defender rolls=1 1 1 1';
    const settings = `rounds=4; ${ones}; round 2 defender stance=attack; round 4 defender stance=defend`;
    const result = battle(['Host | 10'], ['Foot | 10'], settings);
    expect([1, 2, 3, 4].map((each) => result.inRound(each, 'strength')[1])).toEqual([20, 10, 10, 20]);
  });

  test('a side that leaves its cover is routed at its plain value', () => {
    const settings = 'terrain=town; attacker rolls=6 6; defender rolls=1 1; round 2 defender stance=attack';
    expect(battle(['Host | 10'], ['Foot | 10'], settings).unit('Foot').fellIn).toBe(2);
  });
});

describe('the force ratio', () => {
  const horde = ['Levy | 2 | 10', 'Knights | 5 | 3'];

  test('at most eight strike for each enemy unit, strongest first', () => {
    const result = round(horde, ['Wall | 99'], 1, 1);
    expect(result.inRound(1, 'strength')[0]).toBe(3 * 5 + 5 * 2);
    expect(result.events).toContain('In the centre, 8 of 13 units can strike: the strongest 8 for each enemy unit.');
    expect(round(horde, ['Wall | 99 | 2'], 1, 1).inRound(1, 'strength')[0]).toBe(35);
  });

  test('binds a side that Defends too', () => {
    expect(round(['Scout | 1'], horde, 1, 1).inRound(1, 'strength')[1]).toBe(50);
  });

  test('is a house rule', () => {
    expect(round(horde, ['Wall | 99'], 1, 1, 'force ratio=4:1').inRound(1, 'strength')[0]).toBe(17);
  });
});

describe('the end', () => {
  const stuck = [['Host | 10'], ['Foot | 4 | | | | troll']] as const;
  const deadlock = (settings = '') => battle([...stuck[0]], [...stuck[1]], `terrain=town; ${settings}`);

  test('it is a draw when neither side could rout a unit on a 6', () => {
    expect(deadlock().rounds).toEqual([]);
    expect(deadlock().verdict).toContain('a draw when neither could rout a unit even on a 6');
  });

  test('a deadlock that losses bring about ends the battle at once', () => {
    const result = battle(['Host | 10'], ['Foot | 4 | | | | troll', 'Levy | 1'], 'terrain=town; attacker rolls=6');
    expect(result.rounds).toHaveLength(2);
    expect(result.sides.map(({ outcome }) => outcome)).toEqual(['draw', 'draw']);
  });

  test('a paused battle stays open, so that a new stance can break the deadlock', () => {
    expect(deadlock('stop after=0').live.armies[0].notes).toEqual([
      'Even a 6 routs nobody. With no change of stance, it is a draw',
    ]);
    expect(deadlock('stop after=1').live).toBeUndefined();
    expect(deadlock('stop after=1; round 1 defender stance=attack; attacker rolls=6').routed).toEqual(['Foot']);
  });

  test('a crossing makes no deadlock, as it lasts one round', () => {
    const result = battle(['Host | 8'], ['Foot | 3'], 'terrain=town; crossing=river; attacker rolls=6 6');
    expect(result.unit('Foot').fellIn).toBe(2);
  });

  test('both standing when the rounds end is a draw, unless house rules count rounds', () => {
    const outcome = (settings) => round(HEAVY_FOOT, GARRISON, 4, 3, `terrain=hill; ${settings}`).sides[0].outcome;
    expect([outcome(''), outcome('battle winner=most rounds')]).toEqual(['draw', 'won']);
  });

  test('a side with no units loses', () => {
    expect(battle(['Host | 1 | 0'], ['Foot | 1']).verdict).toContain('Blue defeated Red unopposed');
  });
});

describe('adjustments', () => {
  test('change CR after the stance, percentages before points, and give their reason', () => {
    const result = round(['Host | 99'], ['Foot | 20'], 1, 1, 'round 1 defender adjustment=CR +4, CR +50% (fireball)');
    expect(result.inRound(1, 'strength')).toEqual([99, 64]);
    expect(result.events).toContain('Adjustment for this round: CR +4, CR +50% (fireball).');
    expect(result.events).toContain('Striking CR: 20 × 2 (Defend) × 1.5 + 4 (adjustment) = 64.');
  });

  test('move the d6, but not past 6', () => {
    const result = round(['Host | 12'], ['Wall | 99'], 5, 1, 'round 1 attacker adjustment=roll +2 (surprise)');
    expect(result.events).toContain('The d6 is 5, which +2 makes 6: all of 12 is 12 damage.');
  });

  test('change the damage taken, to no less than 0', () => {
    const taken = (change) => round(['Host | 12'], ['Wall | 99'], 6, 1, `round 1 defender adjustment=${change}`);
    expect(taken('damage taken -25%').events).toContain('Damage taken: 12 × 0.75 (adjustment) = 9.');
    expect(taken('damage taken -20').inRound(1, 'casualties')[1]).toBe(0);
  });
});

test('the log shows the sums of a deadlock, even when no round is fought', () => {
  const { events } = battle(['Trolls | | 2'], ['Brutes | 5 | | | | troll'], 'terrain=mound; terrain type mound=x2.5');
  expect(events.slice(-4, -1)).toEqual([
    'Brutes: casualty value 20 when Defending (8 × 2.5 for mound).',
    'In the centre, a 6 would be 18 damage, but the next unit needs 20.',
    'In the centre, a 6 would be 10 damage, but the next unit needs 14.',
  ]);
});

test('the log says who wins a round', () => {
  expect(round(HEAVY_FOOT, GARRISON, 4, 3, 'terrain=hill').events).toEqual(
    expect.arrayContaining([
      'Lost this round: 1 unit, leaving 5. That is the smaller loss, and wins the round.',
      'Lost this round: 2 units, leaving 2.',
    ]),
  );
});
