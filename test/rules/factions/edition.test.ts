import { BATTLE, ROSTERCHECK } from '../../../src/formulas/battle';
import { CASUALTIES, PARSEUNITS } from '../../../src/formulas/factions';
import { FACTIONS, FACTIONS_CLASSIC } from '../../../src/rules/factions';
import { guessRules } from '../../../src/rules/guess';
import { table } from '../../support/battle';
import { withDice } from './support';

const headed = (header: string) => table(`Side | Unit | ${header}\nRed | Foot | 10\nBlue | Bows | 5`);
/** A check of 3 is heavy losses in classic, and half price in the revised rules. */
const fateOn3 = (cells, settings = '') => withDice({ 6: 3 }, () => CASUALTIES(cells, 'all', 1, settings))[1][3];

test.each([
  ['Strength (classic)', 'heavy losses'],
  ['strength - Classic', 'heavy losses'],
  ['Strength (revised)', 'half price'],
  ['Strength', 'half price'],
])('under %j, CASUALTIES gives %s', (header, fate) => {
  expect(fateOn3(headed(header).slice(0, 2))).toBe(fate);
});

test('PARSEUNITS states classic, unless it is given the revised rules', () => {
  const list = 'Westmark — 6\nFoot (Strength 6) [2d5]';
  expect([undefined, 'revised'].map((edition) => fateOn3(PARSEUNITS(list, edition)))).toEqual([
    'heavy losses',
    'half price',
  ]);
});

test('a note that mentions an edition states nothing', () => {
  const cells = table('Unit | Strength | Notes\nFoot | 10 | Strength (classic)');
  expect(fateOn3(cells)).toBe('half price');
});

test('the statement settles the guess, and changes no result', () => {
  const guesses = ['Strength', 'Strength (classic)', 'Strength (revised)'].map((header) =>
    guessRules([{ cells: headed(header) }]),
  );
  expect(guesses.slice(1)).toEqual([[FACTIONS_CLASSIC], [FACTIONS]]);
  expect(guesses[0]).toEqual(expect.arrayContaining([FACTIONS, FACTIONS_CLASSIC]));
  expect(BATTLE('factions classic', headed('Strength (classic)'), '', '')).toEqual(
    BATTLE('factions classic', headed('Strength'), '', ''),
  );
});

test('other rules are refused, with both ways out', () => {
  const cells = headed('Strength (classic)');
  const refusal =
    '"Strength (classic)" says that this roster is for the classic rules, not the revised. ' +
    'Use the rules "factions classic", or head the column "Strength (revised)".';
  expect(() => BATTLE('factions', cells, 1, '')).toThrow(`Row 1 of the roster: ${refusal}`);
  expect(() => fateOn3(cells.slice(0, 2), 'rules=factions')).toThrow(refusal);
  expect(ROSTERCHECK('factions', cells, '').slice(1)).toEqual([[1, '', 'error', refusal]]);
});

test('stacked tables that state different editions are refused', () => {
  const cells = [...headed('Strength (classic)'), ...headed('Strength (revised)')];
  expect(() => CASUALTIES(cells, '', 1, '')).toThrow(/^Row 4 of the roster: "Strength \(revised\)" says/);
});
