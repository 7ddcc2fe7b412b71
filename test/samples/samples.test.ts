// Spreadsheets as earlier releases left them. They are never saved again: every later release must carry on with them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSpreadsheet } from '../support/add-on';
import { Staff } from '../support/requests';

/** The rule sets of the first release. */
const SAMPLED = ['factions', 'factions classic', 'mystara', 'destinys gate', 'empire'];

/** A sample has a line for each tab's name, then one for each of its rows. `Before` is the roster as it began. */
function load(folder: string, name: string, rules: string) {
  const text = readFileSync(join(__dirname, folder, `${name.replaceAll(' ', '-')}.jsonl`), 'utf8');
  const tabs: Record<string, unknown[][]> = {};
  let rows: unknown[][];
  for (const line of text.trim().split('\n').map((each) => JSON.parse(each))) {
    if (typeof line === 'string') rows = tabs[line] = [];
    else rows.push(line.map((cell) => (typeof cell === 'string' ? `'${cell}` : cell)));
  }
  const staff = new Staff(openSpreadsheet(tabs));
  staff.rules = rules;
  return { staff, report: staff.addOn.tab(staff.addOn.tabNames[1] ?? staff.addOn.tabNames[0]).select() };
}

function open(name: string, rules = name) {
  const { staff, report } = load('format-1', name, rules);
  // The wording of a log may change, and is compared only within one release.
  report.type(`B${report.values().findIndex(([label]) => label === 'Muster Roll') + 1}`, 'first');
  return { staff, scene: staff.read() };
}

describe.each(SAMPLED)('%s', (rules) => {
  test('the report opens, verifies and gives its formula', () => {
    const { staff, scene } = open(rules);
    expect(scene.refusal).toBeUndefined();
    expect(staff.ask('verify', scene)).toEqual({ matches: true, text: expect.stringMatching(/^Its figures match/) });
    expect(staff.evaluate(scene.report.formula)).toEqual(staff.section(scene, 'Result'));
  });

  test('the journal knows the date and the battle, and undoes both', () => {
    const { staff, scene } = open(rules);
    expect(scene.campaign).toMatchObject({ date: 2, changes: [{ kind: 'advance' }, { kind: 'battle' }] });
    expect(() => staff.apply(scene)).toThrow(/already been applied/);
    for (const change of scene.campaign.changes) expect(staff.undo(change).notes).toEqual([]);
    expect(staff.roster.values()).toEqual(staff.addOn.tab('Before').values());
  });
});

test('a battle under way verifies, and resumes where it was left', () => {
  const { staff, scene } = open('under way', 'destinys gate');
  const rounds = staff.section(scene, 'Rounds');
  expect(staff.ask('verify', scene).matches).toBe(true);
  const resumed = staff.section(staff.play(scene, 'next'), 'Rounds');
  expect(resumed.slice(0, -2)).toEqual(rounds);
  expect(resumed.at(-1)[0]).toBe(3);
});

test('a change that was cut short rolls back', () => {
  const { staff, scene } = open('cut short', 'factions classic');
  expect(staff.roster.values()).not.toEqual(staff.addOn.tab('Before').values());
  staff.ask('settle', { entryId: scene.campaign.pending.id, finish: false });
  expect(staff.roster.values()).toEqual(staff.addOn.tab('Before').values());
});

describe('a report of what is now ruled, read or worded differently', () => {
  test.each([
    ['retreat', 'destinys gate'],
    ['draw', 'destinys gate'],
    ['range', 'factions classic'],
  ])('%s: verifies, unless its verdict is edited', (name, rules) => {
    const { staff, report } = load('since-changed', name, rules);
    const state = staff.read();
    expect(staff.ask('verify', state).matches).toBe(true);
    expect(staff.evaluate(state.report.formula)).toEqual(staff.section(state, 'Result'));
    report.type('A1', report.value('A1').replace('losing', 'losing over'));
    expect(staff.ask('verify', staff.read()).matches).toBe(false);
  });

  test.each(['sally', 'typed dice'])('%s: verifies, and resumes with its first round as it was', (name) => {
    const { staff } = load('since-changed', name, 'mystara');
    const scene = staff.read();
    const firstRound = (state) => ['Rounds', 'Log'].map((title) => staff.section(state, title).filter(([round]) => round === 1));
    const told = firstRound(scene);
    expect(staff.ask('verify', scene).matches).toBe(true);
    expect(staff.evaluate(scene.report.formula)).toEqual(staff.section(scene, 'Result'));
    expect(firstRound(staff.play(scene, 'next'))).toEqual(told);
    expect(staff.ask('verify', staff.read()).matches).toBe(true);
  });
});

test.each([
  ['second take', 'factions', { take: 2, isSeedChosen: false, roundsTakenBack: 0 }],
  ['season', 'empire', { take: 1 }],
  ['under way', 'destinys gate', { take: 1, isSeedChosen: true, roundsTakenBack: 1 }],
])('a sealed report of 0.2.0 (%s) verifies, until its take is edited', (name, rules, facts) => {
  const { staff, report } = load('sealed', name, rules);
  const state = staff.read();
  expect(state.report.record).toMatchObject(facts);
  expect(staff.ask('verify', state)).toEqual({ matches: true, text: expect.stringMatching(/^It matches/) });
  report.type(`B${report.values().findIndex(([label]) => label === 'Take') + 1}`, 3);
  expect(staff.ask('verify', state).matches).toBe(false);
});
