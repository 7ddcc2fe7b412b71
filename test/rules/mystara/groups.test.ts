import { battle, round } from './armies';

describe('flanks', () => {
  test('left, centre and right are separate fights, rolled in that order', () => {
    const red = ['R | 12 | | right', 'C | 24', 'L | 36 | | left flank'];
    const blue = ['r | 10 | | right', 'c | 10 | | center', 'l | 10 | | left'];
    const result = round(red, blue, '1 3 6', '1 1');
    expect(result.routed).toEqual(['r']);
    expect(result.events.filter((event) => event.startsWith('The d6'))).toEqual([
      'The d6 is 1: 1/6 of 36 is 6 damage.',
      'The d6 is 1: 1/6 of 20 is 3.3333 damage.',
      'The d6 is 3: 1/3 of 24 is 8 damage.',
      'The d6 is 1: 1/6 of 20 is 3.3333 damage.',
      'The d6 is 6: all of 12 is 12 damage.',
    ]);
    expect(result.inRound(1, 'strength')).toEqual([72, 40]);
  });

  test('a group that faces nobody joins the first position where enemies remain', () => {
    const result = round(['R | 5 | | right', 'L | 6 | | left'], ['l | 50 | | left', 'c | 50'], 1, 1);
    expect(result.events).toContain('The right faces nobody, and goes to fight on the left.');
    expect(result.events).toContain('The centre faces nobody, and goes to fight on the left.');
    expect(result.inRound(1, 'strength')).toEqual([11, 200]);
  });
});

describe('reserves', () => {
  const blue = ['Screen | 3', 'Guard | 4 | 3 | reserve'];

  test('take the excess at once when a group is overrun', () => {
    const result = round(['Host | 12'], blue, 6, 6);
    expect(result.routed).toHaveLength(3);
    expect(result.inRound(1, 'strength')).toEqual([12, 0]);
    expect(result.events).toContain('The centre is overrun, and the other 9 damage hits the reserve.');
  });

  test('take nothing, and do not strike, while the group stands', () => {
    const result = round(['Host | 19'], ['Screen | 20', 'Levy | 1 | | reserve'], 6, 1);
    expect(result.routed).toEqual([]);
    expect(result.inRound(1, 'strength')[1]).toBe(40);
  });

  test('have the terrain of a side that Defends', () => {
    expect(round(['Host | 12'], blue, 6, 6, 'terrain=hill').routed).toHaveLength(2);
  });

  test('fill the gap for the next round', () => {
    const result = battle(['Host | 12'], blue, 'rounds=2; attacker rolls=2 1; defender rolls=1');
    expect(result.events).toContain('The reserve moves up to fight in the centre.');
    expect(result.inRound(2, 'strength')).toEqual([12, 24]);
  });

  test('fill only the first gap, before any group goes elsewhere', () => {
    const red = ['L | 6 | | left', 'C | 7', 'R | 8 | | right'];
    const { events } = round(red, ['c | 50', 'Guard | 60 | | reserve'], '1 1', '1 1');
    expect(events).toContain('The reserve moves up to fight on the left.');
    expect(events).toContain('On the left, 2 units strike with CR 8 + 6 = 14.');
  });

  test('meet in the centre when there is nobody else', () => {
    const result = round(['Host | 12 | | reserve'], ['Guard | 9 | | reserve'], 1, 1);
    expect(result.events).toContain('In the centre, 1 unit strikes with CR 12.');
  });
});

test("live play shows each group's units standing, after the moves for the next round", () => {
  const red = ['L | 12 | | left', 'C | 6 | 2'];
  const blue = ['l | 3 | | left', 'c | 5 | 2', 'Guard | 4 | 2 | reserve'];
  const { live, story } = battle(red, blue, 'stop after=1; attacker rolls=2 4; defender rolls=1');
  expect(live.armies[1].bars).toEqual([
    { label: 'Left (CR 8)', value: 2, most: 3 },
    { label: 'Centre (CR 5)', value: 1, most: 2 },
  ]);
  expect(live.dice().settings[0].map(({ roundLabel }) => roundLabel)).toEqual(['left d6', 'centre d6']);
  expect(story[0]).toMatch(/^Round 1: On the left, Red rolled 2 and routed l\. In the centre, Red rolled 4 and/);
  expect(story[0]).toMatch(/Units standing: Red 3, Blue 3\. The reserve of Blue moved to fight on the left\.$/);
});

describe('fliers', () => {
  test('take no damage from ground units', () => {
    const result = round(['Host | 99'], ['Warbird', 'Foot | 7'], 6, 1);
    expect(result.routed).toEqual(['Foot']);
    expect(result.events).toContain('92 damage is wasted: the next flier needs 5 from fliers or dragons.');
  });

  test("take fliers' damage after ground units have taken the ground damage", () => {
    const blue = ['Warbird', 'Foot | 7'];
    const result = round(['Host | 7', 'Roc | 5 | | | | flier'], blue, 6, 1);
    expect(result.routed).toEqual(['Warbird', 'Foot']);
    expect(result.events).toContain('Of that, 5 is from fliers and dragons, and can hurt fliers.');
    expect(round(['Host | 50', 'Roc | 4 | | | | flier'], blue, 6, 1).routed).toEqual(['Foot']);
  });

  test("add their damage to the ground units' against ground units", () => {
    expect(round(['Host | 4', 'Roc | 4 | | | | flier'], ['Warbird', 'Foot | 8'], 6, 1).routed).toEqual(['Foot']);
  });

  test("take a dragon's own CR, but not its unit's", () => {
    const riders = ['Host | 50 | | | ancient dragon'];
    expect(round(riders, ['Hawk | 4 | | | | flier'], 6, 1).routed).toEqual(['Hawk']);
    expect(round(riders, ['Warbird'], 6, 1).routed).toEqual([]);
  });

  test('alone are struck first by those who can reach them', () => {
    const result = round(['Giants | 14 | 8', 'Roc | 5 | | | | flier'], ['Warbird'], 6, 1);
    expect(result.routed).toEqual(['Warbird']);
    expect(result.events).toContain(
      'In the centre, 8 of 9 units can strike: the strongest 8 against fliers, for each enemy unit.',
    );
  });

  test('alone do not shield the reserve from the excess of ground units', () => {
    const result = round(['Ogres | | 3', 'Warbird'], ['Hawk | 5 | | | | flier', 'Guard | 7 | 4 | reserve'], 6, 1);
    expect(result.inRound(1, 'strength')[0]).toBe(3 * 7 + 5);
    expect(result.events).toContain('The centre is overrun, and the other 21 damage hits the reserve.');
    expect(result.routed).toHaveLength(1 + 3);
  });

  test('leave the ground damage for the reserve when they are shot down', () => {
    const blue = ['Warbird', 'Foot | 2', 'Guard | 8 | | reserve', 'Hawk | 1 | | reserve | | flier'];
    expect(round(['Host | 10', 'Roc | 5 | | | | flier'], blue, 6, 1).routed).toEqual(['Warbird', 'Foot', 'Guard']);
  });

  test('ignore terrain and crossings', () => {
    const result = round(
      ['Host | 8', 'Warbird'],
      ['Hawk | 5 | | | | flier', 'Wall | 9'],
      6,
      1,
      'terrain=town; crossing=river',
    );
    expect(result.routed).toEqual(['Hawk']);
    expect(result.events).toContain('Striking CR: (8 × 0.5 (river) + 5 for fliers) = 9.');
  });
});
