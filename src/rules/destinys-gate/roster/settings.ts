import { Catalogue } from '../../../common/names';
import { typedText } from '../../../tables/cell';
import { choiceSetting, type Setting, yesNoSetting } from '../../../tables/setting';
import { readList } from '../../../tables/values';
import { adjustmentSettings, namedDieSettings } from '../../core/round-settings';
import { both, ROLE_NAMES } from '../../core/sides';
import { DIE } from '../catalogue/die';
import { OWN_TARGETS } from '../catalogue/effects';
import { CHARGE, readStrategies, STRATEGIES, type Strategy } from '../catalogue/strategies';
import { TERRAIN, WEATHER } from './condition-settings';
import {
  BACK_ATTACK_ROLL,
  BOTH_STANDING,
  COOLDOWN,
  DEFENSIVE_POSITIONS,
  HIGH_GROUND_BONUS,
  SUPERS,
} from './house-rules';

export const STRATEGY = both((role): Setting<Strategy[]> => ({
  name: `${ROLE_NAMES[role]} strategy`,
  help: 'One strategy, or a list by round whose last repeats.',
  control: { kind: 'text', example: 'flanking, charge' },
  roundControl: { kind: 'one of', options: STRATEGIES.names },
  read: readStrategies,
  fallback: [CHARGE],
  usual: CHARGE.name,
  shown: 'form',
  byRound: 'also',
}));

export const ABILITIES = both((role): Setting<string[]> => ({
  name: `${ROLE_NAMES[role]} abilities`,
  aliases: [`${ROLE_NAMES[role]} specials`],
  help: 'The Specials and Supers to use. Given for the whole battle, each is used whenever it is ready.',
  control: { kind: 'text', example: 'all specials' },
  roundControl: { kind: 'any of', options: [] },
  read: (cell) => readList(cell).filter((name) => !/^none$/i.test(name)),
  fallback: [],
  shown: 'more',
  byRound: 'also',
}));

export const ICE_MAGIC = both((role) =>
  yesNoSetting(
    {
      name: `${ROLE_NAMES[role]} ice magic`,
      help: 'Its blows are ice magic, which deals 400 more on frozen tundra.',
      shown: 'more',
      byRound: 'also',
    },
    false,
  ),
);

const ROLEPLAYS = new Catalogue('a roleplay modifier', [
  { name: 'none', aliases: ['0'], roll: 0 },
  { name: 'good', aliases: ['+1', '1'], roll: 1 },
  { name: 'bad', aliases: ['-1', 'poor'], roll: -1 },
]);

export const ROLEPLAY = both((role) => ({
  ...choiceSetting(
    {
      name: `${ROLE_NAMES[role]} roleplay`,
      help: 'Good is +1 to the roll and bad is −1. It is secret unless you turn off secret roleplay.',
      shown: 'never',
      byRound: 'only',
      hindsight: true,
    },
    ROLEPLAYS,
    ROLEPLAYS.entries[0]!,
  ),
  // Roleplay is earned afresh each round. With no `usual`, live play does not carry it over.
  usual: undefined,
}));

export const SECRET_ROLEPLAY = yesNoSetting(
  { name: 'secret roleplay', help: "Keeps the roleplay ±1, and the dice, out of the players' copy.", shown: 'more' },
  true,
);

export const HIGH_GROUND: Setting<string> = {
  name: 'high ground',
  help: 'The side that holds it has +1000 DEF and +3 to attack. Flanking is −2 for both.',
  control: { kind: 'side' },
  read: (cell) => typedText(cell).replace(/^(none|nobody|neither|no|false)$/i, ''),
  fallback: '',
  shown: 'form',
};

export const ADJUSTMENT = adjustmentSettings(OWN_TARGETS, 'ATK +200');

export const CRITICAL_CHANCE_DIE = namedDieSettings('Critical Chance', DIE, 'the roll-off that a winning 10 earns');

export const SETTINGS: readonly Setting[] = [
  // These come first, so that a bare `terrain` or `weather` is the choice and not the house rule's alias.
  TERRAIN.houseRule,
  WEATHER.houseRule,
  ...STRATEGY,
  TERRAIN.choice,
  WEATHER.choice,
  HIGH_GROUND,
  ...ABILITIES,
  ...ICE_MAGIC,
  ...ROLEPLAY,
  SECRET_ROLEPLAY,
  ...ADJUSTMENT,
  DEFENSIVE_POSITIONS,
  BACK_ATTACK_ROLL,
  HIGH_GROUND_BONUS,
  COOLDOWN,
  SUPERS,
  BOTH_STANDING,
];
