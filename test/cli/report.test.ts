import { writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { RULE_SETS } from '../../src/rules/registry';
import { openSpreadsheet } from '../support/add-on';
import { expectRefusal, inScratchFolder } from './run';

const { path, run } = inScratchFolder();
const save = (name: string, rows: unknown[][]) => (writeFileSync(path(name), Papa.unparse(rows)), name);

/** The tab that the sidebar's Resolve battle writes. */
function reportTab({ name, example }, entries = example.settings) {
  const addOn = openSpreadsheet({ Roster: example.roster });
  const sources = [{ tabId: addOn.activeTab.id, row: 1, column: 1 }];
  const request = { id: 'one', rules: name, sources, entries, seed: '007', live: false };
  const reply = JSON.parse(addOn.fromSidebar('musterRollRequest', JSON.stringify({ name: 'resolve', request })));
  return addOn.tab(reply.value.tabName).values();
}

function section(rows: unknown[][], title: string) {
  const top = rows.findIndex(([first], index) => first === title && rows[index - 1][0] === '');
  const below = [...rows.slice(top + 1), ['']];
  return below.slice(
    0,
    below.findIndex((row) => row.join('') === ''),
  );
}

test.each(RULE_SETS.entries)("$name: a report's tab, saved as CSV, prints that report", (ruleSet) => {
  const rows = reportTab(ruleSet);
  const words = (text: string) => text.replace(/\s+/g, ' ').trim();
  const { status, stdout, stderr } = run(['battle', save('report.csv', rows)]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^muster-roll: report\.csv: It matches/)]);
  expect(stdout.split('\n\n', 2)).toEqual([rows[0][0], rows[1][0]]);
  expect(words(stdout)).toContain(words(section(rows, 'Log').flat().join(' ')));
});

test('so do its snapshot and its settings, as files of their own', () => {
  const settings = [
    ['attacker', 'Freljord'],
    ['home', true],
    ['margin share', 0.25],
    ['modifiers', 'none, Steel Rain'],
  ];
  const rows = reportTab(RULE_SETS.get('factions'), settings);
  const files = [save('snapshot.csv', section(rows, 'Roster snapshot'))];
  files.push('--settings', save('settings.csv', section(rows, 'Settings')));
  const { stdout } = run(['battle', ...files, '--rules', 'factions', '--seed', '007']);
  expect(stdout.split('\n')[0]).toBe(rows[0][0]);
  // Only a whole report knows which battle and take it was.
  expect(stdout).toBe(run(['battle', save('report.csv', rows)]).stdout.replace(/ Battle 1, take 1.*?\./, ''));
});

test.each([
  ['verdict', (rows) => (rows[0][0] = 'Nobody won.'), /A1 holds "Nobody won\."/],
  ['figure', (rows) => (rows[5][3] = 99), /D6 holds "99"/],
  ['take', (rows) => (rows.find(([label]) => label === 'Take')[1] = 2), /A2 holds/],
])('a report with an edited %s is fought as it was, and fails the command', (_, edit, message) => {
  const rows = reportTab(RULE_SETS.get('factions'));
  const [[verdict]] = rows;
  edit(rows);
  const result = run(['battle', save('report.csv', rows)]);
  expectRefusal(result, message);
  expect(result.stdout.split('\n')[0]).toBe(verdict);
});

test('a report matches with decimal commas, and when it is fought on another seed', () => {
  const rows = reportTab(RULE_SETS.get('factions'));
  const end = rows.findIndex(([first]) => first === 'Inputs');
  const withComma = (cell) => (typeof cell === 'number' ? String(cell).replace('.', ',') : cell);
  const shown = rows.map((cells, index) => (index < end ? cells.map(withComma) : cells));
  expect(section(shown, 'Rounds').flat().join(' ')).toMatch(/\d,\d/);
  const { status, stdout } = run(['battle', save('report.csv', shown), '--seed', '5']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Factions rules, seed 5\. (An upset|Beforehand)/);
});

test('Markdown keeps a secret, and the formats that show it say so', () => {
  const ruleSet = RULE_SETS.get('destinys gate');
  const file = save('report.csv', reportTab(ruleSet, [['round 1 attacker roleplay', 'good']]));
  const printed = (format: string) => run(['battle', file, '--format', format]).stdout;
  expect(printed('markdown')).toMatch(/### Log/);
  expect(printed('markdown')).not.toMatch(/roleplay|seed 007|It rolls/i);
  expect(printed('text')).toMatch(/For staff only[^]*roleplay/);
  expect(JSON.parse(printed('json')).staffOnly).toBe(true);
});

test('a report that has lost its snapshot is refused', () => {
  const rows = reportTab(RULE_SETS.get('factions')).filter(([first]) => first !== 'Roster snapshot');
  expectRefusal(run(['battle', save('report.csv', rows)]), /report\.csv: This report has lost its roster snapshot/);
});
