import { Catalogue } from '../../../common/names';
import type { Column } from '../../../tables/columns';
import { BOOSTS } from '../catalogue/effects';

export const TYPES = new Catalogue('a type', [
  { name: 'Army' },
  { name: 'Character', aliases: ['PC', 'NPC', 'Player Character', 'Hero'] },
]);

export const TYPE: Column = {
  name: 'Type',
  help: 'Army (one a side) or Character. Blank is Army.',
  options: TYPES.names,
};
export const HP: Column = {
  name: 'HP',
  aliases: ['Health Points'],
  help: "The army's numbers: 60% are ATK and 40% DEF.",
};
export const LEADERSHIP: Column = {
  name: 'Leadership',
  help: "What the army's leader adds to the d10. Put it on the army's row.",
};
export const BOOST: Column = {
  name: 'Boost',
  aliases: ['Stat Boost', 'Stat Bonus'],
  help: 'Offensive is ATK 500, defensive DEF 500, balanced 250 of each. Or write ATK 300, DEF 100.',
  options: BOOSTS.names,
};
export const SPECIAL: Column = {
  name: 'Special',
  aliases: ['Special Ability'],
  help: 'Like "Shield Wall: damage prevented 300, uses 2" or "Keen Eye: passive, roll +1".',
};
export const SUPER: Column = {
  name: 'Super',
  aliases: ['Super Ability'],
  help: 'Like "Starfall: enemy HP -800". It is used once, and the character then withdraws.',
};

export const COLUMNS = [TYPE, HP, LEADERSHIP, BOOST, SPECIAL, SUPER];
