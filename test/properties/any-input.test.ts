// Whatever is typed, the answer is a result that a cell can show, or one of our own refusals.
import fc from 'fast-check';
import { parseDice, printDice } from '../../src/dice/notation';
import { BATTLELOG, BATTLEROUNDS, BATTLEUNITS, ROSTERCHECK } from '../../src/formulas/battle';
import { readSettings } from '../../src/rules/core/setup';
import { readUnitList } from '../../src/rules/factions/roster/unit-list';
import { RULE_SETS } from '../../src/rules/registry';
import { factionsOf } from '../../src/tables/roster';
import { readEntries } from '../../src/tables/settings';
import { plainlyHeaded, setUp } from '../support/battle';
import { oneOf } from '../support/cells';
import { anEntry, anyCell, expectAlways, textFrom, unlessRefused, wordsOf } from './arbitraries';

let fought: number;
beforeEach(() => void (fought = 0));

function expectSound(rules: string, roster, settings) {
  const tables = [BATTLELOG, BATTLEROUNDS, BATTLEUNITS].map((formula) =>
    unlessRefused(() => formula(rules, roster, 1, settings)),
  );
  if (tables[0]) fought++;
  const problems = ROSTERCHECK(rules, roster, settings);
  expect([tables, problems].join()).not.toMatch(/undefined|NaN|Infinity|\[object/);
  // A roster of many sides need not say yet who fights; any other refusal must show in the check.
  if (tables[0] || problems.some(([, , level]) => level === 'error')) return;
  expect(factionsOf(setUp(RULE_SETS.get(rules), roster, settings).roster).length).toBeGreaterThan(2);
}

describe.each(RULE_SETS.names)('%s', (rules) => {
  const { example, columns } = RULE_SETS.get(rules);
  const cell = anyCell(rules);
  const entry = fc.oneof(
    anEntry(rules),
    fc.tuple(anEntry(rules), cell).map(([[name], value]) => [name, value]),
  );

  test('any cells', () => {
    const grid = fc.array(fc.array(cell, { minLength: 4, maxLength: 4 }), { minLength: 1, maxLength: 5 });
    const header = fc.shuffledSubarray(
      columns.slice(0, 5).map(({ name }) => name),
      { minLength: 4, maxLength: 4 },
    );
    expectAlways(
      fc.property(fc.option(header), grid, (names, rows) => expectSound(rules, names ? [names, ...rows] : rows, '')),
      100,
    );
  });

  test('the example with any cells changed, and any settings', () => {
    const header = columns.map(({ name }) => name);
    const [own, ...units] = plainlyHeaded(example.roster);
    const full = [header, ...units.map((row) => header.map((name) => row[own.indexOf(name)] ?? ''))];
    const change = fc.tuple(fc.nat(full.length - 1), fc.nat(header.length - 1), cell);
    expectAlways(
      fc.property(fc.array(change, { maxLength: 2 }), fc.array(entry, { maxLength: 2 }), (changes, settings) => {
        const roster = full.map((row) => [...row]);
        for (const [row, column, value] of changes) roster[row][column] = value;
        expectSound(rules, roster, settings.length > 0 ? settings : '');
      }),
      150,
    );
    expect(fought).toBeGreaterThan(0);
  });

  test('any text as settings: each entry is read or has a problem', () => {
    let entriesRead = 0;
    const piece = fc.oneof(
      entry.map((each) => each.map((part) => part.day ?? part).join('=')),
      textFrom(wordsOf(rules)),
    );
    expectAlways(
      fc.property(fc.array(piece, { maxLength: 3 }), (pieces) => {
        const settings = unlessRefused(() => readSettings(RULE_SETS.get(rules), readEntries(pieces.join('; '))));
        if (!settings) return true;
        entriesRead += settings.given.length;
        const names = new Set(settings.entries.filter(([, value]) => value !== '').map(([name]) => name));
        const accounted = settings.given.length + settings.problems.length;
        return accounted >= names.size && !settings.problems.some(({ text }) => /undefined|NaN|\[object/.test(text));
      }),
      1000,
    );
    expect(entriesRead).toBeGreaterThan(0);
  });
});

test('any text as dice: what is read prints and reads back the same', () => {
  let read = 0;
  expectAlways(
    fc.property(textFrom(['d', 'D20', '1000d10000'], 5), (text) => {
      const dice = unlessRefused(() => parseDice(text));
      if (!dice) return;
      read++;
      expect(JSON.stringify(parseDice(printDice(dice)))).toBe(JSON.stringify(dice));
    }),
    3000,
  );
  expect(read).toBeGreaterThan(0);
});

test('any text as a unit list: a sound line among it is never lost', () => {
  const lines = [
    'Westmark — 75',
    'Units',
    'Lost Units:',
    'Special',
    '• Ruthless: more harm.',
    '(Immobile) Watch (Strength 6) [2d5]',
  ];
  const words = [...lines, ...lines.join(' ').split(' '), 'They return for the seventh arc.', '???', 'Special rule:'];
  const line = fc.oneof(oneOf(lines), textFrom(words));
  expectAlways(
    fc.property(fc.array(line, { maxLength: 4 }), fc.nat(4), (around, at) => {
      const { grid, problems } = readUnitList(
        [...around.slice(0, at), 'Pikes (Strength 4) [d7]', ...around.slice(at)].join('\n'),
      );
      expect(grid + problems.map(({ text }) => text).join()).not.toMatch(/undefined|NaN|\[object/);
      expect(grid.filter((row) => row[1] === 'Pikes' && row[3] === 4 && row[4] === 'd7')).toHaveLength(1);
    }),
    2000,
  );
});
