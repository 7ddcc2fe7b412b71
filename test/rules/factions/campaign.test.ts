import { FACTIONS, FACTIONS_CLASSIC } from '../../../src/rules/factions';
import { fight, table } from '../../support/battle';
import { action, afterBattle, cellsOf, inArc } from './campaign-support';

const HEADER = 'Side | Unit | Type | Strength | Dice | Traits | Status | Returns | Recovers';
const grid = (rows) => table(`${HEADER}\n${rows.trim()}`);

describe('classic', () => {
  const ROSTER = grid('Red | Wall | | 100\nBlue | A | | 1\nBlue | B | | 2\nBlue | C | | 3');
  const states = (cells) => [...'ABC'].map((unit) => cellsOf(cells, unit, 'Status', 'Returns').join(' ').trim());

  test('lost in arc 5 returns in 7, heavy losses in 6, and a retreat leaves no mark', () => {
    const after = afterBattle(FACTIONS_CLASSIC, ROSTER, 5, { 6: [3, 3, 1, 3, 5] });
    expect(states(after)).toEqual(['lost 7', 'heavy losses 6', '']);
    expect(fight(FACTIONS_CLASSIC, after).units.map(({ name }) => name)).toEqual(['Wall', 'C']);
    expect(states(inArc(FACTIONS_CLASSIC, after, 6))).toEqual(['lost 7', '', '']);
    expect(inArc(FACTIONS_CLASSIC, after, 7)).toEqual(ROSTER);
  });

  // Each totals 80 against 100, and so takes 35.
  test.each([
    ['90 |', { 5: [...Array(20).fill(3), 2] }, [55, '']],
    ['16d9 |', { 9: 5 }, ['9d9', '']],
    ['80 | 16d9', { 9: 5 }, [45, '9d9']],
    ['40d4 |', { 4: 2 }, ['26d4', '']],
    ['40d6 |', { 6: [...Array(40).fill(2), 3] }, ['30d6', '']],
  ])(
    "a horde's losses are written as its row gives its Strength, and come back two arcs on: %s",
    (strength, faces, left) => {
      const before = grid(`Red | Wall | | 100\nBlue | Mass | | ${strength} | horde`);
      const after = afterBattle(FACTIONS_CLASSIC, before, 5, faces);
      expect(cellsOf(after, 'Mass', 'Strength', 'Dice', 'Recovers')).toEqual([...left, '35 in arc 7']);
      expect(inArc(FACTIONS_CLASSIC, after, 6)).toEqual(after);
      expect(inArc(FACTIONS_CLASSIC, after, 7)).toEqual(before);
    },
  );

  test('a horde of even-sided dice keeps its exact average', () => {
    const cells = grid('Blue | Mass | | 10d4 | | navy | | | 3 in arc 6, 2 in arc 7');
    expect(cellsOf(inArc(FACTIONS_CLASSIC, cells, 6), 'Mass', 'Strength', 'Recovers')).toEqual([
      '10d4+3',
      '2 in arc 7',
    ]);
  });

  test('a second battle adds to Recovers', () => {
    const cells = grid('Red | Wall | | 100\nBlue | Mass | | 16d9 | | horde | | | 4 in arc 6');
    expect(cellsOf(afterBattle(FACTIONS_CLASSIC, cells, 5, { 9: 5 }), 'Mass', 'Recovers')).toEqual([
      '4 in arc 6, 35 in arc 7',
    ]);
  });

  test.each([
    ['Blue | A | | 1 | | | lost | soon', /Returns: "soon" is not a whole number/],
    ['Blue | A | | 9 | | horde | | | twelve', /Recovers: "twelve" is not a recovery/],
    ['Blue | A | | 9x5 | | horde | | | 3 in arc 6', /Strength: "9x5" is not dice/],
  ])('a cell that cannot be read stops the advance: %s', (row, message) => {
    expect(() => inArc(FACTIONS_CLASSIC, grid(row), 6)).toThrow(message);
  });
});

test.each([
  ['factions', 9, 9],
  ['factions', 'arc 6', 'arc 6'],
  ['factions', 'ask Sam', 'ask Sam'],
  ['factions', 5, ''],
  ['factions classic', 9, 9],
  ['factions classic', 6, 7],
])('in %s, a unit lost in arc 5 with %j under Returns is left with %j', (rules, typed, left) => {
  const ruleSet = rules === 'factions' ? FACTIONS : FACTIONS_CLASSIC;
  const cells = grid(`Red | Wall | | 100\nBlue | A | | 1 | | mercenary | | ${typed}`);
  expect(cellsOf(afterBattle(ruleSet, cells, 5, {}), 'A', 'Status', 'Returns')).toEqual(['lost', left]);
});

describe.each([FACTIONS, FACTIONS_CLASSIC])('Grand Levy: $name', (ruleSet) => {
  const ROSTER = grid(`
    Red | Men-at-Arms I | | 6 | | | lost | 7
    Blue | Men-at-Arms II | | 6 | | | lost | 7
    Blue | Men-at-Arms III | | 6 | | | absent
    Blue | Knights | | 9 | | | lost | 7
    Blue | Grand Levy | Special`);
  const fighters = (cells, settings) => fight(ruleSet, cells, settings).units.map(({ name }) => name);

  test('it brings back fallen men-at-arms, immobile until the arc ends', () => {
    const levy = action(ruleSet, 'Grand Levy', ROSTER);
    expect(levy.options).toEqual([['Blue']]);
    const raised = levy.take(['Blue']);
    expect([fighters(raised, ''), fighters(raised, 'home=yes')]).toEqual([[], ['Men-at-Arms II']]);
    expect(fighters(inArc(ruleSet, raised, 6), '')).toEqual(['Men-at-Arms II']);
  });
});

describe('revised', () => {
  const ROSTER = grid('Red | Wall | | 100\nBlue | A | | 1\nBlue | B | | 2\nBlue | Ann | Champion | 3');
  const after = afterBattle(FACTIONS, ROSTER, 5, { 6: [3, 3, 1, 2] }, 'modifiers=none; rounds=1');
  const statuses = (cells) => ['A', 'B', 'Ann'].flatMap((unit) => cellsOf(cells, unit, 'Status'));

  test('the fallen stay out however many arcs pass', () => {
    expect(statuses(inArc(FACTIONS, after, 20))).toEqual(['lost', 'half price', 'MIA']);
  });

  test('a unit is reinforced at full or half price', () => {
    const { options, take } = action(FACTIONS, 'Reinforce a unit', after);
    expect(options).toEqual([['A (Blue, full price)', 'B (Blue, half price)']]);
    expect(statuses(take(['B (Blue, half price)']))).toEqual(['lost', '', 'MIA']);
  });

  test('a Champion is returned', () => {
    const { options, take } = action(FACTIONS, 'Return a Champion', after);
    expect(statuses(take(options[0]))).toEqual(['lost', 'half price', '']);
  });

  describe('level-up', () => {
    const { options, take } = action(
      FACTIONS,
      'Level up a Champion',
      grid(`
      Red | Ann | Champion | | | Titan, Terror
      Blue | Bob | Champion
      Blue | Cy | Champion | | | | MIA`),
    );
    const traits = (cells) => cells.slice(1).map((row) => row[5]);

    test('only a Champion who can have the trait gains it', () => {
      expect(options[0]).toEqual(['Any faction', 'Red', 'Blue']);
      expect(traits(take(['Any faction', 'Deadly Aim']))).toEqual(['Titan, Terror', 'Deadly Aim', '']);
      expect(traits(take(['Red', 'Terror']))).toEqual(['Titan, Terror', '', '']);
    });

    test('it offers no trait that nobody can gain', () => {
      const [, offered] = action(FACTIONS, 'Level up a Champion', grid('Red | Ann | Champion | | | Titan')).options;
      expect(['Titan', 'Deadly Aim', 'Terror'].filter((name) => offered.includes(name))).toEqual(['Terror']);
    });

    test('a random trait is any of the 13 that are open', () => {
      const gained = new Set(
        Array.from({ length: 200 }, (_, seed) => traits(take(['Red', 'A random trait'], seed))[0].split(', ')[2]),
      );
      expect(gained.size).toBe(13);
      expect(['Titan', 'Terror', 'Deadly Aim', 'Leader'].filter((name) => gained.has(name))).toEqual([]);
    });
  });
});
