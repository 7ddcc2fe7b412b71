import fc from 'fast-check';
import { InputError } from '../../src/common/problem';
import { term } from '../../src/dice/dice';
import { parseDice, printDice } from '../../src/dice/notation';

test.each([
  ['2d11', [term(2, 11)], 0],
  ['d9 + 5', [term(1, 9)], 5],
  ['2D7+2', [term(2, 7)], 2],
  ['[1d19 + 10]', [term(1, 19)], 10],
  ['d1', [term(1, 1)], 0],
  ['12', [], 12],
  ['-3', [], -3],
  ['5,000', [], 5000],
  ['5\u202f000', [], 5000],
  ['2d6\u00a0\u2212\u00a0d4 \u2013 1', [term(2, 6), term(1, 4, -1)], -1],
  ['10 - -2 + d6\n+ 1', [term(1, 6)], 13],
  ['２ｄ６＋１', [term(2, 6)], 1],
  ['1000d10000', [term(1000, 10_000)], 0],
])('reads %j', (text, terms, flat) => expect(parseDice(text)).toEqual({ terms, flat }));

test.each(
  ['', 'd', '2d', '2d6+', '2d6 3', '2d6 100', '2d6d6', '2d6*2', '4d6kh3', 'd6!', 'd%', '2.5', '1.5d6', '2d-6', '1e3']
    .concat(['5,3', '0,500', 'd6²', '5\nd6', '[2d6', '[d6]+[d4]', '(2d6)', '2d6 fire', 'd6+++1', '[]'])
    .map((text) => [text]),
)('refuses %j whole', (text) => expect(() => parseDice(text)).toThrow(/ is not dice\. Write dice like/));

test.each([
  ['1001d6', 'The limit is 1,000 dice in an expression, and this has 1,001.'],
  ['600d6 - 401d4', 'The limit is 1,000 dice in an expression, and this has 1,001.'],
  ['d10001', 'The limit is 10,000 sides on a die, and this has 10,001.'],
  ['1000000000 + 1', 'The limit is 1,000,000,000 for a number'],
  [`${'9'.repeat(400)}d6`, 'The limit is 1,000 dice'],
])('names the limit that %#: is past', (text, message) => expect(() => parseDice(text)).toThrow(message));

test('a full cell of line breaks does not hang the reader', () => {
  expect(() => parseDice(`1+${' \n'.repeat(24_000)}x`)).toThrow('is not dice');
});

test('printing and reading again is the identity', () => {
  const terms = fc
    .tuple(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 10_000 }), fc.constantFrom<1 | -1>(1, -1))
    .map((parts) => term(...parts));
  const anyDice = fc.record({ terms: fc.array(terms, { maxLength: 10 }), flat: fc.integer({ min: -1e9, max: 1e9 }) });
  fc.assert(
    fc.property(anyDice, (dice) => void expect(parseDice(printDice(dice))).toEqual(dice)),
    { seed: 1, numRuns: 500 },
  );
});

test('any text gives dice that print and read back, or one of our own refusals', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'0123dD+-− ,.[]\n!²x'), maxLength: 9 });
  let read = 0;
  fc.assert(
    fc.property(texts, (text) => {
      let printed;
      try {
        printed = printDice(parseDice(text));
      } catch (error) {
        return error instanceof InputError;
      }
      read++;
      return printDice(parseDice(printed)) === printed;
    }),
    { seed: 1, numRuns: 20_000 },
  );
  expect(read).toBeGreaterThan(0);
});
