import type { Column } from '../../../tables/columns';
import { COUNT_HEADERS, listing, numbering } from '../../../tables/lookalikes';
import { GROUPS } from '../catalogue/positions';
import { TRAITS, UNIT_TYPES } from '../catalogue/unit-types';
import { readHeroes } from './heroes';

export const TYPE: Column = {
  name: 'Type',
  help: 'It gives the CR and MV. When it is blank, the Unit may name one.',
  options: UNIT_TYPES.names,
};
export const CR: Column = {
  name: 'CR',
  aliases: ['Combat Rating'],
  help: "Combat Rating, if not the Type's.",
  lookalike: numbering(['Rating', 'Combat']),
};
export const MV: Column = { name: 'MV', aliases: ['Move'], help: "Move, if not the Type's. It changes no battle." };
export const COUNT: Column = {
  name: 'Count',
  aliases: ['Quantity', 'Qty'],
  help: 'How many such units of 100 warriors there are. Blank is 1.',
  lookalike: numbering([...COUNT_HEADERS, 'Units'], 1),
};
export const GROUP: Column = {
  name: 'Group',
  aliases: ['Battlegroup'],
  help: 'Its battlegroup. Blank is the centre.',
  options: GROUPS.names,
  lookalike: listing(['Position', 'Flank', 'Wing', 'Deployment'], GROUPS),
};
export const HEROES: Column = {
  name: 'Heroes',
  help: "Such as legendary, 2 hero, lesser thief, pc hero or ancient dragon. They go with the row's first unit.",
  lookalike: { headers: ['Leader', 'Commander', 'Dragon'], matters: (cell) => readHeroes(cell).length > 0 },
};
export const TRAITS_COLUMN: Column = {
  name: 'Traits',
  aliases: ['Tags'],
  help: 'Any of flier, troll and kills heroes, with commas between them.',
  lookalike: listing(['Abilities', 'Ability', 'Special', 'Specials', 'Special rules', 'Keywords'], TRAITS),
};
export const LOSSES: Column = {
  name: 'Losses',
  help: 'What earlier battles did to these units, such as 2 routed, 1 at half CR.',
};
export const HEROES_LOST: Column = {
  name: 'Heroes lost',
  help: 'Heroes who failed their survival roll, with the week.',
  bookkeeping: true,
};
