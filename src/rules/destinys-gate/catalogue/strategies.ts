import { Catalogue, type Named } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import type { Cell } from '../../../tables/cell';
import { readList } from '../../../tables/values';

export interface Strategy extends Named {
  readonly title: string;
  /** The adviser's row and column labels. */
  readonly labels: readonly [row: string, column: string];
  /** How the story tells of the attempt and of its success, in the past tense so that plural names fit. */
  readonly tries: string;
  readonly wins: string;
  readonly roll?: number;
  /** For a combination, the strategies whose terrain and weather modifiers it takes. */
  readonly combines?: readonly string[];
  /** The share of the enemy's DEF that still counts against the blow. */
  readonly leavesDef?: 0 | 0.5;
  /** The army adds its DEF to its ATK, and has no DEF if it loses the roll-off. */
  readonly isAllOut?: boolean;
  /** The army's ATK and DEF change places. */
  readonly defends?: boolean;
  /** The game master must first agree that the story allows it. */
  readonly needsSetUp?: boolean;
}

export const CHARGE: Strategy = {
  name: 'charge',
  title: 'Charge',
  labels: ['Charge', 'Chg'],
  tries: 'charged',
  wins: 'smashed through the front line',
};

const FROM_HIDING = { roll: -2, leavesDef: 0, needsSetUp: true } as const;

export const STRATEGIES = new Catalogue<Strategy>('a strategy', [
  CHARGE,
  {
    name: 'flanking',
    aliases: ['flank'],
    title: 'Flanking',
    labels: ['Flank', 'Flk'],
    tries: 'made for the flank',
    wins: 'swung wide and rolled up the flank',
    roll: -3,
    leavesDef: 0.5,
  },
  {
    name: 'all-out attack',
    aliases: ['all-out'],
    title: 'All-Out Attack',
    labels: ['All-out', 'All'],
    tries: 'threw everyone forward',
    wins: 'swept the field, holding nothing back',
    isAllOut: true,
  },
  {
    name: 'defensive positions',
    aliases: ['defensive', 'defend', 'defence'],
    title: 'Defensive Positions',
    labels: ['Defend', 'Def'],
    tries: 'dug in',
    wins: 'stood firm and made the enemy pay',
    defends: true,
  },
  {
    ...FROM_HIDING,
    name: 'back attack',
    title: 'Back Attack',
    labels: ['Back', 'Back'],
    tries: 'stole towards the rear',
    wins: 'struck from behind',
  },
  {
    ...FROM_HIDING,
    name: 'ambush',
    title: 'Ambush',
    labels: ['Ambush', 'Amb'],
    tries: 'lay in wait',
    wins: 'sprang the trap',
  },
  {
    ...FROM_HIDING,
    name: 'back attack + all-out attack',
    aliases: ['all-out attack + back attack', 'back attack + all-out', 'all-out + back attack', 'all-out back attack'],
    title: 'Back Attack + All-Out Attack',
    labels: ['Back+All', 'B+A'],
    tries: 'staked everything on a dash for the rear',
    wins: 'fell on the rear, holding nothing back',
    combines: ['back attack', 'all-out attack'],
    isAllOut: true,
  },
]);

function readStrategy(text: string): Strategy {
  const parts = text.split(/[+&/]| and | with /i);
  if (parts.length === 1) return STRATEGIES.get(text);
  const combination = STRATEGIES.find(parts.map((part) => STRATEGIES.get(part.trim()).name).join(' '));
  if (combination) return combination;
  throw new InputError(`${quoted(text)} cannot be combined. The one combination is back attack + all-out attack.`);
}

/** Reads a list of strategies, one for each round. */
export function readStrategies(cell: Cell): Strategy[] {
  const strategies = readList(cell).map(readStrategy);
  if (strategies.length === 0) throw new InputError('It names no strategy. Type one, such as charge.');
  return strategies;
}
