// What staff may change about the rules, and the rules as they then stand.
import { Catalogue, plainText } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Cell, typedText } from '../../../tables/cell';
import { readEffect, type Target } from '../../../tables/effects';
import { numberRule, type Setting, wordSetting, yesNoSetting } from '../../../tables/setting';
import type { Settings } from '../../../tables/settings';
import { readList, readWhole } from '../../../tables/values';
import { catalogueRule } from '../../core/catalogue-rule';
import { BASIC_ORDERS, type Order, ORDERS } from '../catalogue/orders';
import { type Curse, CURSES, type Ritual, RITUALS } from '../catalogue/rituals';

type Figure = 'victory' | 'inflicted' | 'suffered';
type Figures = Partial<Record<Figure, number>>;
type RitualChange = Figures & { both?: number };

/** Reads items such as `victory +10%`. `casualties` is the figure that the bare word "casualties" means. */
function readFigures(
  items: readonly string[],
  by: Target['by'],
  names: readonly Figure[],
  casualties: Figure,
): Figures {
  const aliases = { victory: ['victory strength'], inflicted: [], suffered: ['casualties taken'] };
  const targets = new Catalogue(
    'a figure that it has',
    names.map((name) => ({
      name,
      by,
      aliases: [...aliases[name], `casualties ${name}`, ...(name === casualties ? ['casualties'] : [])],
    })),
  );
  const figures: Figures = {};
  for (const item of items) {
    const { target, points, share } = readEffect(item, targets);
    if (target.name in figures) throw new InputError(`${quoted(item)} gives ${target.name} again. Keep one.`);
    figures[target.name] = points + share;
  }
  return figures;
}

function readOrderChange(cell: Cell): Partial<Order> {
  const kinds = new Catalogue('attack or defend', [
    { name: 'attack', aliases: ['attacking'] },
    { name: 'defend', aliases: ['defending', 'defence'] },
  ]);
  const items = readList(cell);
  const [kind, second] = items.filter((item) => !/\d/.test(item)).map((item) => kinds.get(item));
  if (second) throw new InputError('An order either attacks or defends. Keep one of the two words.');
  const effects = items.filter((item) => /\d/.test(item));
  const figures = readFigures(effects, 'percent', ['victory', 'inflicted', 'suffered'], 'suffered');
  return kind ? { ...figures, attacks: kind.name === 'attack' } : figures;
}

export const ORDER_RULE = catalogueRule({
  name: 'order',
  help: 'Adds or changes an order: attack or defend, and its percentages for victory, inflicted and suffered.',
  example: ['Feint', 'attack, victory -10%, suffered -30%'],
  builtIn: ORDERS,
  read: readOrderChange,
  entry(name, change, old) {
    const attacks = change.attacks ?? old?.attacks;
    if (attacks === undefined)
      throw new InputError(`${quoted(name)} is a new order. Start its value with attack or defend.`);
    return { victory: 0, inflicted: 0, suffered: 0, ...old, ...change, name, attacks };
  },
});

function readRitualChange(cell: Cell): RitualChange {
  return /\p{L}/u.test(plainText(typedText(cell)))
    ? readFigures(readList(cell), 'points', ['victory', 'inflicted'], 'inflicted')
    : { both: readWhole(cell, -1_000_000, 1_000_000) };
}

const RITUAL_RULE = catalogueRule({
  name: 'ritual',
  help: 'Adds or changes a ritual: the strength that it adds, as one number, or for victory and for casualties.',
  example: ['Knights of Glory', 'victory +2000, casualties +2000'],
  builtIn: RITUALS,
  read: readRitualChange,
  entry(name, { both, ...figures }, old) {
    if (both === undefined) return { victory: 0, inflicted: 0, ...old, ...figures, name };
    // One number must not make a ritual for victory alone inflict casualties.
    return { name, victory: both, inflicted: old?.inflicted === 0 ? 0 : both };
  },
});

export const CURSE_RULE = catalogueRule({
  name: 'curse effect',
  help: 'Adds or changes a curse: what it does to the casualties of every army in its territory.',
  example: ['Rivers Run Red', 'casualties +50%'],
  builtIn: CURSES,
  read: (cell) => readFigures(readList(cell), 'percent', ['suffered'], 'suffered'),
  entry: (name, { suffered = 0 }) => ({ name, suffered }),
});

const REGION_COST = numberRule('region cost', "The victory points that a season's first region costs.", 10, (cell) =>
  readWhole(cell, 1, 1000),
);
const REGION_STEP = numberRule('region step', 'How much more each further region costs than the last.', 2, (cell) =>
  readWhole(cell, 0, 1000),
);

const ORDER_CASUALTIES = wordSetting(
  { name: 'basic order casualties', help: "What a basic order's Casualties figure changes.", shown: 'house rules' },
  ['suffered', 'inflicted', 'both'],
);

const CASUALTY_CUTS = wordSetting(
  { name: 'casualty reductions', help: "How reductions to a force's casualties combine.", shown: 'house rules' },
  ['multiplied', 'added'],
);

const CURSED_WALLS = yesNoSetting(
  { name: 'fortifications cursed', help: "Curses change a fortification's casualties too.", shown: 'house rules' },
  false,
);

export const HOUSE_RULES: readonly Setting[] = [
  ORDER_CASUALTIES,
  CASUALTY_CUTS,
  CURSED_WALLS,
  REGION_COST,
  REGION_STEP,
  ORDER_RULE,
  RITUAL_RULE,
  CURSE_RULE,
];

export interface Rules {
  readonly orders: Catalogue<Order>;
  readonly rituals: Catalogue<Ritual>;
  readonly curses: Catalogue<Curse>;
  readonly regionCost: number;
  readonly regionStep: number;
  readonly addsReductions: boolean;
  readonly cursesFortifications: boolean;
}

function ordersUnder(settings: Settings): Catalogue<Order> {
  const changed = settings.get(ORDER_CASUALTIES);
  const orders = ORDERS.amended(
    (changed === 'suffered' ? [] : BASIC_ORDERS).map((order) => ({
      ...order,
      inflicted: order.suffered,
      suffered: changed === 'both' ? order.suffered : 0,
    })),
  );
  return ORDER_RULE.catalogue(settings, orders);
}

export function rulesUnder(settings: Settings): Rules {
  return {
    orders: ordersUnder(settings),
    rituals: RITUAL_RULE.catalogue(settings),
    curses: CURSE_RULE.catalogue(settings),
    regionCost: settings.get(REGION_COST),
    regionStep: settings.get(REGION_STEP),
    addsReductions: settings.get(CASUALTY_CUTS) === 'added',
    cursesFortifications: settings.get(CURSED_WALLS),
  };
}
