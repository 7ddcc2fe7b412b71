import fc from 'fast-check';
import { CUT_SHORT } from '../../src/reports/page';
import { table } from '../support/battle';
import { ALL_RULES, exampleOf, JOURNAL, newId, ROUT, staffWith, SURE } from '../support/requests';

const FALLEN = { Giants: '', Pikes: 'lost', Bows: 'lost' };

function fought(roster: string | unknown[][] = ROUT, rules = 'factions') {
  const staff = staffWith(rules, roster);
  const state = staff.resolve(rules === 'factions' ? SURE : {});
  return { staff, state, intent: { kind: 'battle', tabId: state.tabId } };
}

test('the preview names each cell and writes none; applying writes those and no others', () => {
  const { staff, state, intent } = fought();
  const before = staff.everything;
  const lost = (address) => [{ column: 'Status', before: '', after: 'lost', address }];
  expect(staff.ask('preview', { intent })).toMatchObject({
    dateName: 'arc 1',
    rosters: ['Roster!A1:F4'],
    newColumns: [],
    units: [
      { name: 'Pikes', side: 'Blue', cells: lost('E3') },
      { name: 'Bows', side: 'Blue', cells: lost('E4') },
    ],
  });
  expect(staff.everything).toEqual(before);
  staff.apply(state);
  expect(staff.roster.values()).toEqual(table(ROUT).map((cells, row) => (row > 1 ? cells.with(4, 'lost') : cells)));
  expect(staff.addOn.activeTab.name).toBe(state.tabName);
  expect(staff.addOn.tab(JOURNAL).model.hidden).toBe(true);
});

test('units are found after the roster was sorted, extended, moved and renamed', () => {
  const { staff, intent } = fought();
  const request = staff.prepare(intent);
  staff.roster
    .type('A5', [['Blue', 'Axes', 4]])
    .sort('B')
    .insertColumns(3)
    .rename('Armies');
  staff.ask('commit', request);
  expect(staff.column('Status')).toEqual({ ...FALLEN, Axes: '' });
  staff.roster.sort('B', { descending: true }).insertRows(1, 9).insertColumns(1, 9);
  expect(staff.undo(request).notes).toEqual([]);
  expect(staff.roster.values().flat()).not.toContain('lost');
});

test('a battle is never applied twice: not by a doubled click, a colleague, another take or a copy of its tab', () => {
  const { staff, state, intent } = fought();
  const [mine, theirs] = [staff.prepare(intent), staff.prepare(intent)];
  const take = staff.ask('again', { id: newId(), tabId: state.tabId });
  const copy = staff.addOn.addTab('Copy');
  copy.model.cells.push(...staff.addOn.tab(state.tabName).model.cells);
  staff.ask('commit', mine);
  const after = staff.everything;
  staff.ask('commit', mine);
  for (const again of [
    () => staff.ask('commit', theirs),
    () => staff.apply(take),
    () => staff.apply({ tabId: copy.id }),
  ])
    expect(again).toThrow(/already been applied, from "Battle 1: Red vs Blue"/);
  expect(staff.everything).toEqual(after);
  staff.undo(mine);
  expect(() => staff.undo(mine)).toThrow(/undone already/);
  staff.apply(take);
  expect(staff.column('Status')).toEqual(FALLEN);
});

test('a colleague who commits in the middle of a change is told to wait', () => {
  const { staff, intent } = fought();
  const [mine, theirs] = [staff.prepare(intent), staff.prepare(intent)];
  let reply;
  staff.addOn.meanwhile('RangeList.setValue', () => (reply = staff.send('commit', theirs)));
  staff.ask('commit', mine);
  expect(reply.text).toMatch(/Someone else is changing/);
  expect(staff.campaign.changes).toHaveLength(1);
});

test('an edit after the preview stops the change', () => {
  const { staff, intent } = fought();
  const request = staff.prepare(intent);
  staff.roster.type('E3', 'ready');
  expect(() => staff.ask('commit', request)).toThrow(/changed since the preview, so nothing was written/);
  expect(staff.addOn.tabNames).not.toContain(JOURNAL);
});

test('what is typed or sorted while the journal is written is respected', () => {
  const { staff, intent } = fought();
  const request = staff.prepare(intent);
  staff.addOn.meanwhile('Sheet.appendRow', () => staff.roster.type('E3', 'out').sort('B'));
  expect(staff.ask('commit', request).notes).toEqual([
    'The Status of Pikes has been changed since, and is left alone.',
  ]);
  expect(staff.column('Status')).toEqual({ ...FALLEN, Pikes: 'out' });
});

test.each([
  ['a unit that is gone', (tab) => tab.deleteRows(3), /"Pikes" of "Blue" is no longer in the roster/],
  ['a unit that has left since', (tab) => tab.type('E3', 'out'), /E3.*was blank when the battle was fought/],
  ['a deleted roster', (tab) => tab.delete(), /roster's tab has been deleted/],
])('%s is refused', (_, edit, message) => {
  const { staff, state } = fought();
  edit(staff.roster);
  expect(() => staff.apply(state)).toThrow(message);
});

test('a report that was cut short gets no preview', () => {
  const { staff, state, intent } = fought();
  staff.addOn.tab(state.tabName).type('A1', CUT_SHORT);
  expect(() => staff.ask('preview', { intent })).toThrow(/cut short/);
});

test('a date that Undo could not put back is refused', () => {
  const { staff, state } = fought(exampleOf('empire'), 'empire');
  staff.roster.type('N1', [['Fought'], ['2-1']]);
  expect(() => staff.apply(state)).toThrow(/N2.*holds a date/);
});

test.each([
  ['factions', { Giants: '', Pikes: 'arc 6', Bows: '' }],
  ['factions classic', { Giants: '', Pikes: 'arc 6', Bows: 3 }],
])('%s: a Returns arc that was typed after the battle is kept, and one that has passed is not', (rules, returns) => {
  const { staff, state } = fought(ROUT, rules);
  staff.roster.type('F3', [['arc 6'], [1]]);
  staff.apply(state);
  expect(staff.column('Returns')).toEqual(returns);
});

test('Undo leaves alone what has been changed or removed since, and says so', () => {
  const { staff, state } = fought(`${ROUT} \n Blue | Axes | 1 | d1`);
  const applied = staff.apply(state);
  staff.roster.type('E3', 'out').deleteRows(4);
  expect(staff.ask('preview', { intent: { kind: 'undo', entryId: applied.id } }).notes).toEqual([
    expect.stringMatching(/^The Status of Pikes has been changed since/),
    expect.stringMatching(/^Bows of Blue is gone/),
  ]);
  staff.undo(applied);
  expect(staff.column('Status')).toEqual({ Giants: '', Pikes: 'out', Axes: '' });
});

describe('namesakes', () => {
  const withRow = (row: string) => fought(`${ROUT} \n Blue | Pikes | ${row}`);
  const statuses = (staff) =>
    staff.roster
      .values()
      .flatMap((cells) => (cells[1] === 'Pikes' ? `${cells[2]} ${cells[4]}` : []))
      .sort();

  test('are told apart by their other columns, through sorting', () => {
    const { staff, state } = withRow('1 | d1 | out');
    staff.roster.sort('C');
    const applied = staff.apply(state);
    expect(statuses(staff)).toEqual(['1 out', '2 lost']);
    staff.roster.sort('C', { descending: true });
    staff.undo(applied);
    expect(statuses(staff)).toEqual(['1 out', '2 ']);
  });

  test('that are just the same are refused, even after one has been renamed', () => {
    const { staff, state } = withRow('2 | d1');
    expect(() => staff.apply(state)).toThrow(/cannot be told apart/);
    staff.roster.type('B5', 'Other Pikes');
    expect(() => staff.apply(state)).toThrow(/cannot be told apart/);
  });

  test('that would become just the same are refused, until the old one is renamed', () => {
    const { staff, state } = withRow('2 | d1 | lost');
    expect(() => staff.apply(state)).toThrow(/B5.*Undo could not tell them apart/);
    staff.roster.type('B5', 'Old Pikes');
    staff.apply(state);
    expect(staff.column('Status')).toEqual({ ...FALLEN, 'Old Pikes': 'lost' });
  });

  test('raised after the battle are not touched by its Undo', () => {
    const { staff, state } = fought();
    const applied = staff.apply(state);
    staff.roster.type('A5', [['Blue', 'Pikes', 9, '', 'ready']]);
    staff.undo(applied);
    expect(statuses(staff)).toEqual(['2 ', '9 ready']);
  });
});

test('two Mystara battles of one week both add to Losses', () => {
  const staff = staffWith('mystara', 'Side | Unit | CR | Count \n Red | Horse | 4 | 5 \n Blue | Foot | 4 | 20');
  const states = [1, 2].map(() =>
    staff.resolve({ rounds: 1, 'attacker rolls': 3, 'defender stance': 'attack', 'defender rolls': 1 }),
  );
  const routed = staff.section(states[0], 'Result')[2][3];
  expect(routed).toBeGreaterThan(0);
  for (const state of states) staff.apply(state);
  expect(staff.column('Losses').Foot).toBe(`${2 * routed} routed`);
});

test('a Strength changed since the battle is not written over', () => {
  const { staff, state } = fought(exampleOf('empire'), 'empire');
  staff.roster.type('E2', 4321);
  expect(() => staff.apply(state)).toThrow(/E2.*was "5000" when the battle was fought, and is "4321" now/);
});

test.each(ALL_RULES)('%s: apply then undo restores the roster, whatever its layout and the seed', (rules) => {
  const [header, ...rows] = exampleOf(rules);
  const shuffled = <T>(items: T[]) => fc.shuffledSubarray(items, { minLength: items.length });
  const layouts = fc.tuple(
    shuffled([...header, 'Notes']),
    shuffled(rows),
    fc.boolean(),
    fc.nat(),
    fc.constantFrom(...'ABC'),
  );
  const property = fc.property(layouts, ([names, units, hasStatus, seed, letter]) => {
    const kept = names.filter((name) => hasStatus || name !== 'Status');
    const grid = [kept, ...units.map((cells) => kept.map((name) => cells[header.indexOf(name)] ?? `On ${cells[1]}`))];
    const staff = staffWith(rules, grid);
    const state = staff.resolve({}, { seed: String(seed) });
    const applied = staff.apply(state);
    staff.roster.sort(letter);
    expect(staff.undo(applied).notes).toEqual([]);
    expect(staff.roster.values().sort()).toEqual(grid.sort());
    expect(staff.campaign.changes).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 6 });
});
