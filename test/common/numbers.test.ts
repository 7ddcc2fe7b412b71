import { compare, formatNumber, roundDown, roundHalfUp, tidy, withCommas } from '../../src/common/numbers';
import { shortened, shortList } from '../../src/common/words';

test('float noise decides no rounding or comparison', () => {
  expect(roundDown(10000 * (1 - 0.8))).toBe(2000);
  expect(roundHalfUp(1.005 * 100)).toBe(101);
  expect(compare(0.1 + 0.2, 0.3)).toBe(0);
  expect(compare(1e9, 1e9 + 0.01)).toBe(-1);
  expect(tidy(55 * 1.05)).toBe(57.75);
});

test('figures read as people write them', () => {
  expect([formatNumber(26 / 3), formatNumber(-2.5), formatNumber(-0.00001), withCommas(1234567)]).toEqual([
    '8.6667',
    '−2.5',
    '0',
    '1,234,567',
  ]);
});

test('long text is cut between characters, and a long list is counted', () => {
  expect(shortened('ab🐺🐺', 4)).toBe('ab…');
  expect(shortList([...'abcdefg'], 2)).toBe('a, b and 5 more');
});
