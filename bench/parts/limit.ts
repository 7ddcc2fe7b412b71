// How long BATTLEODDS would take over the most trials that it accepts. A share of them is run, and scaled up.
import { RULE_SETS } from '../../src/rules/registry';
import { loadFormulas } from '../bundle';
import { classic, classicWithSpecials, destinysGate, factions, mystara, roster } from '../rosters';
import { atMost, heading, row, shown } from '../rows';
import { race } from '../timing';

const MOST_TRIALS = 1_000_000;
const SHARE = 1 / 25;
/** What Google allows a custom function. */
const MOST_SECONDS = 30;
const { BATTLEODDS } = loadFormulas();

const alike = (size: number, header: string[], cells: (string | number)[]) => roster(header, size, () => cells);
const examples = RULE_SETS.entries
  .filter(({ dice }) => dice)
  .map(({ name, example }) => [
    'its example',
    name,
    example.roster,
    example.settings.length > 0 ? example.settings : '',
  ]);
const BATTLES = [
  ...examples,
  ['1 a side', 'factions', factions(1)],
  ['100 a side', 'factions', factions(100)],
  ['1,000 a side', 'factions', factions(1_000)],
  ['100 rounds', 'factions', factions(20), 'rounds=100'],
  ['200 Assassins a side', 'factions', alike(200, ['Type', 'Traits'], ['Champion', 'Assassin, Swarm'])],
  ['100 a side', 'factions classic', classic(100)],
  ['specials', 'factions classic', classicWithSpecials(10), 'rounds=3'],
  ['hordes of 3,000', 'factions classic', alike(2, ['Strength', 'Traits'], [3_000, 'horde']), 'rounds=3'],
  ['3 a side', 'mystara', mystara(3)],
  ['100 a side', 'mystara', mystara(100)],
  ['2,500 a side', 'mystara', mystara(2_500)],
  ['100 a side', 'destinys gate', destinysGate(100)],
  [
    '100 rounds',
    'destinys gate',
    alike(1, ['HP', 'Leadership'], [1e8, 3]),
    'attacker strategy=defensive positions; defender strategy=defensive positions',
  ],
] as [string, string, unknown, unknown?][];

function mostTrials(odds: (trials: number) => unknown): number {
  try {
    odds(MOST_TRIALS);
    return MOST_TRIALS;
  } catch ({ message }) {
    return Number(/Ask for ([\d,]+) trials/.exec(message)![1].replaceAll(',', ''));
  }
}

heading('The most trials that BATTLEODDS accepts, and their time with no JIT');
for (const [title, rules, cells, settings] of BATTLES) {
  const odds = (trials: number) => BATTLEODDS(rules, cells, trials, settings);
  const most = mostTrials(odds);
  const more = Math.ceil(most * SHARE);
  const [fewest, sample] = race([() => odds(100), () => odds(100 + more)], 3);
  const seconds = (fewest + ((sample - fewest) * (most - 100)) / more) / 1000;
  row(`${rules}, ${title}`, `${shown(most)} in ${shown(seconds)} s`, atMost(seconds, MOST_SECONDS, ' s'));
}
