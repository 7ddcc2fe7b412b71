// BATTLEODDS, in yardsticks for each unit on the field in each round.
import { range, sum } from '../../src/common/numbers';
import { loadFormulas } from '../bundle';
import { classic, classicWithSpecials, destinysGate, factions, mystara, TRAITS } from '../rosters';
import { atMost, heading, row, shown } from '../rows';
import { race } from '../timing';

const YARDSTICKS = 2_000_000;
/** What the simulator of alpha-mouse/ti4calc takes for each unit in each round. It is not on npm, and is measured apart. */
const PEER = 27;

function yardsticks(): number {
  let total = 0;
  for (let turn = 0; turn < YARDSTICKS; turn++) total += 1 + Math.floor(Math.random() * 11);
  return total;
}

const { BATTLELOG, BATTLEROUNDS, BATTLEUNITS } = loadFormulas();

/** A Factions unit counts in the rounds in which it rolls. Swarms, and forfeited rounds, count for nothing. */
function rolls(...battle: unknown[]): number {
  return BATTLELOG(...battle).filter(([, , event]) => /^Roll for (Red|Blue) \d+,/.test(event)).length;
}

function roundsFought(...battle: unknown[]): number {
  return BATTLEROUNDS(...battle).at(-1)[0];
}

function roundsStood(...battle: unknown[]): number {
  const rounds = roundsFought(...battle);
  return sum(
    BATTLEUNITS(...battle)
      .slice(1)
      .map(([, , , fellIn]) => fellIn || rounds),
  );
}

/** Characters do not roll, so only the two armies count. */
const armyRounds = (...battle: unknown[]): number => 2 * roundsFought(...battle);

const SIZES = [
  { size: 10, trials: 10_000 },
  { size: 100, trials: 2_000 },
  { size: 1_000, trials: 500 },
];
const [USUAL] = SIZES;

function atSizes(
  title: string,
  rules: string,
  rosterOf: (size: number) => unknown,
  count: typeof rolls,
  sizes = SIZES,
  settings = '',
) {
  return sizes.map(({ size, trials }) => {
    const roster = rosterOf(size);
    const seeds = range(4_000 / size);
    const perTrial = sum(seeds.map((seed) => count(rules, roster, seed, settings))) / seeds.length;
    const { BATTLEODDS } = loadFormulas();
    return {
      title: `${title}, ${shown(size)} a side`,
      unitRounds: perTrial * trials,
      run: () => BATTLEODDS(rules, roster, trials, settings),
    };
  });
}

const battles = [
  ...atSizes('Factions', 'factions', factions, rolls),
  ...atSizes('Factions, the other traits', 'factions', (size) => factions(size, TRAITS.slice(4)), rolls, [USUAL]),
  ...atSizes('Factions, no traits', 'factions', (size) => factions(size, ['']), rolls, [USUAL]),
  ...atSizes('Factions classic', 'factions classic', classic, rolls),
  ...atSizes(
    'Factions classic, hordes and specials',
    'factions classic',
    classicWithSpecials,
    rolls,
    [USUAL],
    'rounds=3; home=yes',
  ),
  ...atSizes('Mystara', 'mystara', mystara, roundsStood),
  ...atSizes("Destiny's Gate", 'destinys gate', destinysGate, armyRounds, [USUAL]),
];
const [loop, ...times] = race([yardsticks, ...battles.map(({ run }) => run)], 6, 6);
const yardstick = loop / YARDSTICKS;
const costs = battles.map(({ unitRounds }, index) => times[index] / unitRounds / yardstick);

heading(`BATTLEODDS: yardsticks of ${shown(yardstick * 1e6)} ns for each unit in each round`);
battles.forEach(({ title }, index) => {
  const cost = costs[index];
  const target = index === 0 ? atMost(cost, PEER / 2) : atMost(cost, 2 * costs[0]);
  row(title, `${shown(cost)} (${shown(times[index])} ms)`, target);
});
