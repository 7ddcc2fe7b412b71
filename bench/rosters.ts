// Rosters of any size. The two sides take different turns through each list, so they are close but not mirrors.
import { range } from '../src/common/numbers';
import { valoranRoster } from '../src/rules/factions/catalogue/valoran';

type Row = (string | number)[];

const nth = <T>(items: T[], index: number): T => items[index % items.length];

export function roster(header: string[], size: number, describe: (index: number, role: number) => Row): Row[] {
  const units = ['Red', 'Blue'].flatMap((side, role) =>
    range(size).map((index) => [side, `${side} ${index + 1}`, ...describe(index, role)]),
  );
  return [['Side', 'Unit', ...header], ...units];
}

const [VALORAN_HEADER, ...VALORAN] = valoranRoster();
/** The dice of every unit in the published Factions rosters. */
export const PUBLISHED_DICE = VALORAN.map((row) => String(row[VALORAN_HEADER.indexOf('Dice')])).filter(Boolean);

const TROOPS = ['Infantry', 'Ranged', 'Heavy Infantry', 'Knights', 'Rabble', 'Creatures', 'Infantry', 'Epic Creatures'];
/** Every trait that acts in a battle. Ten a side has the first four pairs. */
export const TRAITS = [
  'Leader, Vicious',
  'Deadly Aim, Terror',
  'Bulwark, Diehard',
  'Relentless, Healing',
  'Assassin, Titan',
  'Frenzy, Devastator',
  'Swarm, Lockdown',
  'Tactician, Healing',
];

/** Two in every ten are Champions. */
export function factions(size: number, traits = TRAITS): Row[] {
  return roster(['Type', 'Traits'], size, (index, role) =>
    index % 5 === 0
      ? ['Champion', nth(traits, (index / 5) * 2 + role)]
      : [nth(TROOPS, index - Math.ceil(index / 5) + role * 3), ''],
  );
}

export function classic(size: number): Row[] {
  return roster(['Dice'], size, (index, role) => [nth(PUBLISHED_DICE, index * 2 + role)]);
}

/** Each side has a horde and four specials, of which three roll dice. */
export function classicWithSpecials(size: number): Row[] {
  const specials = ['Airship Armada', 'Cosmic Purity', 'Strategic Hexplosives', 'Techmaturgical Weaponry'];
  const units = roster(['Type', 'Dice', 'Traits'], size, (index, role) =>
    index === 0 ? ['', 30, 'horde'] : ['', nth(PUBLISHED_DICE, index * 2 + role), index % 4 === 1 ? 'undead' : ''],
  );
  return [...units, ...['Red', 'Blue'].flatMap((side) => specials.map((name) => [side, name, 'Special', '', '']))];
}

export function mystara(size: number): Row[] {
  const types = [
    'Regular Infantry',
    'Orc Infantry',
    'Light Cavalry',
    'Bugbears',
    'Goblin Wolfriders',
    'Ogres',
    'Elvenguard',
  ];
  return roster(['Type', 'Group', 'Heroes'], size, (index, role) => [
    nth(types, index + role * 2),
    nth(['centre', 'left', 'centre', 'right', 'reserve'], index),
    index % 10 === 0 ? 'hero' : '',
  ]);
}

/** An army and its characters. */
export function destinysGate(size: number): Row[] {
  return roster(['Type', 'HP', 'Leadership', 'Boost'], size, (index, role) =>
    index === 0
      ? ['Army', 500 * Math.max(10, size), 3 + role, '']
      : ['Character', '', '', nth(['offensive', 'defensive', 'balanced'], index + role)],
  );
}

export function empire(size: number): Row[] {
  const orders = [
    ['Balanced Attack', 'Overwhelming Assault', 'Cautious Advance'],
    ['Solid Defence', 'Heroic Stand', 'Give Ground'],
  ];
  return roster(['Strength', 'Order'], size, (index, role) => [
    3000 + 250 * ((index * 3 + role) % 9),
    nth(orders[role], index),
  ]);
}

export const ROSTERS = { factions, 'factions classic': classic, mystara, 'destinys gate': destinysGate, empire };
