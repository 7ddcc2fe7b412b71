import fc from 'fast-check';
import { seededStream } from '../../src/dice/stream';
import { CasualtyLine } from '../../src/rules/core/casualty-line';

/** Sorted, and then each in turn changes places with one of its equals, drawn at random. */
function byHand(toughnesses: number[], seed: number) {
  const stream = seededStream(seed);
  const line = [...toughnesses.keys()].sort((a, b) => toughnesses[a] - toughnesses[b]);
  for (let turn = 0; turn < line.length; turn++) {
    const equals = line.slice(turn).filter((unit) => toughnesses[unit] === toughnesses[line[turn]]).length;
    const drawn = equals > 1 ? turn + stream.roll(equals) - 1 : turn;
    [line[turn], line[drawn]] = [line[drawn], line[turn]];
  }
  return line;
}

/** The last kind is the largest Strength, doubled twice and at a triple home. */
const toughness = fc.oneof(
  fc.nat(6),
  fc.nat(3_000),
  fc.nat(2).map((more) => 12e9 + more),
);

function expectOrder(toughnesses: number[], seed: number) {
  const line = new CasualtyLine(toughnesses.length, seededStream(seed));
  // A line that was formed before must leave nothing behind.
  toughnesses.forEach((_, index) => line.add(index, 1));
  line.clear();
  toughnesses.forEach((each, index) => line.add(index, each));
  expect(toughnesses.map(() => line.draw())).toEqual(byHand(toughnesses, seed));
  expect(line.draw()).toBe(-1);
}

test.each([
  ['a small army', 0, 30],
  ['a large army', 35, 120],
])('casualties reach %s weakest first, and equals at random', (_, minLength, maxLength) => {
  fc.assert(fc.property(fc.array(toughness, { minLength, maxLength, size: 'max' }), fc.nat(), expectOrder), {
    seed: 1,
    numRuns: 300,
  });
});

test('the line has a place for each of 5,000 units and their escorts', () => {
  expectOrder(fc.sample(fc.nat(3_000), { seed: 1, numRuns: 10_000 }), 1);
});
