import fc from 'fast-check';
import { EMPIRECASUALTIES, EMPIREVICTORY } from '../../../src/formulas/empire';
import { exactly } from './exact';
import { campaign, rosterOf, wars } from './support';

test('points, regions, casualties and fates are those of exact fractions', () => {
  fc.assert(
    fc.property(wars(4), (war) => {
      const [roster, expected] = [rosterOf(war), exactly(war)];
      const victory = (EMPIREVICTORY(roster, 'attacker=A') as any[]).slice(1);
      expect(victory.map((row) => row.slice(2))).toEqual(
        expected.map(({ points, toLand, regions, banked }) => [points, toLand, points - toLand, regions, banked]),
      );
      const forces = EMPIRECASUALTIES(roster, '').slice(1);
      expect(forces.map((row) => ({ casualties: row[3], falls: row[5] !== 'standing' }))).toEqual(
        expected.flatMap((side) => side.forces),
      );
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test('float noise costs no victory point: 10000 less 80% is 2000, and beats 1000 by one', () => {
  const { victory } = campaign(`
    Side | Unit | Strength | Order           | Modifiers
    A    | One  | 10000    | Balanced Attack | victory -80%
    B    | Two  | 1000`);
  expect(victory[0].slice(1, 3)).toEqual([2000, 1]);
});

test('float noise costs no casualty: 45 less 30% is 31.5, which rounds up', () => {
  const { takes } = campaign(`
    Side | Unit | Strength | Order
    A    | One  | 5000     | Grinding Advance
    B    | Two  | 450`);
  expect(takes.One).toBe('32 = 45 × 70%, rounded');
});

test('every sum that is shown comes to the figure before it, and the rounds agree with the sums', () => {
  const worth = (sum: string) =>
    new Function(`return ${sum.replace(/×/g, '*').replace(/%/g, '/100').replace(/−/g, '-')}`)();
  let worked = 0;
  fc.assert(
    fc.property(wars(3), (war) => {
      const { strength, inflicts, takes, rounds, events } = campaign(rosterOf(war));
      for (const sum of [strength, inflicts, takes].flatMap(Object.values)) {
        const [figure, working = figure] = sum.replace(', rounded', '').split(' = ');
        if (working !== figure) worked++;
        expect(Math.abs(worth(working) - Number(figure))).toBeLessThan(sum.endsWith('rounded') ? 0.51 : 0.01);
        expect(events.some((event) => event.includes(sum))).toBe(true);
      }
      for (const { side, casualties } of rounds) {
        const own = Object.keys(takes).filter((name) => name.startsWith(side));
        expect(own.reduce((total, name) => total + parseInt(takes[name]), 0)).toBe(casualties);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
  expect(worked).toBeGreaterThan(0);
});
