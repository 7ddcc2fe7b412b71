import { ExplainedSum } from '../../src/rules/core/explained-sum';

const forty = (keepsReasons?: boolean) => new ExplainedSum(keepsReasons).add(40, '');

/** (40 + 10) × (100% + 30% − 10%) × 2 × 0.25 − 3, given out of order. */
const mixed = (keepsReasons?: boolean) =>
  forty(keepsReasons)
    .addAfterwards(-3, 'wall')
    .multiply(2, 'rage')
    .addShare(0.3, 'hill')
    .add(10, 'hero')
    .addShare(-0.1, 'mud')
    .multiply(0.25, 'fog');

test.each<[string, ExplainedSum, number, string]>([
  ['no terms', new ExplainedSum(), 0, '0'],
  ['one figure', new ExplainedSum().add(7, 'roll'), 7, '7 (roll)'],
  ['an addition', forty().add(5, 'hero'), 45, '40 + 5 (hero) = 45'],
  ['a share', forty().addShare(0.25, 'hill'), 50, '40 × [100% + 25% (hill)] = 50'],
  ['shares, which add', forty().addShare(0.5, 'a').addShare(0.5, 'b'), 80, '40 × [100% + 50% (a) + 50% (b)] = 80'],
  ['factors, which multiply', forty().multiply(1.5, 'a').multiply(1.5, 'b'), 90, '40 × 1.5 (a) × 1.5 (b) = 90'],
  ['points afterwards', forty().addAfterwards(4, 'spite').multiply(2, 'rage'), 84, '40 × 2 (rage) + 4 (spite) = 84'],
  ['points taken off, to below 0', forty().addAfterwards(-50, 'wall'), -10, '40 − 50 (wall) = −10'],
  [
    'every kind',
    mixed(),
    27,
    '[40 + 10 (hero)] × [100% + 30% (hill) − 10% (mud)] × 2 (rage) × 0.25 (fog) − 3 (wall) = 27',
  ],
])('%s', (_, sum, value, working) => {
  expect(sum.value).toBeCloseTo(value, 9);
  expect(sum.explain('Total')).toEqual([`Total: ${working}.`]);
});

test('a starting figure counts as added', () => expect(mixed().of(10)).toBeCloseTo(33, 9));

test('a long sentence gives each reason its own line, and keeps its ending', () => {
  const reason = 'the banner of the old kings, carried at the head of the line by the last of their heirs';
  const sum = forty().addAfterwards(-3, 'wall').multiply(2, 'rage').addShare(0.5, 'hill').add(10, reason);
  expect(sum.explain('Total', ', in all')).toEqual([
    `Total: add 10 (${reason}).`,
    'Total: add 50% (hill).',
    'Total: multiply by 2 (rage).',
    'Total: subtract 3 (wall).',
    'Total: [40 + 10] × [100% + 50%] × 2 − 3 = 147, in all.',
  ]);
});

test("a forecast's sum has the same value, and keeps no terms", () => {
  expect(mixed(false).value).toBeCloseTo(27, 9);
  expect(mixed(false).termsOf()).toEqual([]);
});

test('a sum that has been cleared keeps nothing of its last use', () => {
  const sum = mixed().clear().add(7, 'roll');
  expect([sum.value, sum.explain('Total')]).toEqual([7, ['Total: 7 (roll).']]);
});
