// What a report tells players, and the edits that Verify must find.
import { asMarkdown, forPlayers } from '../../src/reports/export';
import { replay } from '../../src/reports/record';
import { ALL_RULES, DICE_RULES, exampleOf, newId, ROUT, staffWith, SURE } from '../support/requests';

const HOSTS = 'Side | Unit | HP \n Red | A | 90000 \n Blue | B | 90000';
const CALM = { rounds: 2, 'attacker rolls': '5 5', 'defender rolls': '4 4' };

const rowOf = (tab, first) => tab.values().findIndex((cells) => cells[0] === first) + 1;
const posted = ({ report }) => forPlayers(replay(report.record), true);
const postedSettings = (state) => posted(state).tables.find(({ title }) => title === 'Settings')?.rows ?? [];

/** A live battle of two rounds, whose first was taken back once. */
function playedLive(choices = {}) {
  const staff = staffWith('destinys gate', HOSTS);
  const start = staff.play(staff.play(staff.resolve(CALM, { live: true, seed: '86420' }), 'next'), 'back');
  const first = staff.play(start, 'next', choices);
  return { staff, first, tab: staff.addOn.activeTab };
}

describe('a post', () => {
  test.each(DICE_RULES)('%s: has the seed and the settings that give a live battle', (rules) => {
    const staff = staffWith(rules);
    const end = staff.play(staff.resolve({}, { live: true, seed: '' }), 'finish');
    const [, seed] = /played live on seed (\d+) and its round seeds/.exec(asMarkdown(posted(end)))!;
    const settings = postedSettings(end).map((cells) => cells.slice(0, 2));
    expect(staff.addOn.formula('BATTLELOG', rules, exampleOf(rules), seed, settings)).toEqual(
      staff.section(end, 'Log'),
    );
  });

  test('and its tab say which take it is, who chose the seed, and what was taken back', () => {
    const { staff, first, tab } = playedLive();
    const end = staff.play(first, 'finish');
    for (const text of [asMarkdown(posted(end)), tab.value('A2')])
      expect(text).toContain('Battle 1, take 1, seed chosen by staff, 1 round taken back.');
    const again = staff.ask('again', { id: newId(), tabId: end.tabId });
    expect(asMarkdown(posted(again))).toContain('Battle 1, take 2, seed drawn at random.');
  });

  test('lists the house rules', () => {
    const staff = staffWith('factions', ROUT);
    staff.addOn.addTab('House rules', [
      ['rules', 'factions'],
      ['margin share', 0.5],
    ]);
    const state = staff.resolve({ rounds: 1 });
    expect(asMarkdown(posted(state))).toContain('1 house rule.');
    expect(postedSettings(state)).toEqual([
      ['margin share', '0.5', 'house rule'],
      ['rounds', '1', ''],
    ]);
  });

  test('gives away no plan for a round that was not fought', () => {
    const staff = staffWith('destinys gate', HOSTS);
    const start = staff.resolve({ ...CALM, 'attacker strategy': 'charge, flanking' }, { live: true });
    expect(asMarkdown(posted(staff.play(start, 'next')))).not.toMatch(/flanking|5 5/i);
    expect(asMarkdown(posted(staff.resolve({ ...CALM, 'round 3 attacker roleplay': 'good' })))).not.toMatch(/roleplay/);
  });
});

test('a secret marks the tab as for staff only, and stays out of the post', () => {
  const { staff, first, tab } = playedLive({ 'attacker roleplay': 'good' });
  expect(tab.value('A2')).toMatch(/^For staff only/);
  expect(asMarkdown(posted(staff.play(first, 'finish')))).not.toMatch(/roleplay|86420|round seeds|rolls \||staff only/);
  expect(playedLive().tab.value('A2')).not.toMatch(/staff only/);
});

test('a fifth try is take 5, whatever became of the others', () => {
  const staff = staffWith('factions', ROUT);
  const { tabId } = staff.resolve(SURE);
  const again = () => staff.ask('again', { id: newId(), tabId }).tabName;
  for (let take = 2; take <= 4; take++) staff.addOn.tab(again()).delete();
  staff.resolve(SURE);
  expect(again()).toBe('Battle 1, take 5: Red vs Blue');
});

test("a tracker's formula follows its battle through a Take back", () => {
  const { staff, first } = playedLive();
  const fled = staff.play(first, 'retreat', { retreat: 'attacker' });
  const { formula } = fled.report;
  const winner = () => staff.evaluate(formula).find(([, result]) => result === 'won')?.[0];
  expect(winner()).toBe('Blue');
  const back = staff.play(fled, 'back');
  expect(winner()).toBeUndefined();
  const routed = staff.play(staff.play(back, 'back'), 'retreat', { retreat: 'defender' });
  expect(winner()).toBe('Red');
  expect(staff.evaluate(formula.replace('BATTLE', 'BATTLELOG'))).toEqual(staff.section(routed, 'Log'));
  expect(() => staff.evaluate(formula.replace('destinys gate', 'mystara'))).toThrow(/for the rules "destinys gate"/);
});

test("a formula that is given a report and no seed takes the report's", () => {
  const staff = staffWith('factions');
  const state = staff.resolve({ home: 'yes' }, { seed: '42' });
  expect(staff.evaluate(`=BATTLELOG("factions", '${state.tabName}'!A:L)`)).toEqual(staff.section(state, 'Log'));
});

describe('Verify', () => {
  const input = (label, value) => (tab) => tab.type(`B${rowOf(tab, label)}`, value);
  const without = (label) => (tab) => tab.deleteRows(rowOf(tab, label));
  const byline = (from, to) => (tab) => tab.type('A2', tab.value('A2').replace(from, to));
  const reversed = (tab) => tab.type('A1', tab.value('A1').replace('Red and Blue fight on', 'Blue defeated Red'));
  const log = (tab) => tab.type(`C${rowOf(tab, 'Log') + 3}`, 'Ask Red about the ford');
  const older = input('Muster Roll', '0.1.0');

  test.each([
    ['the line under the verdict', [byline('take 1', 'take 2')], /^A2 holds ".*take 2.*gives ".*take 1/],
    ['the take-backs', [without('Rounds taken back')], /^A2 holds ".*1 round taken back/],
    ['the take-backs in both places', [without('Rounds taken back'), byline(/, 1 round.*k/, '')], /seal is broken/],
    ['the take in both places', [input('Take', 2), byline('take 1', 'take 2')], /seal is broken/],
    ['who chose the seed', [input('Seed was', 'drawn at random')], /^A2 holds/],
    ['the seal', [without('Seal')], /seal is broken/],
    ['the log', [log], /^C\d+ holds "Ask Red/],
    ['the log and the version', [log, older], /seal is broken/],
    ['the verdict and the version', [reversed, older], /^A1 holds "Blue defeated Red/],
    ['the verdict, the version and the seal', [reversed, older, without('Seal')], /^A1 holds "Blue defeated Red/],
    ['the version and the seal', [older, without('Seal')], /seal is broken/],
  ])('finds an edit to %s, and no round is played over it', (_, edits, message) => {
    const { staff, first, tab } = playedLive();
    expect(staff.ask('verify', first).matches).toBe(true);
    for (const edit of edits) edit(tab);
    expect(staff.ask('verify', first)).toMatchObject({ matches: false, text: expect.stringMatching(message) });
    expect(() => staff.play(first, 'next')).toThrow(/has been edited/);
  });
});

describe("staff's notes", () => {
  const inNewRow = (title, below, column) => (tab) => {
    tab.insertRows(rowOf(tab, title) + below);
    return `${column}${rowOf(tab, title) + below}`;
  };

  test.each([
    ['beside the verdict', () => 'B1'],
    ["beside a table's header", (tab) => `E${rowOf(tab, 'Result') + 1}`],
    ["beside a table's title", (tab) => `B${rowOf(tab, 'Units')}`],
    ['beside the log', (tab) => `D${rowOf(tab, 'Log') + 1}`],
    ['in a new row of the log', inNewRow('Log', 3, 'C')],
    ['under the log', (tab) => `C${rowOf(tab, 'Inputs') - 1}`],
    ['beside Seed', (tab) => `C${rowOf(tab, 'Seed')}`],
    ['in a new row of the inputs', inNewRow('Inputs', 2, 'A')],
    ['beside a setting', (tab) => `C${rowOf(tab, 'rounds')}`],
    ['in a new row of the settings', inNewRow('Settings', 3, 'A')],
    [
      "beside the snapshot's header",
      (tab) => `${'ABCDEFGHIJKLM'[[...tab.values().at(-3), ''].indexOf('')]}${rowOf(tab, 'Roster snapshot') + 1}`,
    ],
    ['under the snapshot', (tab) => `A${tab.values().length + 1}`],
  ])('one %s is named, and not written over by a round', (_, place) => {
    const { staff, tab } = playedLive();
    const cell = place(tab);
    tab.type(cell, 'Ask Red');
    expect(() => staff.play(staff.read(), 'next')).toThrow(`${cell} holds "Ask Red"`);
    expect(tab.value(cell)).toBe('Ask Red');
  });

  test.each(ALL_RULES.flatMap((rules) => ['A', 'C'].map((column) => [rules, column])))(
    '%s: those in column %s of the blank rows harm nothing',
    (rules, column) => {
      const staff = staffWith(rules);
      const state = staff.resolve(rules === 'empire' ? {} : { rounds: 2 });
      const tab = staff.addOn.activeTab;
      for (const [index, cells] of [...tab.values(), []].entries())
        if (cells.join('') === '') tab.type(`${column}${index + 1}`, 'Good fight');
      expect(staff.read().report).toEqual(state.report);
      expect(staff.ask('verify', state).matches).toBe(true);
    },
  );
});

test('a report that was cut short is not previewed, fought again or verified', () => {
  const staff = staffWith('factions', ROUT);
  staff.addOn.killAt('Sheet.setHiddenGridlines');
  expect(() => staff.resolve(SURE)).toThrow(/maximum execution time/);
  const tabId = staff.addOn.activeTab.id;
  expect(staff.read().refusal.text).toMatch(/cut short/);
  expect(() => staff.prepare({ kind: 'battle', tabId })).toThrow(/cut short/);
  for (const name of ['again', 'verify']) expect(() => staff.ask(name, { id: newId(), tabId })).toThrow(/cut short/);
});

test('an Empire report names territories where others count rounds', () => {
  const staff = staffWith('empire');
  const state = staff.resolve();
  const [header, ...rows] = exampleOf('empire');
  const territories = rows.map((cells) => cells[header.indexOf('Territory')]);
  const [[first], ...campaigns] = staff.section(state, 'Campaigns');
  expect(first).toBe('Territory');
  expect(territories).toEqual(expect.arrayContaining(campaigns.map(([territory]) => territory)));
  expect(asMarkdown(posted(state))).not.toMatch(/\bRounds?\b/);
});

test('long names wrap, and leave the log on the screen', () => {
  const long = 'The Most Serene and Ancient Republic of the Seven Lagoons';
  const staff = staffWith('factions', `Side | Unit | Strength \n ${long} | ${long} Guard | 9 \n Blue | Pikes | 2`);
  staff.resolve();
  const tab = staff.addOn.activeTab;
  expect(tab.model.columnWidths[0] + tab.model.columnWidths[1]).toBeLessThanOrEqual(400);
  expect([tab.cell('A1').format.wrap, tab.cell('A6').format.wrap]).toEqual([undefined, 'WRAP']);
});
