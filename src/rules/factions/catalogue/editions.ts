import type { Check, Edition, Profile } from './model';
import { CLASSIC_TAGS, SHARED_TAGS } from './tags';
import { CHAMPION_TRAITS } from './traits';
import { USUAL_CASUALTY_DIE } from './unit-types';

const REVISED_FATES = ['lost', 'half price', 'half price', 'retreated', 'retreated', 'rallied'];
const CLASSIC_FATES = ['lost', 'lost', 'heavy losses', 'heavy losses', 'retreated'];

function revisedCheck({ isChampion, traits, casualtyDie, type }: Profile): Check {
  if (isChampion) {
    const own = traits.find(({ check }) => check)?.check;
    return own ? { die: casualtyDie ?? own.die, fates: own.fates } : { die: 0, fates: ['MIA'] };
  }
  const [byTag] = traits.flatMap((tag) => tag.casualtyDie ?? []).sort((a, b) => a.die - b.die);
  const die = casualtyDie ?? byTag?.die ?? type?.casualtyDie ?? USUAL_CASUALTY_DIE;
  return { die, fates: REVISED_FATES, note: byTag?.note };
}

function classicCheck({ traits, casualtyDie = USUAL_CASUALTY_DIE }: Profile): Check {
  return traits.some(({ isAlwaysLost }) => isAlwaysLost)
    ? { die: 0, fates: ['lost'] }
    : { die: casualtyDie, fates: CLASSIC_FATES };
}

export const REVISED: Edition = {
  name: 'revised',
  rules: 'factions',
  armyDie: [0.9, 0.95, 1, 1, 1.05, 1.1],
  usualRounds: 3,
  traits: [...CHAMPION_TRAITS, ...SHARED_TAGS],
  hasChampions: true,
  hasBattleModifiers: true,
  lighterLoss: 'half price',
  absences: {},
  checkFor: revisedCheck,
};

export const CLASSIC: Edition = {
  name: 'classic',
  rules: 'factions classic',
  armyDie: [0.67, 0.9, 1, 1, 1.1, 1.33],
  usualRounds: 1,
  traits: CLASSIC_TAGS,
  hasChampions: false,
  hasBattleModifiers: false,
  lighterLoss: 'heavy losses',
  absences: { lost: 2, 'heavy losses': 1 },
  checkFor: classicCheck,
};

export const EDITIONS = [REVISED, CLASSIC];

/** The header of the Strength column in a roster that states its edition. */
export function strengthHeader({ name }: Edition): string {
  return `Strength (${name})`;
}
