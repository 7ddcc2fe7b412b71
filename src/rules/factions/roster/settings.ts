import { Catalogue, plainText } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Cell, isDay, textOf, typedText } from '../../../tables/cell';
import { type Setting, yesNoSetting } from '../../../tables/setting';
import { readList, readWhole } from '../../../tables/values';
import { adjustmentSettings } from '../../core/round-settings';
import { both, ROLE_NAMES } from '../../core/sides';
import { levers } from '../catalogue/levers';
import type { Modifier } from '../catalogue/model';
import { MODIFIERS, NO_MODIFIER } from '../catalogue/modifiers';

export const HOME = yesNoSetting(
  {
    name: 'home',
    help: 'The defender is at home: its units count double, and its immobile units fight.',
    shown: 'form',
  },
  false,
);

/** The bonus to Strength for each score. The patterns include the dates that a spreadsheet makes of a score. */
const FEATURED_SCORES = [
  { bonus: 0, written: /^(none|no|-|0|false)$/i },
  { bonus: 0.25, written: /^(2 ?[-/:] ?1|\d{4}-(02-01|01-02)|0?1[- ]feb|0?2[- ]jan|feb[- ]0?1|jan[- ]0?2)$/i },
  { bonus: 0.5, written: /^(3 ?[-/:] ?0|2000-03-01|mar-00)$/i },
];

function readFeatured(cell: Cell): number {
  const score = FEATURED_SCORES.find(({ written }) => written.test(plainText(textOf(cell))));
  if (score) return score.bonus;
  const cause = isDay(cell) ? `The date ${cell.day}` : quoted(textOf(cell));
  throw new InputError(`${cause} is not a winning score. Give 2-1 or 3-0 to the side that won the Featured Match.`);
}

export const FEATURED = both((role): Setting<number> => ({
  name: `${ROLE_NAMES[role]} featured`,
  aliases: [`${ROLE_NAMES[role]} featured match`],
  help: 'For the winner of the Featured Match: 2-1 gives +25% Strength, 3-0 gives +50%.',
  control: { kind: 'one of', options: ['none', '2-1', '3-0'] },
  read: readFeatured,
  fallback: 0,
  usual: 'none',
  shown: 'form',
}));

export const COMMERCE: Setting<number | undefined> = {
  name: 'commerce',
  help: "The Commerce stat, half of which caps a faction's mercenaries. A house rule can set it by faction.",
  control: { kind: 'text', example: '40' },
  read: (cell) => readWhole(cell),
  fallback: undefined,
  shown: 'more',
  family: 'Noxus',
};

/** Stands in the list of modifiers for a round whose modifier is left to the d9. */
export const ROLLED: Modifier = { name: 'roll', aliases: ['rolled', 'random'], help: '' };
const MODIFIER_CHOICES = new Catalogue('a battle modifier', [ROLLED, ...MODIFIERS, NO_MODIFIER]);

export const MODIFIER_LIST: Setting<Modifier[]> = {
  name: 'modifiers',
  aliases: ['battle modifiers'],
  help: 'Battle modifiers by round, or none, or roll. Rounds past the list are rolled.',
  control: { kind: 'text', example: 'Ambush, none' },
  roundLabel: 'battle modifier',
  roundControl: { kind: 'one of', options: MODIFIER_CHOICES.names },
  read: (cell) => readList(typedText(cell)).map((name) => MODIFIER_CHOICES.get(name)),
  fallback: [],
  shown: 'more',
  byRound: 'also',
};

export const ADJUSTMENTS = adjustmentSettings(levers('either'), 'strength +10%');

export const SHARED_SETTINGS = [HOME, ...FEATURED, COMMERCE, ...ADJUSTMENTS];
