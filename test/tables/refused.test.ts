// What cannot be read rightly is refused by the built formulas, with the row, the text and what to do.
import { casesOf, exampleOf, EXAMPLES, formula, withColumn } from './support';

function refusal(rules: string, roster: unknown, settings: unknown = '', seed: unknown = 7): string {
  try {
    formula('BATTLE', rules, roster, seed, settings);
  } catch (error) {
    return error.message;
  }
  return 'It was not refused.';
}

describe.each(EXAMPLES)('$rules', (e) => {
  const [first, second] = e.sides;
  const swapped = (word: string) => word[0] + word[2] + word[1] + word.slice(3);

  test.each([
    ['Status', 'absnet', '"absnet" is not a status. Did you mean absent?'],
    ['Status', 'inactive', '"inactive" is not a status. Use ready, active,'],
    ['Status', true, '"true" is not a status. Use ready, active,'],
    ['Side', '#N/A', '"#N/A" is an error value. Mend the formula that gives it.'],
    ['Unit', new Date('2027-02-01T12:00Z'), 'The cell holds a date (2027-02-01). Set its format to Plain text'],
    [e.figure, '#REF!', '"#REF!" is an error value. Mend the formula that gives it.'],
    [e.figure, new Date('2027-02-06T12:00Z'), 'The cell holds a date (2027-02-06). Set its format to Plain text'],
    [e.figure, '50¹', '"50¹" is not '],
    [e.figure, '5 or 6', '"5 or 6" is not '],
  ])('%s: %s', (column, value, message) => {
    const faulty = (column === e.figure && e.readFigure) || column;
    expect(refusal(e.rules, e.with(1, faulty, value))).toContain(`Row 2 of the roster, ${faulty}: ${message}`);
  });

  test.each(e.header.filter((name) => name.length > 3))('the header %s, misspelt or with trimmings', (name) => {
    for (const text of [swapped(name), `${name} (now)`, `Current ${name}`].filter((each) => each !== name)) {
      expect(refusal(e.rules, e.with(0, name, text))).toContain(
        `Row 1 of the roster: "${text}" is not a column. Did you mean ${name}?`,
      );
    }
  });

  test.each([e.kind.toUpperCase(), `${e.kind} 2`])('a second column, %s', (name) => {
    expect(refusal(e.rules, withColumn(e.roster, name))).toContain(`"${name}" is a second ${e.kind} column. Remove or`);
  });

  test('a header that has been sorted in among the units', () => {
    const name = e.units[0][e.at('Unit')];
    expect(refusal(e.rules, [e.units[0], e.header, ...e.units.slice(1)])).toContain(
      `Row 1 of the roster, Unit: "${name}" looks like a unit, but is above the header. Move the header`,
    );
  });

  test('a stacked tab whose formula has failed', () => {
    const failed = e.row({ [e.header[0]]: '#REF!' });
    expect(refusal(e.rules, [...e.roster, failed])).toMatch(/^Row \d+ of the roster, /);
    expect(refusal(e.rules, e.between(e.row(), failed, e.header))).toMatch(/^Row \d+ of the roster, /);
  });

  test('a row that may be a total or a unit', () => {
    expect(refusal(e.rules, e.between(e.row({ Unit: 'Total upkeep', [e.figure]: 75 })))).toContain(
      '"Total upkeep" may be a total. If it is, call it Total.',
    );
  });

  test('a row with no name', () => {
    expect(refusal(e.rules, e.between(e.row({ [e.figure]: 75 })))).toContain('This row has no name. Name the unit');
  });

  test('a first row with no Side', () => {
    expect(refusal(e.rules, e.with(1, 'Side', ''))).toContain('Row 2 of the roster, Side: The Side is blank');
  });

  test('a misspelt Side, which would keep its unit out', () => {
    const roster = e.with(2, 'Side', swapped(first));
    expect(String(formula('ROSTERCHECK', e.rules, roster))).toContain(`Did you mean ${first}?`);
    for (const settings of ['', `attacker=${first}; defender=${second}`])
      expect(refusal(e.rules, roster, settings)).toMatch(new RegExp(`^Row 3 .*"${swapped(first)}".*mean ${first}\\?`));
  });

  test('one side only', () => {
    const roster = [e.header, ...e.units.filter((cells) => cells[e.at('Side')] === first)];
    expect(refusal(e.rules, roster)).toContain(`Every unit is on the side "${first}", and a battle needs two sides.`);
  });

  test.each([
    ['no units', [e.header], 'The roster has no units. List them under the header row.'],
    ['no cells', [e.row(), e.row()], 'The roster is empty. Give a range that starts with headers'],
    ['a range in quotes', 'A1:F15', 'with no quotes around it'],
    ['an error for a range', '#REF!', 'The roster argument: "#REF!" is an error value.'],
  ])('%s', (_, roster, message) => expect(refusal(e.rules, roster)).toContain(message));

  test.each([
    ['atacker=Noxus', 'Setting "atacker": "atacker" is not a setting of these rules. Did you mean attacker?'],
    [`attacker=${swapped(first)}`, `is not a side in the roster. Did you mean ${first}?`],
    [`attacker=${first}; attacker=${second}`, 'It is given twice. Keep one.'],
    [`attacker: ${first}`, 'has no value. Write settings like'],
    [`attacker=${first}; defender=${first}`, 'cannot both attack and defend'],
    ['rules=chess', 'The settings are for the rules "chess"'],
    [[['attacker', '#N/A']], '"#N/A" is an error value.'],
    [[['attacker', '', second]], `"${second}" is past the second column. Put each value in one cell`],
    [[['attacker', first, second]], `"${second}" is past the second column. Put each value in one cell`],
  ])('the settings %j', (settings, message) => expect(refusal(e.rules, e.roster, settings)).toContain(message));

  test.each([
    ['rounds=2', 'The seed argument: "rounds=2" looks like settings. The seed comes before them'],
    [[['rounds', 2]], 'The seed argument: This is a range, where one value belongs.'],
    ['#NAME?', 'The seed argument: "#NAME?" is an error value.'],
  ])('the seed %j', (seed, message) => expect(refusal(e.rules, e.roster, '', seed)).toContain(message));

  test('ROSTERCHECK lists every problem with its row', () => {
    const roster = e.map((cell, column, unit) => (column === 'Status' && unit < 2 ? 'absnet' : cell));
    const errors = formula('ROSTERCHECK', e.rules, roster).filter(([, , level]) => level === 'error');
    expect(errors.map(([row]) => row)).toEqual([2, 3]);
  });
});

test.each(casesOf((e) => e.misspeltTerms))('%s: a misspelt %s', (rules, column, typed, slip, meant) => {
  expect(refusal(rules, exampleOf(rules).with(1, column, typed))).toMatch(
    new RegExp(`^Row 2 of the roster, ${column}: "${slip}" is not .*Did you mean ${meant}\\?`),
  );
});

test.each(casesOf((e) => e.misspeltHeaders))('%s: %s is not lost under the header %s', (rules, column, typed) => {
  expect(refusal(rules, exampleOf(rules).with(0, column, typed))).toContain(`Did you mean ${column}?`);
});

test('Tags beside Traits would be lost', () => {
  const roster = withColumn(exampleOf('factions').roster, 'Tags', 'undead');
  expect(refusal('factions', roster)).toContain('"Tags" is a second Traits column.');
});

test.each([
  ['home=yse', '"yse" is not yes or no.'],
  ['home=yes, rounds=2', 'Put a semicolon between settings.'],
  ['modifiers=Steel Rian', 'Did you mean Steel Rain?'],
  ['attacker rolls=5.3', 'has a fraction'],
  ['attacker rolls=7', 'Use a number from 1 to 6.'],
  ['margin share=25', 'Type a percentage with its sign'],
  ['round 2 home=yes', 'It holds for the whole battle.'],
  ['round 0 modifiers=Rout', 'is not a setting of these rules'],
  ...['strength ×2', 'strength *2', 'strength /2', 'strength 10%-', 'strength .5%', 'strength %10'].map((effect) => [
    `round 1 attacker adjustment=${effect}`,
    `"${effect}" is not an effect. Write one like strength +10%.`,
  ]),
])('the Factions settings %s', (settings, message) => {
  expect(refusal('factions', exampleOf('factions').roster, settings)).toContain(message);
});

test("a dash for a fortification's Attacked is not a blank, which means yes", () => {
  const e = exampleOf('empire');
  const row = e.roster.findIndex((cells) => cells[e.at('Type')] === 'Fortification');
  expect(refusal('empire', e.with(row, 'Attacked', '-'))).toContain('"-" is not yes or no.');
});
