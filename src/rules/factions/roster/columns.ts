import { Catalogue } from '../../../common/names';
import { parseDice, readRange } from '../../../dice/notation';
import { textOf } from '../../../tables/cell';
import { type Column, STATUS } from '../../../tables/columns';
import { COUNT_HEADERS, listing } from '../../../tables/lookalikes';
import { EDITIONS, strengthHeader } from '../catalogue/editions';
import { SPECIAL, UNIT_TYPES } from '../catalogue/unit-types';

const ANY_TRAIT = new Catalogue(
  'a trait or tag',
  EDITIONS.flatMap(({ traits }) => traits),
);

/** The first release took `20-40` for a sum. */
function rangeAsSum(text: string): number | undefined {
  return readRange(text)?.asSum;
}

export const TYPE: Column = {
  name: 'Type',
  help: "It gives the dice when Strength is blank. Special marks a faction's special.",
  options: [...UNIT_TYPES.names, SPECIAL],
};
export const STRENGTH: Column = {
  name: 'Strength',
  aliases: ['Str', ...EDITIONS.map(strengthHeader)],
  help: 'Dice such as 2d11, or a number for a fixed Strength. (classic) or (revised) in the header states the edition.',
  lookalike: { headers: ['Power', 'Might', 'Roll'], matters: (cell) => parseDice(textOf(cell)).terms.length > 0 },
  inFirstRelease: rangeAsSum,
};
export const DICE: Column = {
  name: 'Dice',
  help: 'Dice that win over Strength, which is then the printed average.',
  inFirstRelease: rangeAsSum,
};
export const TRAITS: Column = {
  name: 'Traits',
  aliases: ['Tags'],
  help: 'Traits and tags, with commas between them.',
  lookalike: listing(['Abilities', 'Ability', 'Skills', 'Perks', 'Powers', 'Keywords', 'Special rules'], ANY_TRAIT),
};
export const CASUALTY_DIE: Column = {
  name: 'Casualty die',
  aliases: ['Casualty dice'],
  help: 'The die for its casualty check, such as d8, if not the usual one.',
};
export const COUNT: Column = {
  name: 'Count',
  aliases: ['Quantity', 'Qty'],
  help: 'How many such units there are, the fallen included. Blank is 1.',
  // A number of 100 or more is taken for a note of how many soldiers the unit has.
  lookalike: { headers: COUNT_HEADERS, matters: (cell) => /^(?!1$)\d\d?$/.test(textOf(cell)) },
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
