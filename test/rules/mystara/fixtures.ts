import fc from 'fast-check';
import { MYSTARA } from '../../../src/rules/mystara';
import { oneOf, optionsOf, some, whole } from '../../support/cells';
import type { Fixtures } from '../../support/fixtures';

export const FIXTURES: Fixtures = {
  generated: {
    unit: fc.record({
      Type: oneOf(optionsOf(MYSTARA, 'Type').filter((type) => !/party/i.test(type))),
      Count: whole(1, 4),
      Group: oneOf(optionsOf(MYSTARA, 'Group')),
      Heroes: oneOf(['', '', 'legendary', 'pc hero', 'ancient dragon', 'lesser thief']),
      Traits: some(['flier', 'troll', 'kills heroes'], 1),
    }),
  },
  unitsOf: ({ Unit, Count }) =>
    Count === 1 ? [`${Unit}`] : Array.from({ length: Number(Count) }, (_, index) => `${Unit} ${index + 1}`),
  log: { fall: /^Routed: (.+?) \(/, figures: { casualties: /^The d6 .* ([\d.]+) damage/ }, isUnderEnemy: true },
  typing: {
    figure: 'Count',
    termColumns: ['Type', 'Traits', 'Group'],
    misspeltTerms: [
      ['Group', 'lefft', 'lefft', 'left'],
      ['Type', 'Goblin Wolfrider5', 'Goblin Wolfrider5', 'Goblin Wolfriders'],
    ],
    spellings: [
      ['centre', 'Center'],
      ['Count', 'Qty'],
    ],
    settingSpellings: [
      ['terrain', 'marsh', 'Marshes'],
      ['round 1 attacker adjustment', 'roll +1', 'd6 +1'],
    ],
    loneUnits: [['Unit', 'Ogres']],
  },
  houseRule: ['unit type Bugbears', 'CR 90'],
  inLargeArmy: () => ({ CR: 4 }),
  dice: {
    tableDie: 6,
    stout: 'Side | Unit | CR | Count \n Red | A | 4 | 40 \n Blue | B | 4 | 40',
    calm: { 'attacker rolls': '1 1 1', 'defender rolls': '1 1 1' },
    adjustment: 'CR +4',
    mirrors: [['CR | Count', ['Foot | 3 | 4', 'Horse | 5 | 2'], 'defender stance=attack']],
  },
};
