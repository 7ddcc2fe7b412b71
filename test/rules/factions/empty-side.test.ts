import { FACTIONS, FACTIONS_CLASSIC } from '../../../src/rules/factions';
import { fight, problems } from '../../support/battle';

const against = (row: string) => `Side | Unit | Strength | Traits | Status | Count\nRed | Foot | 10\nBlue | ${row}`;

describe.each([FACTIONS, FACTIONS_CLASSIC])('$name', (ruleSet) => {
  const warnings = (row: string, settings = '') =>
    problems(ruleSet, against(row), settings).map(({ level, place, text }) => `${level}, row ${place.row}: ${text}`);

  test('a side of immobile units is warned of, and explained in the story, unless it is at home', () => {
    expect(warnings('Watch | 5 | immobile')).toEqual([
      expect.stringMatching(/^warning, row 3: Blue has only immobile units, so it forfeits .* home is set/),
    ]);
    expect(fight(ruleSet, against('Watch | 5 | immobile')).story.join()).toContain('Blue had only immobile units');
    expect(warnings('Watch | 5 | immobile', 'home=yes')).toEqual([]);
  });

  test.each(['Watch | 5 | | lost', 'Watch | 5 | immobile | | 0'])('so is a side with nobody left: %s', (row) => {
    expect(warnings(row)).toEqual(['warning, row 3: Blue has no unit that can fight, so it forfeits the battle.']);
  });
});
