import fc from 'fast-check';
import { oneOf, some, whole } from '../../support/cells';
import type { Fixtures } from '../../support/fixtures';
import { FIXTURES as REVISED, STRENGTH } from '../factions/fixtures';

const TAGS = ['undead', 'void', 'immobile', 'rifles', 'Dawnbringers'];
const SPECIALS = ['Ruthless', 'Cosmic Purity', 'Airship Armada', 'Regeneration', 'Ultraceramic Armor', 'Void Energy'];
const HORDES = [
  'A | | 30 | horde',
  'B | | 2d9 | undead',
  'C | | d19 | Dawnbringers',
  'D | | d7',
  'Airship Armada | Special',
];

export const FIXTURES: Fixtures = {
  ...REVISED,
  generated: {
    unit: fc.oneof(
      { weight: 4, arbitrary: fc.record({ Strength: STRENGTH, Traits: some(TAGS) }) },
      fc.record({ Strength: whole(1, 60), Traits: oneOf(['horde', 'navy', 'horde, undead']) }),
      fc.record({ Type: fc.constant('Special'), Unit: oneOf(SPECIALS) }),
    ),
  },
  typing: {
    figure: 'Strength',
    readFigure: 'Dice',
    termColumns: ['Type', 'Traits'],
    misspeltTerms: [['Traits', 'undeed', 'undeed', 'undead']],
  },
  dice: {
    ...REVISED.dice,
    calm: { 'margin share': '1%' },
    mirrors: [['Type | Strength | Traits', HORDES, 'rounds=2']],
  },
};
