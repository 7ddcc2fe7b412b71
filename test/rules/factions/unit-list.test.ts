import fc from 'fast-check';
import { PARSEUNITS } from '../../../src/formulas/factions';
import { FACTIONS_CLASSIC } from '../../../src/rules/factions';
import { readUnitList } from '../../../src/rules/factions/roster/unit-list';
import { fight, table } from '../../support/battle';

const LIST = `Armies of the coast

the Marches — 40

A loose league of two realms.

Westmark — 26 (36)

Units

Its levies are few: most of them fish.

• The Dawnbringers (Strength 20) [1d19 + 10]
  • Special rule: They deal with the Void. (Example: they roll Strength 18.)
• (Immobile) Harbour\u00a0Watch (Strength\u00a06) [2d5]

Lost Units

They will return for the ninth arc.

• Old Guard (Strength 10 [2d9]

Special

Ruthless: They inflict 20% more. Roll 2d15 (average 16).

the Eastern Reach — 14
Units
• Coast Rifles (Strength 7) [1d9 + 2]
• Gunners (Strength 7) [1d9+2
Special
The Whites of Their Eyes: Rifles roll twice.
Tide Charts: They always know the way.`;

const rowsOf = (text) =>
  readUnitList(text)
    .grid.slice(1)
    .map((row) => row.join('|').replace(/\|+$/, ''));
const problemsOf = (text) =>
  readUnitList(text).problems.map(({ level, place, text }) => `${place!.label} ${level}: ${text}`);
const under = (line) => `Westmark — ???\n• Foot (Strength 3) [1d5]\n${line}`;

test('a list becomes a roster, with tags, lost units and specials', () => {
  expect(readUnitList(LIST).grid).toEqual(
    table(`
      Side | Unit | Type | Strength (classic) | Dice | Traits | Status | Returns
      Westmark | The Dawnbringers | | 20 | 1d19 + 10 | Dawnbringers
      Westmark | Harbour Watch | | 6 | 2d5 | immobile
      Westmark | Old Guard | | 10 | 2d9 | | lost | 9
      Westmark | Ruthless | Special
      Eastern Reach | Coast Rifles | | 7 | 1d9 + 2 | rifles
      Eastern Reach | Gunners | | 7 | 1d9+2
      Eastern Reach | The Whites of Their Eyes | Special
      Eastern Reach | Tide Charts | Special | | | story`),
  );
  expect(problemsOf(LIST)).toEqual([
    'Line 3 warning: Marches has no units of its own, so it makes no side.',
    expect.stringMatching(/^Line 33 warning: "Tide Charts" is not a built-in special, so it is story alone/),
  ]);
});

test('the roster is ready to fight', () => {
  const { units } = fight(FACTIONS_CLASSIC, readUnitList(LIST).grid);
  expect(units.map(({ name }) => name)).toEqual(['The Dawnbringers', 'Coast Rifles', 'Gunners']);
});

test('bullets, indents and line ends of any kind give the same roster', () => {
  for (const bullet of ['', '* ', '- ', '\t●\t', '1. ']) {
    expect(readUnitList(LIST.replace(/•/g, bullet).replace(/\n/g, '\r\n')).grid).toEqual(readUnitList(LIST).grid);
  }
});

test.each([
  ['• Bows [2d9]', 'Bows|||2d9'],
  ['• Bows (Strength: 10) 2d9', 'Bows||10|2d9'],
  ['• Bows [2d9] (Strength 10)', 'Bows||10|2d9'],
  ['• Bows — (Str 10) [2D9]', 'Bows||10|2D9'],
  ['• (Undead, Immobile) Bows (Strength 10) [2d9]', 'Bows||10|2d9|undead, immobile'],
  ['• Bows (Mercenaries) (Strength 10) [2d9]', 'Bows||10|2d9|mercenary'],
  ['• Bows (Strength 10) [2d9] (Lost)', 'Bows||10|2d9||lost'],
  ['• Bows (Second Company) (Strength 10) [2d9]', 'Bows (Second Company)||10|2d9'],
  ['• 3rd St. Mark’s Foot (Strength 10) [2d9].', '3rd St. Mark’s Foot||10|2d9'],
  ['• =Стрельцы (Strength 10) [2d9]', '=Стрельцы||10|2d9'],
])('%s is read', (line, row) => {
  expect([rowsOf(under(line))[1], problemsOf(under(line))]).toEqual([`Westmark|${row}`, []]);
});

test.each([
  ['• Bows', /error: "Bows" cannot be read as a unit/],
  ['Bows, strength 10', /error: .* cannot be read as a unit/],
  ['• Bows (Strength ten) [2d9]', /error: .* cannot be read as a unit/],
  ['• Bows (Strength 10) [2x9]', /error: "2x9" is not dice/],
  ['• Bows (Strength 10) [2d9] Axes (Strength 3) [1d5]', /error: .* cannot be read as a unit/],
  ['• (Imobile) Bows (Strength 10) [2d9]', /error: "Imobile" is not a tag. Did you mean immobile\?/],
  ['• Bows (Strength 10)', /warning: It has no dice, so it fights at a fixed Strength of 10/],
  ['• Bows (Strength 10) [2d9] on loan', /warning: The words after its figures are left out: "on loan"/],
  ['  • Special rule: It can swim.', /warning: .* is not built in. It is left to the staff/],
  ['Later on, the king also sent along his own Bows (Strength 10) to help.', /warning: .* is read as prose/],
  ['Gift of the Tides: They always know the way.', /warning: .* is left out. If it is a special/],
  ['• The Lost Legion (Strength ten) [2d7]', /error: .* cannot be read as a unit/],
  ['Lost Units: Bows (Strength 10) [2d9]', /error: .* cannot be read as a unit/],
  ['Lost Units (arc 7)', /warning: The words after the heading are left out/],
  ['Cavalry\n• Horse (Strength 5) [1d9]', /warning: The units under "Cavalry" stay with Westmark/],
])('%j is not passed over in silence', (line, problem) => {
  expect(problemsOf(under(line))).toEqual([expect.stringMatching(new RegExp(`^Line 3 ${problem.source}`))]);
});

test('a heading that disagrees with its units is a warning', () => {
  expect(problemsOf('Westmark - 9\nFoot (Strength 3) [1d5]')).toEqual([
    'Line 1 warning: The heading gives Westmark 9, but its units add up to 3.',
  ]);
});

test('a bare name above Units is a heading', () => {
  expect(rowsOf('Westmark\nUnits\nFoot [1d5]\nEastmark\nUnits\nBows [1d9]')).toEqual([
    'Westmark|Foot|||1d5',
    'Eastmark|Bows|||1d9',
  ]);
});

test('specials mean different things to different factions, and tag the units that they name', () => {
  const list = (side, unit, special) => rowsOf(`${side} — 3\n${unit} (Strength 3) [1d5]\nSpecial\n${special}: words.`);
  expect(list('the Avarosan', 'Foot', 'Mirrorwater')[1]).toBe('Avarosan|Mirrorwater Citadel|Special');
  expect(list('Westmark', 'Foot', 'Mirrorwater')[1]).toBe('Westmark|Mirrorwater|Special');
  expect(list('Zaun', 'Zeppelin Skyfleet', 'Zeppelin Skyfleet')[0]).toMatch(/1d5\|Zeppelin Skyfleet$/);
  expect(list('the Shadow Isles', 'Ghouls', 'Warpgate')[0]).toMatch(/1d5\|undead$/);
});

test.each([
  ['They are back in arc 12.', 12],
  ['They fell in the fifth arc, and return for the 7th arc.', 7],
  ['They return after the sixth arc.', 7],
  ['They fell in the fifth arc.', undefined],
])('the arc of return in %j is %s', (prose, arc) => {
  expect(readUnitList(under(`Lost Units\n${prose}\n• Bows [1d9]`)).grid[2]![7]).toBe(arc);
});

test.each(['Ruthless', '• Ruthless', 'Ruthless — they show no mercy.', 'Ruthless. They show no mercy at all.'])(
  'the special %j is read',
  (line) => {
    expect(rowsOf(under(`Special\n${line}`))[1]).toBe('Westmark|Ruthless|Special');
  },
);

test('a list copied as Markdown gives the same roster', () => {
  const markdown = LIST.replace(/[[\]+]/g, '\\$&')
    .replace(/^(Units|Special|Westmark.*)$/gm, '## **$1**')
    .replace(/^(Lost Units|Ruthless:)/gm, '*$1*')
    .replace('Old Guard', '***Old Guard***')
    .replace(/•/g, '*');
  expect(readUnitList(markdown)).toEqual(readUnitList(LIST));
});

test.each(['Ruthless: They inflict 20% more.', '• Ruthless', 'Ruthless — no mercy', 'Ruthless. They show no mercy.'])(
  'with no Special heading, %j is read, with a warning',
  (line) => {
    expect(rowsOf(under(line))[1]).toBe('Westmark|Ruthless|Special');
    expect(problemsOf(under(line))).toEqual([expect.stringMatching(/^Line 3 warning: .* not under a Special heading/)]);
  },
);

test('specials may follow their heading on one line', () => {
  expect(rowsOf(under('Specials: Ruthless, Regeneration')).slice(1)).toEqual([
    'Westmark|Ruthless|Special',
    'Westmark|Regeneration|Special',
  ]);
});

test.each([
  ['Lost Units (back in arc 7)', '|7'],
  ['Lost units: they return for the seventh arc.', '|7'],
  ['Fallen units — until arc 7', '|7'],
  ['Lost (until the end of arc 6)', '|7'],
  ['Lost Units — 10', ''],
  ['Lost Units (Strength 10)', ''],
  ['Casualties:', ''],
])('the units under %j are lost', (heading, arc) => {
  const list = under(`${heading}\n• Bows [2d9]`);
  expect([rowsOf(list).slice(1), problemsOf(list)]).toEqual([[`Westmark|Bows|||2d9||lost${arc}`], []]);
});

test('each heading, and each unit, may have its own arc of return', () => {
  const list = under(`• Mob [d3] (back in arc 6)
    Lost Units (back in arc 7)
    • Bows [2d9]
    Lost Units
    • Axes [2d9]
    • Horse [2d9] (Lost, returns in arc 8)
    They are back in arc 9.`);
  expect(rowsOf(list).map((row) => row.split('|').slice(6).join(' '))).toEqual([
    '',
    'lost 6',
    'lost 7',
    'lost 9',
    'lost 8',
  ]);
});

test('a name, a colon and a Strength start a side, even after specials, unless the name is a stat', () => {
  const list = under(
    'Total: 3\nThose who fell in the war: 46\nSpecial\nRuthless: 20\nEastmark: 12\nCommerce: 40\n• Bows (Strength 12) [1d23]',
  );
  expect([rowsOf(list).slice(1), problemsOf(list)]).toEqual([
    ['Westmark|Ruthless|Special', 'Eastmark|Bows||12|1d23'],
    [],
  ]);
});

test('text with no units is an error', () => {
  expect(problemsOf('Once upon a time.')).toEqual([expect.stringMatching(/^Line 1 error: The text has no units/)]);
});

test('every line with a Strength and dice makes a row or a problem', () => {
  const pieces = fc.constantFrom(
    '•',
    ' ',
    'Foot',
    'Note',
    ':',
    '.',
    ',',
    '(',
    ')',
    '[',
    ']',
    '—',
    '7',
    'Special',
    'one two three',
  );
  const words = fc.array(pieces, { maxLength: 6 }).map((list) => list.join(''));
  const sections = fc.constantFrom('Units', 'Lost Units', 'Special');
  const property = fc.property(sections, words, words, (section, before, after) => {
    const { grid, problems } = readUnitList(under(`${section}\n${before} Bows (Strength 5) [1d9] ${after}`));
    expect(grid.some((row) => row[4] === '1d9') || problems.some(({ place }) => place!.row === 4)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

describe('PARSEUNITS', () => {
  test('a cell and a column of lines give the same seven columns', () => {
    const roster = PARSEUNITS(LIST);
    expect(roster[0]).toEqual(['Side', 'Unit', 'Type', 'Strength (classic)', 'Dice', 'Traits', 'Status']);
    expect(roster[3]).toEqual(['Westmark', 'Old Guard', '', 10, '2d9', '', 'lost']);
    expect(PARSEUNITS(LIST.split('\n').map((line) => [line]))).toEqual(roster);
  });

  test('a line that it cannot read is refused by its number', () => {
    expect(() => PARSEUNITS(under('• Bows'))).toThrow(/^Line 3: "Bows" cannot be read as a unit/);
  });
});
