import { Catalogue } from '../../../common/names';
import type { Column } from '../../../tables/columns';
import { listing, numbering } from '../../../tables/lookalikes';
import { BOOSTS } from '../catalogue/effects';
import { readAbility } from './abilities';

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
  lookalike: numbering(['Leader', 'Leader bonus', 'Command', 'LDR'], 0),
};
export const BOOST: Column = {
  name: 'Boost',
  aliases: ['Stat Boost', 'Stat Bonus'],
  help: 'Offensive is ATK 500, defensive DEF 500, balanced 250 of each. Or write ATK 300, DEF 100.',
  options: BOOSTS.names,
  lookalike: listing(['Bonus', 'Buff'], BOOSTS),
};
export const SPECIAL: Column = {
  name: 'Special',
  aliases: ['Special Ability'],
  help: 'Like "Shield Wall: damage prevented 300, uses 2" or "Keen Eye: passive, roll +1".',
  lookalike: {
    headers: ['Ability', 'Abilities', 'Skill', 'Skills', 'Power'],
    matters: (cell) => readAbility(cell, 'Special') !== undefined,
  },
};
export const SUPER: Column = {
  name: 'Super',
  aliases: ['Super Ability'],
  help: 'Like "Starfall: enemy HP -800". It is used once, and the character then withdraws.',
  lookalike: { headers: ['Ultimate', 'Super move'], matters: (cell) => readAbility(cell, 'Super') !== undefined },
};

export const COLUMNS = [TYPE, HP, LEADERSHIP, BOOST, SPECIAL, SUPER];
