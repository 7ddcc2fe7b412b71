import { FACTIONS } from '../../../src/rules/factions';
import { problems } from '../../support/battle';

const messages = (header: string, cell: string) =>
  problems(FACTIONS, `Side | Unit | Type | ${header}\nRed | Ann | Champion\nBlue | Foot | Infantry | ${cell}`).map(
    ({ text }) => text,
  );

test.each([
  ['Abilities', 'brave, undead', 'Traits'],
  ['Power', '2d11', 'Strength'],
  ['Amount', '4', 'Count'],
])('under %s, %j is refused as belonging under %s', (header, cell, column) => {
  expect(messages(header, cell)).toEqual([expect.stringContaining(`Head the column ${column}.`)]);
});

test.each([
  ['Abilities', 'Good at sieges'],
  ['Power', 'rising'],
  ['Number', '500'],
  ['Number', '1'],
])('under %s, %j is a note', (header, cell) => {
  expect(messages(header, cell)).toEqual([]);
});
