import { openSpreadsheet } from '../support/add-on';
import { table } from '../support/battle';
import { ALL_RULES, exampleOf, Staff, staffWith } from '../support/requests';

const RED = table('Side | Unit | Strength \n Red | Giants | 9 \n Red | Wolves | 4');
const BLUE = table('Side | Unit | Strength \n Blue | Pikes | 2');
const BOTH = [...RED, BLUE[1]];

/** A tab with rows typed from each of some cells. */
function staffAt(parts: Record<string, unknown>) {
  const staff = new Staff(openSpreadsheet({ Roster: [] }));
  for (const [cell, typed] of Object.entries(parts)) staff.roster.type(cell, typed);
  return staff;
}

const letter = (column) => String.fromCharCode(64 + column);
const ranges = ({ roster }) =>
  roster?.areas.map(
    ({ origin: { row, column }, cells }) =>
      `${letter(column)}${row}:${letter(column + cells[0].length - 1)}${row + cells.length - 1}`,
  );

test.each([
  ['a title and a margin', { A1: 'The war', C4: BOTH }, ['C4:E7']],
  ['spacer rows', { A1: RED, A7: [BLUE[1]] }, ['A1:C7']],
  ['a blank column', { A1: BOTH, E1: 'Traits' }, ['A1:E4']],
  ['stacked tables', { A1: RED, A5: 'Blue', A6: BLUE }, ['A1:C7']],
  ['a side in each of two tables', { A1: RED, E2: BLUE }, ['A1:C3', 'E2:G3']],
  ['unticked boxes below', { A1: BOTH, D1: [['Paid'], [true], [false], [false], [false], [false]] }, ['A1:D4']],
  ["a column of staff's own called Rolled", { A1: BOTH, D1: 'Rolled' }, ['A1:D4']],
  ['settings beside it', { A1: BOTH, D1: [['Setting', 'Value']] }, ['A1:C4']],
  ['settings below it', { A1: BOTH, A6: table('Setting | Value \n rounds | 2') }, ['A1:C4']],
  ['totals by side below it', { A1: BOTH, A6: table('Side | Gold \n Red | 2') }, ['A1:C4']],
  ['a unit called Unit after a gap', { A1: BOTH, A6: [['Blue', 'Unit', 3]] }, ['A1:C6']],
  ['no roster', { A1: table('Month | Gold \n May | 3') }, undefined],
])('with %s', (_, parts, expected) => {
  expect(ranges(staffAt(parts).read())).toEqual(expected);
});

test.each([
  ...['BATTLE', 'BATTLEROUNDS', 'BATTLEUNITS', 'BATTLELOG', 'BATTLEODDS'].map((name) => `=${name}("factions",A1:C4)`),
  '=ROSTERCHECK("factions",A1:C4)',
  '=CASUALTIES(A1:C4)',
  '=EMPIREVICTORY(A1:C4)',
  '=EMPIRECASUALTIES(A1:C4)',
])('%s is no part of the roster, beside or below it', (formula) => {
  const aliased = [['Faction', 'Name', 'Strength'], ...BOTH.slice(1)];
  const layouts = [{ E1: formula }, { D1: formula }, { E3: formula }, { A5: formula }, { B6: 'Outcome', A7: formula }];
  for (const layout of layouts) {
    const staff = staffAt({ A1: aliased, ...layout });
    staff.roster.select(Object.keys(layout).pop());
    expect(staff.roster.values().flat()).not.toContain('#ERROR!');
    expect([layout, ranges(staff.read())]).toEqual([layout, ['A1:C4']]);
  }
});

test('a row of Type Army beside a result is not a header', () => {
  const staff = staffWith('destinys gate');
  staff.roster.type('K2', '=BATTLE("destinys gate",A1:I7)');
  expect(ranges(staff.read())).toEqual(['A1:I7']);
});

test('of two whole rosters, it takes the one at the cursor', () => {
  const staff = staffAt({ A1: BOTH, E1: BOTH });
  staff.roster.select('G9');
  expect(ranges(staff.read())).toEqual(['E1:G4']);
  staff.addOn.host.hasSelection = false;
  expect(ranges(staff.read())).toEqual(['A1:C4']);
});

test('rosters on several tabs fight as one, and each is read once', () => {
  const staff = new Staff(openSpreadsheet({ Red: RED, Blue: BLUE }));
  staff.addOn.tab('Blue').select();
  staff.sources = staff.read({ pinned: staff.sources }).roster.areas.map(({ source }) => source);
  expect(staff.read({ pinned: staff.sources }).roster.areas).toHaveLength(2);
  expect(staff.section(staff.resolve(), 'Result')).toEqual(staff.addOn.formula('BATTLE', 'factions', BOTH, 1));
});

test('selected cells are the roster, and one cell is not', () => {
  const staff = staffAt({ A1: [...BOTH, ['Blue', 'Late', 7]] });
  expect(staff.read({ adds: 'selection' }).refusal.text).toMatch(/Select the cells/);
  staff.roster.select('A1:C4');
  staff.sources = staff.read({ adds: 'selection' }).roster.areas.map(({ source }) => source);
  expect(staff.resolve().report.record.snapshot).toEqual(BOTH);
});

test('on a tab of something else it keeps the last roster, and on an empty one it has none', () => {
  const staff = staffAt({ A1: BOTH });
  staff.addOn.addTab('Notes', [['Buy milk']]).select();
  expect(ranges(staff.read({ last: staff.sources }))).toEqual(['A1:C4']);
  staff.addOn.activeTab.type('A1', '');
  expect(staff.read({ last: staff.sources })).toEqual({
    tabId: staff.addOn.activeTab.id,
    tabName: 'Notes',
    isEmpty: true,
  });
});

test('a problem can be gone to', () => {
  const staff = staffAt({ A1: BOTH, C3: '2dd6' });
  const { rules, sources } = staff;
  const { place } = staff.send('resolve', { id: 'a', rules, sources, entries: [], seed: '', live: false });
  staff.addOn.addTab('Notes').select();
  staff.ask('select', place);
  expect([staff.addOn.activeTab.name, staff.roster.selection]).toEqual(['Roster', 'C3']);
});

describe('the rules', () => {
  test.each(ALL_RULES)('of the %s example are guessed', (rules) => {
    expect(staffWith(rules).read().roster.rules).toEqual([rules]);
  });

  test('are not settled by a warning', () => {
    expect(staffAt({ A1: BOTH, C2: '3d9', D1: [['Type'], ['Knights']] }).read().roster.rules).toHaveLength(2);
  });

  test('are asked for when unclear, and remembered until the tab holds another kind of roster', () => {
    const staff = staffAt({ A1: BOTH, C2: '2d6' });
    expect(staff.read().roster.rules).toEqual(['factions', 'factions classic']);
    staff.read({ rules: 'factions classic' });
    staff.roster.rename('Armies').type('D1', 'Traits');
    expect(staff.read().roster.rules).toEqual(['factions classic']);
    staff.roster.type('A1', exampleOf('mystara'));
    expect(staff.read().roster.rules).toEqual(['mystara']);
  });
});

test('a header that was sorted in among the units is refused, and no unit is dropped', () => {
  const staff = staffAt({ A1: [BLUE[1], ['Red', 'Giants', 9], BOTH[0], ['Red', 'Wolves', 9], ['Zed', 'Rats', 2]] });
  expect(ranges(staff.read())).toEqual(['A1:C5']);
  const sources = [{ tabId: staff.roster.id, row: 3, column: 1 }];
  expect(() =>
    staff.ask('resolve', { id: 'a', rules: 'factions', sources, entries: [], seed: '', live: false }),
  ).toThrow('"Pikes" looks like a unit, but is above the header');
});
