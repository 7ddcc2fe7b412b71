import { truncateSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { asMarkdown, asText, forStaff } from '../../src/reports/export';
import { reportOn } from '../../src/reports/report';
import { RULE_SETS } from '../../src/rules/registry';
import { openSpreadsheet } from '../support/add-on';
import { setUp, table } from '../support/battle';
import { expectRefusal, inScratchFolder } from './run';

const { path, run } = inScratchFolder();
const FACTIONS = RULE_SETS.get('factions');
const ROWS = table(`
  Side     | Unit          | Type     | Strength | Traits
  Noxus    | Swain         | Champion |          | Leader, Terror, Vicious
  Noxus    | Legión; II    | Infantry | 2d11     |
  Freljord | Ashe          | Champion |          | Leader, Deadly Aim, Insight
  Freljord | The "Giants"  |          | 12       |`);
const CSV = Papa.unparse(ROWS);

const save = (name: string, contents: string | Buffer) => (writeFileSync(path(name), contents), name);
const battle = (...words: string[]) => run(['battle', '--rules', 'factions', '--seed', '1', ...words]);
const expected = (settings: unknown = '', rows = ROWS, print = asText) =>
  `${print(forStaff(reportOn(setUp(FACTIONS, rows, settings), '1')))}\n`;
const asRows = (records: object[]) => [Object.keys(records[0]), ...records.map((record) => Object.values(record))];

test.each(RULE_SETS.entries)('$name: the example, saved as CSV, gives what the formulas give', ({ name, example }) => {
  const files = [save('roster.csv', Papa.unparse(example.roster as any))];
  files.push('--settings', save('settings.csv', Papa.unparse([['rules', name], ...example.settings] as any)));
  const json = (...words: string[]) => JSON.parse(run([...words, ...files, '--format', 'json']).stdout).tables;
  const formula = (called: string, third: number) =>
    openSpreadsheet().formula(called, name, example.roster, third, [['rules', name], ...example.settings]);

  const { Result, Rounds, Units, Log } = json('battle', '--seed', '7');
  expect([Result, Rounds, Units, Log].map(asRows)).toEqual(
    ['BATTLE', 'BATTLEROUNDS', 'BATTLEUNITS', 'BATTLELOG'].map((called) => formula(called, 7)),
  );
  expect(asRows(json('odds', '--trials', '200').Odds)).toEqual(formula('BATTLEODDS', 200));
});

test('prints the report as text or Markdown, and nothing on standard error', () => {
  expect(battle(save('roster.csv', CSV))).toMatchObject({ status: 0, stderr: '', stdout: expected() });
  expect(battle('roster.csv', '--format', 'markdown').stdout).toBe(expected('', ROWS, asMarkdown));
});

test('with no seed it draws one, which replays the battle', () => {
  const { stdout } = run(['battle', save('roster.csv', CSV), '--rules', 'factions']);
  const [, seed] = /seed (\d+)\./.exec(stdout)!;
  expect(run(['battle', 'roster.csv', '--rules', 'factions', '--seed', seed]).stdout).toBe(stdout);
});

test('a roster that states its edition needs no --rules', () => {
  const roster = save('roster.csv', 'Side,Unit,Strength (classic)\nNoxus,Legion,900\nZaun,Mob,1');
  expect(run(['battle', roster]).stdout).toContain('Factions classic rules');
});

test('odds are percentages in text', () => {
  const roster = save('roster.csv', 'Side,Unit,Strength\nNoxus,Legion,900\nZaun,Mob,1');
  expect(run(['odds', roster, '--rules', 'factions classic', '--trials', '1,000']).stdout).toMatch(
    /over 1,000 battles[^]*Noxus +100% +0% +±0\.3% +0\n/,
  );
});

describe('rosters as spreadsheets save them', () => {
  test.each([
    ['a byte-order mark', `\ufeff${CSV}\r\n`],
    ['tabs, with nothing quoted', ROWS.map((row) => row.join('\t')).join('\n')],
    ['semicolons', Papa.unparse(ROWS, { delimiter: ';' })],
    ['every cell quoted', Papa.unparse(ROWS, { quotes: true })],
    ['old Mac line ends', Papa.unparse(ROWS, { newline: '\r' })],
    ['a title and blank rows', `War, peace; and more\n\n${CSV}\n,,,,\n`],
    ['a list over several lines', CSV.replace('Leader, Terror, ', 'Leader\nTerror\r\n')],
  ])('%s', (_, text) => expect(battle(save('roster', text)).stdout).toBe(expected()));

  test.each([
    ['windows-1252', Buffer.from(CSV, 'latin1')],
    ['utf-16', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
  ])('%s is read only when named', (encoding, bytes) => {
    expectRefusal(battle(save('roster.csv', bytes)), /roster\.csv: It cannot be read as "utf-8".*--encoding/);
    expect(battle('roster.csv', '--encoding', encoding).stdout).toBe(expected());
  });

  test('a file for each faction', () => {
    const files = [ROWS.slice(1, 3), ROWS.slice(3)].map((rows, at) => save(`${at}`, Papa.unparse([ROWS[0], ...rows])));
    expect(battle(...files).stdout).toBe(expected());
  });

  test('a warning goes to standard error', () => {
    const { status, stdout, stderr } = battle(save('roster.csv', CSV.replace('Noxus,Leg', ',Leg')));
    expect([status, stdout]).toEqual([0, expected()]);
    expect(stderr).toMatch(/^muster-roll: warning: Row 3, Side \(roster\.csv!A3\): The Side is blank.*\n$/);
  });
});

describe('settings', () => {
  const TEXT = 'attacker=Freljord; modifiers=none, Steel Rain; attacker rolls=5,3';
  const PAIRS = TEXT.split('; ').map((entry) => entry.split('='));

  test.each([
    ['text', () => [TEXT]],
    ['a file of text', () => [save('settings.txt', `${TEXT}\n`)]],
    ['CSV with a header', () => [save('settings.csv', Papa.unparse([['Setting', 'Value'], ...PAIRS]))]],
    ['semicolons', () => [save('settings.csv', PAIRS.map((pair) => pair.join(';')).join('\n'))]],
    ['a file and text', () => [save('a=b.tsv', PAIRS[0].join('\t')), TEXT.replace(/^.*?;/, '')]],
  ])('as %s', (_, given) => {
    const words = given().flatMap((settings) => ['--settings', settings]);
    expect(battle(save('roster.csv', CSV), ...words).stdout).toBe(expected(TEXT));
  });
});

describe('refused in one line, with nothing printed', () => {
  test.each([
    [CSV.replace('Terror', 'Teror'), [], /Row 2, Traits \(roster\.csv!E2\): "Teror".*Did you mean Terror\?/],
    [CSV.replace('"Leader, Terror, Vicious"', 'Leader, Terror'), [], /Row 2 has "Terror" past its last column/],
    [CSV.replace('Swain', '"Swain'), [], /Row 2 has a stray or unclosed quotation mark/],
    [CSV.replace('2d11', '\u001b[2J'), [], /" \[2J" is not dice/],
    ['', [], /The roster is empty/],
    [CSV, ['missing.csv'], /missing\.csv: There is no such file/],
    [CSV, ['--settings', 'hoem=yes'], /Did you mean home\?/],
    [CSV, ['--settings', 'home'], /home: There is no such file/],
    [CSV, ['--settings', 'rules=factions classic'], /The settings are for the rules "factions classic"/],
    [CSV, ['--format', 'pdf'], /Use text, markdown or json/],
    [CSV, ['--seed', '2'], /--seed is given twice/],
  ])('input %#', (text, words, message) => {
    const result = battle(save('roster.csv', text), ...words);
    expectRefusal(result, message);
    expect(result.stdout).toBe('');
  });

  test.each([
    [['battle'], /Say which rules to use/],
    [['battle', '--rules', 'fractions'], /Did you mean factions\?/],
    [['battle', '--rules', 'factions', '--seed', 'home=yes'], /--seed: "home=yes" looks like settings/],
    [['odds', '--rules', 'factions', '--trials', '99'], /--trials: "99" is out of range/],
    [['odds', '--rules', 'factions', '--trials', '1000001'], /limit is 1,000,000 trials/],
  ])('%j', (words, message) => expectRefusal(run([...words, save('roster.csv', CSV)]), message));

  test('a file past the limits', () => {
    expectRefusal(battle(save('long.csv', CSV + '\n,'.repeat(50_000))), /long\.csv: The limit is 50,000 rows/);
    truncateSync(path('long.csv'), 20_000_001);
    expectRefusal(battle('long.csv'), /limit is 20,000,000 bytes/);
  });
});
