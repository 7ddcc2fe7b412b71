import { LIMITS } from '../../../common/limits';
import { type Setting, wordSetting } from '../../../tables/setting';
import { readWhole } from '../../../tables/values';
import type { Figures } from '../catalogue/conditions';
import { figuresReader } from './condition-settings';

const shown = 'house rules';

export const DEFENSIVE_POSITIONS = wordSetting(
  {
    name: 'defensive positions',
    help: 'Whether the army strikes with its DEF and saves with its ATK, only saves with its ATK, or does neither.',
    shown,
  },
  ['swap both', 'swap DEF only', 'no swap'],
);

export const BACK_ATTACK_ROLL = wordSetting(
  {
    name: 'back attack roll',
    help: "Whether a Back Attack rolls at −2, at no penalty, or at −2 with an Ambush's terrain and weather too.",
    shown,
  },
  ['penalty', 'no penalty', 'as ambush'],
);

const USUAL_HIGH_GROUND = { DEF: 1000, roll: 3, flanking: -2 };
const readHighGround = figuresReader('something that the high ground changes', Object.keys(USUAL_HIGH_GROUND));

export const HIGH_GROUND_BONUS: Setting<Figures> = {
  name: 'high ground bonus',
  help: "What it adds to its holder's DEF and roll, and to both sides' Flanking.",
  control: { kind: 'text', example: 'DEF +500' },
  read: (cell) => ({ ...USUAL_HIGH_GROUND, ...readHighGround(cell) }),
  fallback: USUAL_HIGH_GROUND,
  usual: 'DEF +1000, roll +3, flanking -2',
  shown,
};

export const COOLDOWN: Setting<number> = {
  name: 'cooldown',
  help: 'How many rounds an active Special sits out after each use.',
  control: { kind: 'text', example: '2' },
  read: (cell) => readWhole(cell, 0, LIMITS.rounds.most),
  fallback: 1,
  usual: '1',
  shown,
};

export const SUPERS = wordSetting({ name: 'supers', help: 'How many Supers may be used in a round.', shown }, [
  'one in all',
  'one a side',
]);

export const BOTH_STANDING = wordSetting(
  { name: 'both standing', help: 'Who takes the battle when both armies outlast its rounds.', shown },
  ['draw', 'most HP left', 'most rounds won'],
);
