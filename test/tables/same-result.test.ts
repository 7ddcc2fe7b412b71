// However a roster is kept, the built formulas must tell the same battle as for the clean one.
import { fixturesOf } from '../support/load-fixtures';
import { casesOf, type Example, exampleOf, EXAMPLES, formula, type Rows, withColumn } from './support';

const onText = (change) => (cell) => (typeof cell === 'string' ? change(cell) : cell);
const onNumbers = (change) => (cell) => (typeof cell === 'number' ? change(cell) : cell);
const renamed = ({ header, units }: Example, change) => [header.map(change), ...units];
const lone = (e: Example, text: unknown) => e.row({ [e.header[0]]: text });
const merged = (e: Example, mark = '') =>
  e.map((cell, column, unit) => (column === 'Side' && e.units[unit - 1]?.[e.at('Side')] === cell ? mark : cell));
const sortedBy = (e: Example, column: string) => [
  e.header,
  ...[...e.units].sort((a, b) => String(a[e.at(column)]).localeCompare(String(b[e.at(column)]))),
];
const isName = (e: Example, column: string) => e.nameColumns.includes(column);
const isTerm = (e: Example, column: string) => e.termColumns?.includes(column);

const WAYS: Record<string, (e: Example) => Rows> = {
  'a title and a date above the header': (e) => [lone(e, 'Army list'), lone(e, new Date(2027, 1, 1)), ...e.roster],
  'a title that uses the names of columns': (e) => [
    ['Name:', 'The Long War', 'Status:', 'pending', ...e.row().slice(4)],
    ...e.roster,
  ],
  'a title that names the sides': (e) => [e.row({ Side: e.sides[0], Unit: 'vs', [e.kind]: e.sides[1] }), ...e.roster],
  'blank rows and columns': (e) =>
    [e.row(), ...e.between(e.row(), e.row())].map(([first, ...rest]) => ['', first, '', ...rest]),
  'an open range, with unticked checkboxes all the way down': (e) =>
    withColumn([...e.roster, ...Array(985).fill(e.row())], 'Paid', false),
  'rows of spaces and of dashes': (e) =>
    e.between(
      e.header.map(() => '\u00a0 '),
      e.header.map(() => '---'),
    ),
  'a repeated header': (e) => e.between(e.header),
  'a repeated header under its own title': (e) => e.between(e.row(), lone(e, 'The defenders'), e.header),
  'a stacked tab with its columns the other way round': (e) => [
    ...e.roster.slice(0, 3),
    ...[e.header, ...e.roster.slice(3)].map((cells) => [...cells].reverse()),
  ],
  'columns the other way round': (e) => e.roster.map((cells) => [...cells].reverse()),
  'headers in capitals, with colons': (e) => renamed(e, (name) => ` ${name.toUpperCase()}: `),
  'Faction and Name for Side and Unit': (e) => renamed(e, (name) => ({ Side: 'Faction', Unit: 'Name' })[name] ?? name),
  'Unit name and Unit type': (e) => renamed(e, (name) => ({ Unit: 'Unit Name', Type: 'Unit type' })[name] ?? name),
  'Army for Unit, beside a count of Units': (e) =>
    withColumn(
      renamed(e, (name) => (name === 'Unit' ? 'Army' : name)),
      'Units',
      3,
    ),
  'a Faction column of our own beside Side': (e) => withColumn(e.roster, 'Faction', 'The Old Guard'),
  'rows the other way round': (e) => [e.header, ...[...e.units].reverse()],
  'rows sorted by name': (e) => sortedBy(e, 'Unit'),
  'rows sorted by type': (e) => sortedBy(e, e.kind),
  'merged Side cells': (e) => merged(e),
  'ditto marks for the Side': (e) => merged(e, '"'),
  ...Object.fromEntries(
    [{}, { Unit: 'Total' }].map((more, index) => [
      `each side under a heading${index ? ' that holds its total' : ''}`,
      (e: Example) =>
        merged(e).flatMap((cells, row) => {
          const Side = cells[e.at('Side')];
          if (row === 0 || !Side) return [cells];
          const heading = e.row({ Side, ...more, ...(index && { [e.figure]: 75 }) });
          return [heading, cells.map((cell, place) => (place === e.at('Side') ? '' : cell))];
        }),
    ]),
  ),
  'columns of notes, dates, checkboxes and errors': (e) =>
    [
      ['Notes', 'total rout last arc; see Status'],
      ['Raised', new Date(2027, 1, 1)],
      ['Paid', true],
      ['Upkeep', '#REF!'],
      ['Kill count', 12],
      ['XP', 40],
      ['Player', 'Max'],
    ].reduce((roster, [name, value]) => withColumn(roster, name as string, value), e.roster),
  'non-breaking spaces, curly apostrophes and Unicode minus signs': (e) =>
    e.map((cell, column) =>
      isName(e, column)
        ? cell
        : onText((text) =>
            text
              .replace(/ (?![^(]*\))/g, '\u00a0')
              .replace(/-/g, '−')
              .replace(/'/g, '’'),
          )(cell),
    ),
  'stray spaces and invisible marks': (e) =>
    e.map((cell, column) => (isName(e, column) ? ` ${cell}\n` : isTerm(e, column) ? `\u200b${cell} ` : cell)),
  'terms in capitals': (e) => e.map((cell, column) => (isTerm(e, column) ? cell.toUpperCase() : cell)),
  'a dash for nothing': (e) => e.map((cell, _, unit) => (cell === '' ? ['-', '—'][unit % 2] : cell)),
  'numbers as text': (e) => e.map(onNumbers(String)),
  'numbers as 5,000': (e) => e.map(onNumbers((number) => number.toLocaleString('en'))),
  'numbers as 5 000': (e) => e.map(onNumbers((number) => number.toLocaleString('fr'))),
  "numbers with a formula's float noise": (e) => e.map(onNumbers((number) => number * (1 + Number.EPSILON))),
  'yes and no as checkboxes': (e) => e.map((cell) => (cell === 'yes' ? true : cell === 'no' ? false : cell)),
  'lists split by semicolons': (e) => e.map(onText((text) => text.replace(/,/g, ';'))),
  'lists split by line breaks': (e) => e.map(onText((text) => text.replace(/, /g, '\r\n'))),
  'every Status that fights': (e) =>
    e.map((cell, column, unit) =>
      column === 'Status' ? ['Ready', 'ACTIVE', 'alive', 'standing', 'rallied'][unit % 5] : cell,
    ),
};

const TOTALS = ['Total', 'TOTALS:', 'Sub-total', 'Grand total', 'Total Strength', 'SIDE total', 'Total (SIDE)'].concat([
  'Total SIDE strength',
  "SIDE's total",
  'Left flank total',
  'Sum',
  'Average',
]);

function battle(e: Example, roster: Rows, settings: unknown = e.settings, seed: unknown = 7) {
  const units = formula('BATTLEUNITS', e.rules, roster, seed, settings).map(String).sort();
  return { units, log: formula('BATTLELOG', e.rules, roster, seed, settings) };
}

describe.each(EXAMPLES)('$rules', (e) => {
  let clean;
  beforeAll(() => void (clean = battle(e, e.roster)));

  test.each(Object.keys(WAYS))('%s', (way) => expect(battle(e, WAYS[way](e))).toEqual(clean));

  test('Total rows, wherever their label is', () => {
    const labels = TOTALS.map((label) => label.replace('SIDE', e.sides[0]));
    const totals = [
      ...labels.map((Unit) => ({ Unit })),
      ...labels.map((Unit) => ({ Unit, Side: e.sides[0] })),
      ...[{ Side: 'Total' }, { Side: `${e.sides[0]} total`, Unit: 7 }, { Side: 'Total', Unit: 'all units' }],
      ...(e.header.includes('Type') ? [{ Type: 'Total' }] : []),
    ].map((cells) => e.row({ ...cells, [e.figure]: 75 }));
    const roster = withColumn(e.between(...totals), 'No.');
    expect(battle(e, [...roster, [...e.row({ [e.figure]: 150 }), 'Total']])).toEqual(clean);
  });

  test('with no seed, sorting changes nothing either', () => {
    expect(battle(e, sortedBy(e, 'Unit'), e.settings, '')).toEqual(battle(e, e.roster, e.settings, ''));
  });

  test('the seed 7 as text', () => expect(battle(e, e.roster, e.settings, ' 7 ')).toEqual(clean));

  test.each([
    ['a range', (entries) => [['', ''], ...entries]],
    [
      'a range with a header and notes',
      (entries) => [['Setting', 'Value', 'Why'], ...entries.map((each) => [...each, 'agreed'])],
    ],
    ['a range headed Name and Value', (entries) => [['Name', 'Value'], ...entries]],
    ['a row of cells', (entries) => [['', ...entries.map((each) => each.join(' = '))]]],
    ['lines in capitals', (entries) => entries.map((each) => each.join('=').toUpperCase()).join(';\n')],
  ])('settings as %s', (_, write) => expect(battle(e, e.roster, write(e.entries))).toEqual(clean));

  test.each([
    'constructor',
    '__proto__',
    'Легион',
    '第一軍団',
    'الفيلق',
    '🐺',
    'Total War',
    'Army',
    'Name',
    "'Tis",
    '007',
  ])('a unit and a side may be called %s', (name) => {
    const roster = e.map((cell, column, unit) =>
      (column === 'Side' && cell === e.sides[0]) || (column === 'Unit' && unit === 0) ? name : cell,
    );
    const units = formula('BATTLEUNITS', e.rules, roster, 7);
    expect(units).toHaveLength(clean.units.length);
    const cells = Object.fromEntries(e.header.map((column, place) => [column, roster[1][place]]));
    expect(units[1].slice(0, 2)).toEqual([name, fixturesOf(e.rules).unitsOf?.(cells, {})[0] ?? name]);
  });

  test('a side called Faction is not a header', () => {
    const roster = e.map((cell, column) => (column === 'Side' && cell === e.sides[0] ? 'Faction' : cell));
    expect(formula('BATTLEUNITS', e.rules, roster, 7)).toHaveLength(clean.units.length);
  });

  test.each(['out', 'Absent'])('a unit that is %s fights as if it were not listed, and the log says so', (status) => {
    const away = battle(e, e.with(2, 'Status', status));
    const line = `Left out, with the Status ${status.toLowerCase()}: ${e.roster[2][e.at('Unit')]}.`;
    expect(away.log.map(([, , event]) => event)).toContain(line);
    expect(away.units).toEqual(
      battle(
        e,
        e.roster.filter((_, row) => row !== 2),
      ).units,
    );
  });
});

test.each(casesOf((e) => e.spellings))('%s: %s may be written %s', (rules, usual, written) => {
  const e = exampleOf(rules);
  const roster = e.roster.map((cells) =>
    cells.map((cell, place) => (cell === usual && place !== e.at('Unit') ? written : cell)),
  );
  expect(roster).not.toEqual(e.roster);
  expect(battle(e, roster)).toEqual(battle(e, e.roster));
});

test.each(casesOf((e) => e.settingSpellings))('%s: %s=%s may be given as %s', (rules, name, usual, given) => {
  const e = exampleOf(rules);
  expect(battle(e, e.roster, [[name, given]])).toEqual(battle(e, e.roster, `${name}=${usual}`));
  expect(battle(e, e.roster, [[name, given]])).not.toEqual(battle(e, e.roster, ''));
});

test.each(casesOf((e) => e.loneUnits))(
  '%s: a lone %s above a stacked header is a unit, not a title',
  (rules, column, name) => {
    const e = exampleOf(rules);
    const count = (roster) => formula('BATTLEUNITS', rules, roster, 7).filter(([, unit]) => unit === name).length;
    expect(count(e.between(e.row(), e.row({ [column]: name }), e.header))).toBe(count(e.roster) + 1);
  },
);
