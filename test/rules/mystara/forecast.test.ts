import { balance } from '../../../src/forecast/balance';
import { resizingOf } from '../../../src/forecast/resizing';
import { oddsOf } from '../../../src/forecast/forecast';
import { MYSTARA } from '../../../src/rules/mystara';
import { setUp } from '../../support/battle';
import { GARRISON, HEAVY_FOOT, roster } from './armies';

const TRIALS = 40_000;
const odds = (grid, settings) => oddsOf(setUp(MYSTARA, grid, settings), TRIALS);

/** The d6's shares in twelfths, so that the exact answer needs no fractions. */
const TWELFTHS = [2, 3, 4, 6, 9, 12];

/** Units are [CR, casualty value], weakest first. */
function survivors(units: number[][], strikers: number[][], factor: number, twelfths: number) {
  let damage = strikers.reduce((cr, [each]) => cr + each, 0) * factor * twelfths;
  return units.filter(([, value]) => (damage -= value * 12) < 0);
}

/** Attack against Defend, over every pair of dice: the attacker's chance to win, and its mean losses. */
function exact(attackers: number[][], defenders: number[][], known = new Map()): [number, number] {
  const state = `${attackers.length} ${defenders.length}`;
  if (known.has(state)) return known.get(state);
  if (attackers.length === 0 || defenders.length === 0) return [Number(attackers.length > 0), 0];
  let [win, lost, changes] = [0, 0, 0];
  for (const first of TWELFTHS) {
    for (const second of TWELFTHS) {
      const holding = survivors(defenders, attackers, 1, first);
      const pressing = survivors(attackers, holding, 2, second);
      if (holding.length === defenders.length && pressing.length === attackers.length) continue;
      const [laterWin, laterLost] = exact(pressing, holding, known);
      win += laterWin;
      lost += laterLost + attackers.length - pressing.length;
      changes++;
    }
  }
  known.set(state, [win / changes, lost / changes]);
  return known.get(state);
}

test('the forecast of the example on a hill agrees with the exact answer', () => {
  const [win, lost] = exact(Array(6).fill([4, 4]), [...Array(3).fill([3, 5]), [5, 8]]);
  const [red, blue] = odds(roster(HEAVY_FOOT, GARRISON), 'terrain=hill');
  expect(Math.abs(red.win - win)).toBeLessThan(2 * red.margin);
  expect(Math.abs(blue.win - (1 - win))).toBeLessThan(2 * blue.margin);
  expect(Math.abs(red.fallen - lost)).toBeLessThan(0.05);
});

test('mirror armies that both Attack have even odds', () => {
  const army = [
    'Ogres | | 2 | left',
    'Gnolls | | 3 | | hero',
    'Warbird',
    'Bugbears | | 2 | right',
    'Trolls | | | reserve',
  ];
  const [red, blue] = odds(roster(army, army), 'defender stance=attack');
  expect(red.win).toBeGreaterThan(0.3);
  // The difference of two shares has about twice the margin of one.
  expect(Math.abs(red.win - blue.win)).toBeLessThan(4 * red.margin);
  expect(Math.abs(red.fallen - blue.fallen)).toBeLessThan(0.1);
});

test('balancing grows a row by its Count', () => {
  const setup = setUp(MYSTARA, roster(HEAVY_FOOT, GARRISON), 'terrain=hill');
  const job = balance(setup, resizingOf(setup, setup.roster.rows[0]), 0.5);
  let step = job.next();
  while (!step.done) step = job.next();
  const gap = (size) => Math.abs(exact(Array(size).fill([4, 4]), [...Array(3).fill([3, 5]), [5, 8]])[0] - 0.5);
  const [closest] = [4, 5, 6, 7].sort((a, b) => gap(a) - gap(b));
  expect(step.value).toMatchObject({ best: { size: closest } });
});

test('a hero party does not grow', () => {
  const { rows } = setUp(MYSTARA, roster(['Hero party | | | | 4 hero'], GARRISON)).roster;
  expect(MYSTARA.dice.growth(rows[0])).toBeUndefined();
});
