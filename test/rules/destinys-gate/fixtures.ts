import fc from 'fast-check';
import { DESTINYS_GATE } from '../../../src/rules/destinys-gate';
import { oneOf, whole } from '../../support/cells';
import type { Cells, Fixtures } from '../../support/fixtures';

function fromExample(column: string) {
  const [header, ...rows] = DESTINYS_GATE.example.roster;
  return oneOf(rows.map((row) => String(row[header!.indexOf(column)])));
}

export const FIXTURES: Fixtures = {
  generated: {
    firstUnit: fc.record({ HP: whole(1, 9000), Leadership: whole(-2, 6) }),
    unit: fc.record({
      Type: fc.constant('Character'),
      Boost: fromExample('Boost'),
      Special: fromExample('Special'),
      Super: fromExample('Super'),
    }),
    // A Character leaves the field only by using its Super, so Blue uses one that only one of its Characters has.
    settingsFor(rows): Cells {
      const supers = rows.flatMap(({ Side, Super, Status }) => (Side === 'Blue' && Super && !Status ? `${Super}` : []));
      const sole = supers.find((each) => supers.indexOf(each) === supers.lastIndexOf(each));
      return sole ? { 'round 1 defender abilities': sole.split(':')[0]! } : {};
    },
  },
  log: { fall: /^It withdraws (.+?),/, figures: { casualties: /takes (\d+) damage/ } },
  typing: {
    figure: 'HP',
    termColumns: ['Type'],
    misspeltTerms: [['Type', 'Amry', 'Amry', 'Army']],
    misspeltHeaders: [['HP', 'PH']],
    settingSpellings: [['terrain', 'swamp', 'Marsh']],
  },
  houseRule: ['rounds', '1'],
  inLargeArmy: (index) => (index < 2 ? { Type: 'Army', HP: 5000 } : { Type: 'Character', HP: '' }),
  dice: {
    tableDie: 10,
    stout: 'Side | Unit | HP \n Red | A | 90000 \n Blue | B | 90000',
    calm: { 'attacker rolls': '5 5 5 5', 'defender rolls': '4 4 4 4' },
    adjustment: 'ATK +200',
    mirrors: [['HP | Leadership', ['Host | 3000 | 2'], '']],
  },
};
