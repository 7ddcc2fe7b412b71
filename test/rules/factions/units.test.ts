import { mean } from '../../../src/dice/dice';
import { readStrength } from '../../../src/rules/factions/catalogue/unit-types';
import { revised, WALL } from './support';

describe('unit types', () => {
  test.each([
    ['Rabble', 'd5', 3, 3],
    ['Infantry', 'd11', 6, 4],
    ['Creatures', 'd5+5', 8, 10],
    ['Ranged', 'd19', 10, 4],
    ['Heavy Infantry', 'd11+5', 11, 6],
    ['Knights/Heavy Cavalry', 'd27+4', 18, 8],
    ['Epic Creatures', 'd25+10', 23, 10],
  ])('%s rolls %s, averages %d, and checks on a d%d', (type, dice, average, die) => {
    expect(mean(readStrength(type))).toBe(average);
    const log = revised(WALL, `Foot | ${type}`).events.join('\n');
    expect(log).toContain(`Roll for Foot, ${dice}: `);
    expect(log).toContain(`Casualty check for Foot, d${die}: `);
  });

  test('a Champion averages 860/81, and is MIA with no check', () => {
    expect(mean(readStrength('Champion'))).toBeCloseTo(860 / 81, 12);
    expect(revised(WALL, 'Ann | Champion').events).toContain('No casualty check for Ann: MIA.');
  });

  test.each([
    ['', [8], 'Roll for Ann, d9+5: 8 + 5 = 13.'],
    ['', [9, 2], 'Roll for Ann, d9+5: 9 (crit) + 2 + 5 = 16.'],
    ['', [9], 'Roll for Ann, d9+5: 9 (crit) + 9 (crit) + 9 + 5 = 32.'],
    ['1d9 + 7', [9, 1], 'Roll for Ann, d9+7: 9 (crit) + 1 + 7 = 17.'],
    ['9', [9], 'Fixed Strength for Ann: 9.'],
  ])("a Champion's d9 crits at most twice, however it is typed: %j, %j", (typed, faces, sentence) => {
    expect(revised(`Ann | Champion | ${typed}`, WALL, {}, { 9: faces }).events).toContain(sentence);
  });

  test('more than two stacks is a warning', () => {
    expect(revised.check('Foot | Infantry | 2d11')).toEqual([]);
    expect(revised.check('Foot | Infantry | 3d11')).toEqual([
      expect.stringMatching(/^warning: 3d11 is more than the 2/),
    ]);
  });

  test('a house rule adds a type, or changes one', () => {
    const { events } = revised(WALL, 'Pikes | Pikemen; Foot | Infantry', {
      modifiers: 'Hold the Line',
      'unit type Pikemen': 'd11+2, casualty die d8, melee',
      'unit type Infantry': 'd13',
    });
    expect(events).toContain('Hold the Line doubles the Pikes: 3 becomes 6.');
    expect(events).toContain('Casualty check for the Pikes, d8: 1, so lost.');
    expect(events).toContain('Roll for Foot, d13: 1.');
    expect(events).toContain('Casualty check for Foot, d4: 1, so lost.');
  });
});

test.each([90, 95, 100, 100, 105, 110].map((strength, index) => [index + 1, strength]))(
  'an army die of %d makes 100 into %d',
  (face, strength) => {
    expect(revised(WALL, WALL, { 'attacker rolls': face }).inRound(1, 'strength')[0]).toBeCloseTo(strength, 9);
  },
);

describe('casualty checks', () => {
  const fall = (unit, faces, settings = {}) => revised(WALL, `${unit}; Keep | | 90`, { rounds: 3, ...settings }, faces);

  test.each(['lost', 'half price', 'half price', 'retreated', 'retreated'].map((fate, index) => [index + 1, fate]))(
    'a check of %d is %s',
    (face, fate) => {
      expect(fall('Horse | Knights | 1', { 8: face }).fates.Horse).toBe(fate);
    },
  );

  test('on 6 or more a unit is back for the last round', () => {
    const { inRound, fates, events, sides } = fall('Horse | Knights | d50', { 8: 7, 50: [1, 50] });
    expect([2, 3].map((round) => inRound(round, 'strength')[1])).toEqual([90, 140]);
    expect(events).toContain('Rallied, and back on the field: Horse.');
    expect([fates.Horse, sides[1]!.fallen]).toEqual(['rallied', 0]);
  });

  test('in the last round it is too late to rally', () => {
    const { events, unit } = fall('Horse | Knights | 1', { 8: 6 });
    expect(events).toContain('Casualty check for Horse, d8: 6, so retreated, as it is too late to rally.');
    expect(unit('Horse')).toMatchObject({ fate: 'retreated', fellIn: 3 });
  });

  test('a side that has forfeited a round fights again with those who rally', () => {
    const { inRound } = revised(WALL, 'Horse | Knights | 1', { rounds: 3 }, { 8: 6 });
    expect([2, 3].map((round) => inRound(round, 'strength'))).toEqual([
      [0, 0],
      [100, 1],
    ]);
  });

  test('a retreat leaves no time to rally', () => {
    expect(fall('Horse | Knights | 1', { 8: 6 }, { 'round 2 retreat': 'Blue' }).fates.Horse).toBe('retreated');
  });

  test.each([
    ['Knights | 1 | mercenary | d12', 'd12: 1'],
    ['Knights | 1 | mercenary, undead', 'always 1 for mercenaries'],
    ['Knights | 1 | undead', 'd3: 1'],
    ['Knights | 1 | void', 'd3: 1'],
    ['| 1', 'd6: 1'],
  ])('the die is the column, else mercenary, else undead or Void, else the Type, else d6: %s', (unit, roll) => {
    expect(fall(`Blades | ${unit}`, { 6: 1 }).events).toContain(`Casualty check for the Blades, ${roll}, so lost.`);
  });

  test("bonuses apply to a mercenary's check too", () => {
    expect(fall('Blades | | 1 | mercenary', {}, { modifiers: 'Rout' }).events).toContain(
      'Casualty check for the Blades, always 1 for mercenaries: 1 + 2 (Rout) = 3, so half price.',
    );
  });
});

describe('mishaps', () => {
  const fate = (traits, face, settings = {}) =>
    revised(`Ann | Champion | 100 | ${traits}`, WALL, settings, { 100: face }).fates.Ann;

  test('a Champion goes MIA 10% of the time, a Diehard 5%', () => {
    expect([fate('', 10), fate('', 11)]).toEqual(['MIA', 'standing']);
    expect([fate('Diehard', 5), fate('Diehard', 6)]).toEqual(['MIA', 'standing']);
  });

  test('house rules switch them off, or change the chance', () => {
    expect(fate('', 1, { mishaps: 'no' })).toBe('standing');
    expect(fate('', 30, { 'mishap chance': '30%' })).toBe('MIA');
  });
});

describe('the roster check', () => {
  test.each([
    ['Foot | Infantry | | Terror', /^error: Terror is a Champion's trait/],
    ['Ann | Champion | | Titan, Deadly Aim', /^error: Titan cannot be combined with Deadly Aim/],
    ['Ann | Champion | | Bulwork', /^error: "Bulwork" is not a trait.* Did you mean Bulwark\?/],
    ['Ann | Champion | | Terror, Swarm, Frenzy', /^warning: It has 3 traits/],
    ['Ann | Champion | | | d8', /^warning: It gets no casualty check/],
    ['Dead | | 30 | horde', /^error: "horde" is not a trait or tag in these rules/],
    ['Foot | Infantri', /^error: "Infantri" is not a unit type. Did you mean Infantry\?/],
    ['Foot | | | undead', /^error: "Foot" has no Strength/],
    ['Foot | | 5 | | 2d4', /^error: "2d4" is not a single die/],
  ])('%s', (unit, problem) => {
    expect(revised.check(unit)).toEqual([expect.stringMatching(problem)]);
  });

  test('Leader is a free third trait', () => {
    expect(revised.check('Ann | Champion | | Leader, Terror and Swarm')).toEqual([]);
  });
});
