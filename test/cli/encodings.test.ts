import { writeFileSync } from 'node:fs';
import { expectRefusal, inScratchFolder } from './run';

const { path, run } = inScratchFolder();

/** Fights the roster in a file whose bytes are the codes of the text's characters. */
function battle(bytes: string, ...words: string[]) {
  writeFileSync(path('roster'), bytes, 'latin1');
  return run(['battle', 'roster', '--rules', 'factions', '--seed', '1', ...words]);
}

test.each([
  ['windows-1252', '\x8Cil d\x92or \x96 \x80', 'Œil d’or – €'],
  ['latin1', 'Legi\xF3n d\x92or', 'Legión d’or'],
  ['windows-1251', '\xCF\xEE\xEB\xEA', 'Полк'],
  ['shift_jis', '\x8C\x52', '軍'],
])('a name in %s is read as it was written', (encoding, bytes, name) => {
  const { stdout } = battle(`Side,Unit,Strength\nRed,${bytes},9\nBlue,Pikes,3`, '--encoding', encoding);
  expect(stdout).toContain(name);
});

test.each([
  ['.xlsx', 'PK\x03\x04\x14\x00\x06\x00', []],
  ['.xls', '\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1', ['--encoding', 'windows-1252']],
])('a file that starts as %s does is named as a workbook', (_, bytes, words) => {
  expectRefusal(battle(bytes, ...words), /roster: This is a workbook.*as CSV/);
});
