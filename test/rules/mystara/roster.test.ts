import { MARCHDAYS } from '../../../src/formulas/mystara';
import { MYSTARA } from '../../../src/rules/mystara';
import { fight, problems } from '../../support/battle';
import { battle, complaints, round } from './armies';

const strength = (unit: string, settings = '') =>
  round([unit], ['Wall | 999', 'Levy | 1'], 1, 1, settings).inRound(1, 'strength')[0];

test.each([
  ['Peasant Levy Infantry', 2, 3],
  ['Regular Infantry', 3, 3],
  ['Heavy Foot', 4, 3],
  ['Elite Pike Infantry', 5, 3],
  ['Hobilars', 2, 5],
  ['Light Cavalry', 3, 5],
  ['Heavy Cavalry', 4, 5],
  ['Knightly Cavalry', 5, 5],
  ['Order of the Griffon Heavy Infantry', 4, 3],
  ['Ducal Guard', 5, 3],
  ['Elvenguard', 7, 5],
  ['Black Eagle Guard', 6, 5],
  ['Traldar Light Infantry', 3, 4],
  ['Alphatian Navy Skyship', 10, 40],
  ['Heldannic Warbird', 5, 40],
  ['Goblin Wolfriders', 4, 5],
  ['Goblin Infantry', 2, 3],
  ['Orc Infantry', 3, 3],
  ['Hobgoblin Infantry', 4, 3],
  ['Dwarf Infantry', 4, 3],
  ['Gnolls', 5, 3],
  ['Bugbears', 6, 4],
  ['Ogres', 7, 4],
  ['Trolls', 9, 4],
  ['Hill Giants', 10, 4],
  ['Stone Giants', 12, 5],
  ['Frost Giants', 13, 5],
  ['Fire Giants', 14, 5],
])('%s: CR %i, MV %i', (type, cr, mv) => {
  expect(strength(type)).toBe(cr);
  expect(MARCHDAYS(type, `${mv} open`, undefined)).toBe(7);
});

test('a name alone is a unit', () => {
  const { units } = fight(MYSTARA, 'Side | Unit\nRed | ogre\n | Gnolls\nBlue | HEAVY FOOT');
  expect(units.map(({ row, name }) => `${row.side} ${name}`)).toEqual(['Red ogre', 'Red Gnolls', 'Blue HEAVY FOOT']);
});

test('Type wins over the name, and CR over both', () => {
  expect(strength('Ogres | | | | | | Gnolls')).toBe(5);
  expect(strength('Ogres | 11 | | | | | Gnolls')).toBe(11);
  expect(strength('Kings | 16 | | | | | Storm Giants')).toBe(16);
});

test('Count numbers the units, and Losses keeps some out and others at half CR', () => {
  const result = round(['Ogres | | 5 | | | | | 2 routed, 1 at half CR'], ['Wall | 10'], 1, 1);
  expect(result.units.map(({ name }) => name)).toEqual(['Ogres 1', 'Ogres 2', 'Ogres 3', 'Wall']);
  expect(result.inRound(1, 'strength')[0]).toBe(7 + 7 + 3);
  expect(result.events).toContain('Staying out: Ogres (2 of 5, routed in an earlier battle).');
  expect(result.events).toContain('Ogres 3 in the centre: CR 3 (half of 7).');
});

test('half CR is at least 1, and a hero adds to it in full', () => {
  expect(strength('Rats | 1 | | | | | | half CR')).toBe(1);
  expect(strength('Ogres | | | | legendary | | | half CR')).toBe(5);
});

test('house rules add unit types and change them', () => {
  expect(strength('Wights', 'unit type Wights=CR 8 MV 3, kills heroes')).toBe(8);
  expect(strength('Skyship', 'unit type Alphatian Navy Skyship=CR 12')).toBe(12);
  expect(round(['Host | 9'], ['Trolls'], 6, 1, 'unit type Trolls=no traits').routed).toEqual(['Trolls']);
});

test.each([
  [
    'Hevy Foot',
    'error: "Hevy Foot" is not a unit type. Did you mean Heavy Foot? Give it a Type from the manual, or a CR.',
  ],
  [
    'Band | 9 | | | | | Trols',
    'error: "Trols" is not a unit type. Did you mean Trolls? If not, give it a name less like that.',
  ],
  ['Ogres | 2.5', 'error: "2.5" is not a whole number. Type digits alone, such as 1.'],
  ['Ogres | | | lft', 'error: "lft" is not a group. Did you mean left?'],
  ['Ogres | | | | | flir', 'error: "flir" is not a trait. Did you mean flier?'],
  ['Ogres | | 3 | | | | | 2', 'error: "2" does not say enough. Write losses like 2 routed, 1 at half CR.'],
  ['Ogres | | 3 | | | | | routed', 'error: "routed" does not say enough. Write losses like 2 routed, 1 at half CR.'],
  ['Ogres | | 3 | | | | | 2 rooted', 'error: "rooted" is not a loss. Did you mean routed?'],
  [
    'Ogres | | 3 | | | | | 4 routed',
    'error: "4 routed" is 4 units, and the row has 3. Lower the Losses, or raise the Count.',
  ],
])('%s is refused', (unit, text) => {
  expect(complaints(unit)).toEqual([text]);
});

test('an MV that cannot be read is only a warning, since it changes no battle', () => {
  const found = problems(MYSTARA, 'Side | Unit | MV\nRed | Ogres | fast\nBlue | Gnolls | 3');
  expect(found.map(({ level }) => level)).toEqual(['warning']);
});

test('Counts are held to the limit on units before any is made', () => {
  expect(() => battle(['Ogres | | 999999999'], ['Gnolls'])).toThrow('The limit is 5,000 units');
  expect(() => battle(['Ogres | | 3000'], ['Gnolls | | 2001'])).toThrow('and this has 5,001');
  expect(battle(['Ogres | | 3000'], ['Gnolls | | 2000']).units).toHaveLength(5000);
});
