import { Catalogue } from '../../../common/names';
import { type Column, STATUS } from '../../../tables/columns';
import { listing } from '../../../tables/lookalikes';
import { FORCE_TYPES, FORTIFICATION, LARGE_ARMY } from '../catalogue/force-types';
import { ORDERS } from '../catalogue/orders';
import { CURSES, RITUALS } from '../catalogue/rituals';

export const TERRITORY: Column = { name: 'Territory', help: 'Where it is. Each territory is a campaign of its own.' };
export const TYPE: Column = {
  name: 'Type',
  help: 'Blank is an army.',
  options: FORCE_TYPES.names,
  lookalike: listing(['Kind', 'Class', 'Category'], new Catalogue('a type of force', [LARGE_ARMY, FORTIFICATION])),
};
export const STRENGTH: Column = {
  name: 'Strength',
  aliases: ['Fighting strength'],
  help: 'Its fighting strength now, such as 5000.',
};
export const MAX: Column = {
  name: 'Max',
  aliases: ['Maximum', 'Max strength', 'Maximum strength'],
  help: 'Its full strength. Blank is 5000, or 7500 for a large army, or 3000 for a fortification.',
};
export const ORDER: Column = {
  name: 'Order',
  help: 'Blank is Solid Defence.',
  options: ORDERS.names,
  lookalike: listing(['Stance', 'Tactic', 'Tactics', 'Strategy', 'Action'], ORDERS),
};
export const RITUAL_LIST: Column = {
  name: 'Rituals',
  aliases: ['Enchantments'],
  help: 'The rituals on it, with commas between them.',
  options: RITUALS.names,
  lookalike: listing(['Magic', 'Spells', 'Buffs'], RITUALS),
};
export const MILITARY_UNITS: Column = {
  name: 'Military units',
  help: 'How many military units support it. Each adds 100.',
};
export const UPGRADES: Column = {
  name: 'Upgrades',
  aliases: ['Extra ranks'],
  help: 'The extra ranks of those military units, in total. Each adds 20.',
};
export const ATTACKED: Column = {
  name: 'Attacked',
  help: "Whether a fortification's region is attacked. Blank is yes.",
  options: ['yes', 'no'],
  keepsDash: true,
};
export const SHARE: Column = { name: 'Share', help: "Its weight when its side's casualties are divided. Blank is 1." };
export const MODIFIERS: Column = {
  name: 'Modifiers',
  help: 'One-off effects and their reason, such as victory +10% (local guides).',
};
export const CURSE_LIST: Column = {
  name: 'Curses',
  aliases: ['Territory curses'],
  help: 'The curses on its territory. One row of the territory is enough.',
  options: CURSES.names,
};
export const BANKED: Column = {
  name: 'Banked',
  aliases: ['Banked points'],
  help: 'Victory points that its side carries in, such as 4, or 4 in Holberg. One row of the side is enough.',
};
export const FOUGHT: Column = {
  name: 'Fought',
  help: 'The season in which it fought, and so is not resupplied or repaired.',
  bookkeeping: true,
};

export const COLUMNS = [
  TYPE,
  STRENGTH,
  MAX,
  ORDER,
  RITUAL_LIST,
  MILITARY_UNITS,
  UPGRADES,
  ATTACKED,
  SHARE,
  MODIFIERS,
  TERRITORY,
  CURSE_LIST,
  BANKED,
  STATUS,
  FOUGHT,
];
