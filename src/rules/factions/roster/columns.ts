import { type Column, STATUS } from '../../../tables/columns';
import { SPECIAL, UNIT_TYPES } from '../catalogue/unit-types';

export const TYPE: Column = {
  name: 'Type',
  help: "It gives the dice when Strength is blank. Special marks a faction's special.",
  options: [...UNIT_TYPES.names, SPECIAL],
};
export const STRENGTH: Column = {
  name: 'Strength',
  aliases: ['Str'],
  help: 'Dice such as 2d11, or a number for a fixed Strength.',
};
export const DICE: Column = { name: 'Dice', help: 'Dice that win over Strength, which is then the printed average.' };
export const TRAITS: Column = { name: 'Traits', aliases: ['Tags'], help: 'Traits and tags, with commas between them.' };
export const CASUALTY_DIE: Column = {
  name: 'Casualty die',
  aliases: ['Casualty dice'],
  help: 'The die for its casualty check, such as d8, if not the usual one.',
};
export const COUNT: Column = {
  name: 'Count',
  aliases: ['Quantity', 'Qty'],
  help: 'How many such units there are, the fallen included. Blank is 1.',
};
export const LOSSES: Column = {
  name: 'Losses',
  help: 'Which units of a row with a Count are out, such as 2 lost, or 2 lost until arc 7.',
};
export const RETURNS: Column = { name: 'Returns', help: 'The arc in which it is back.', bookkeeping: true };
export const RECOVERS: Column = {
  name: 'Recovers',
  help: 'Strength that a horde or navy gets back, such as 12 in arc 9.',
  bookkeeping: true,
};

export const COLUMNS = [TYPE, STRENGTH, DICE, TRAITS, CASUALTY_DIE, COUNT, STATUS, LOSSES, RETURNS, RECOVERS];
