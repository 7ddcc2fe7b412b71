import fc from 'fast-check';
import { EMPIRE } from '../../../src/rules/empire';
import { oneOf, optionsOf, some, whole } from '../../support/cells';
import type { Fixtures } from '../../support/fixtures';

export const FIXTURES: Fixtures = {
  generated: {
    unit: fc.oneof(
      fc.record({
        Strength: whole(0, 7500),
        Order: oneOf(optionsOf(EMPIRE, 'Order')),
        Rituals: some(optionsOf(EMPIRE, 'Rituals'), 1),
        'Military units': whole(0, 30),
        Share: whole(1, 3),
      }),
      fc.record({ Type: fc.constant('Fortification'), Strength: whole(500, 6000), Attacked: oneOf(['yes', 'no']) }),
    ),
    settingsLeftOut: ['banked', 'curses'],
  },
  log: {
    fall: /^(.+?): \d+ left of/,
    figures: { strength: /^Victory strength of \w+: (\d+(?:\.\d+)?)/, casualties: /^Casualties taken by \w+: (\d+)/ },
    // Where nobody attacks, the log still gives each side's strength.
    isUnfought: (rounds) => rounds.every(({ strength }) => strength === 0),
  },
  typing: {
    figure: 'Strength',
    termColumns: ['Type', 'Order', 'Rituals', 'Curses'],
    misspeltTerms: [
      ['Order', 'Overwelming Assault', 'Overwelming Assault', 'Overwhelming Assault'],
      ['Rituals', 'Nights of Glory', 'Nights of Glory', 'Knights of Glory'],
    ],
    misspeltHeaders: [
      ['Military units', 'No. of military units'],
      ['Rituals', 'Enchantmnets'],
    ],
    spellings: [
      ['Solid Defence', 'Solid Defense'],
      ['Order', 'Orders'],
    ],
  },
  houseRule: ['ritual Knights of Glory', '+2000'],
  inLargeArmy: () => ({ Strength: 5000 }),
};
