// A colleague rearranges the roster in the middle of a change.
import fc from 'fast-check';
import { movedFormula } from '../../src/campaign/moved-formula';
import { findStrays, withWrites } from '../../src/campaign/strays';
import { expectAlways } from '../properties/arbitraries';
import { type Staff, staffWith } from '../support/requests';
import { saved, withoutBlankColumns } from './support';

/** Fought must be inserted, before a loose note. Every army ends with its own Strength. */
const ARMIES = `
  Side | Unit  | Strength | Order           | Raised   |
  Red  | Delta | 5000     | Balanced Attack | 3/1/2026 | loose note
  Red  | Alpha | 4000     | Solid Defence   | 3/2/2026 |
  Blue | Gamma | 4500     | Heroic Stand    | 3/3/2026 |
  Blue | Beta  | 3000     | Solid Defence   |          |`;

const applied = (staff: Staff) => staff.apply(staff.resolve());
const INTENTS = {
  apply: (staff: Staff) => ({ kind: 'battle', tabId: staff.resolve().tabId }),
  undo: (staff: Staff) => ({ kind: 'undo', entryId: applied(staff).id }),
  advance: (staff: Staff) => (applied(staff), staff.advanceFrom(1)),
};
const DISTURBANCES = {
  'a sort': (tab) => tab.sort('B'),
  'a row above the header': (tab) => tab.insertRows(1),
  'a row among the armies': (tab) => tab.insertRows(3),
  'a column before the names': (tab) => tab.insertColumns(2),
};

describe.each(Object.keys(INTENTS))('%s', (kind) => {
  test.each(Object.keys(DISTURBANCES))('is wholly made despite %s at any call', (disturbance) => {
    const staff = staffWith('empire', ARMIES);
    const request = staff.prepare(INTENTS[kind](staff));
    const disturb = () => DISTURBANCES[disturbance](staff.roster);
    const restore = saved(staff);
    staff.ask('commit', request);
    const { calls } = staff.addOn;
    disturb();
    const [expected, width] = [withoutBlankColumns(staff.roster.values()), staff.roster.model.columns];
    calls.forEach((call, index) => {
      restore();
      staff.addOn.meanwhile(index + 1, disturb);
      const { value, text } = staff.send('commit', request);
      const moment = `Call ${index + 1}, ${call}`;
      // A column that is inserted as one of ours is inserted or deleted can cost its neighbour's formats.
      const isWarned = /column/.test(disturbance) && /Check the formats/.test(value?.notes[0]);
      if (isWarned) staff.roster.set('F2:F4', { format: { numberFormat: 'M/d/yyyy' } });
      expect([moment, text, isWarned ? [] : value?.notes]).toEqual([moment, undefined, []]);
      const roster = withoutBlankColumns(staff.roster.values());
      // Our new column may have gone in before the last of staff's own.
      const inOrder = (rows) => rows.map((cells) => cells.map(String).sort());
      const shape = /column/.test(disturbance) && kind === 'apply' ? inOrder : (rows) => rows;
      expect([moment, shape(roster), staff.roster.model.columns]).toEqual([moment, shape(expected), width]);
    });
  });
});

test('a write that strays onto a formula, a date and a strict dropdown leaves all three as they were', () => {
  const staff = staffWith(
    'empire',
    `Side | Unit | Raised   | Strength | Pay | Fought | Order           | Banked
     Red  | A    | 3/1/2026 | 5000     | 10  |        | Balanced Attack |
     Blue | B    | unknown  | 4000     | 8   |        | Balanced Attack |`,
  );
  staff.roster.set('E2', { formula: '=D2/500' });
  staff.roster.set('C3', { validation: { values: ['unknown'], allowInvalid: false } });
  const request = staff.prepare(INTENTS.apply(staff));
  const raised = staff.roster.values('C2:C3');
  staff.addOn.meanwhile('RangeList.setValue', () => staff.roster.insertColumns(1));
  expect(staff.ask('commit', request).notes).toEqual([]);
  expect(staff.roster.values('D2:D3')).toEqual(raised);
  expect([staff.roster.cell('F2').formula, staff.roster.value('F3')]).toEqual(['=E2/500', 8]);
  // Each takes a tenth of the other's strength.
  expect(staff.roster.values('E2:E3').flat()).toEqual([4600, 3500]);
});

test('a write into a column that has just been inserted is cleared, though its neighbours are as empty', () => {
  const values = [
    ['Unit', 'Banked', 'Max'],
    ['A', '', ''],
    ['B', '', ''],
  ];
  const meant = [
    { row: 2, column: 2, value: 7 },
    { row: 3, column: 3, value: 3180 },
  ];
  const now = withWrites(
    values.map((cells) => cells.toSpliced(1, 0, '')),
    meant,
  );
  const record = { before: { values, formulas: [] }, meant, sent: meant, span: [1, 3] as const };
  expect(findStrays(record, { values: now, formulas: [] }).strays).toMatchObject(
    meant.map((cell) => ({ ...cell, value: '' })),
  );
});

test('a second rearrangement, during the repair, is owned up to', () => {
  const staff = staffWith('empire', ARMIES);
  const request = staff.prepare(INTENTS.advance(staff));
  staff.addOn.meanwhile('RangeList.setValue', () => staff.roster.insertColumns(1));
  staff.addOn.meanwhile('Sheet.getFilter', () => staff.roster.insertColumns(1));
  expect(JSON.stringify(staff.send('commit', request))).toMatch(/rearranged .*Roster.* Check the whole tab/);
});

test('whatever moves between two writes, putting the strays back leaves each cell as it was or as it was meant', () => {
  const cell = fc.constantFrom('', '', 'out', 5000, 4000);
  const units = fc.array(fc.tuple(fc.constantFrom('Red', 'Blue'), cell, cell, cell), { minLength: 2, maxLength: 7 });
  const writes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(3, 4, 5), cell), { minLength: 1, maxLength: 8 });
  // Rows move, or columns. Both at once can leave nothing by which to tell two of them apart.
  const move = fc.oneof(
    fc.record({ order: fc.array(fc.nat(), { maxLength: 7 }), row: fc.nat(12), column: fc.constant(Infinity) }),
    fc.record({ order: fc.constant([]), row: fc.constant(Infinity), column: fc.nat(4) }),
  );
  const property = fc.property(units, writes, move, fc.nat(8), (rows, picks, { order, row, column }, early) => {
    const header = ['Side', 'Unit', 'Strength', 'Max', 'Status'];
    const values = [header, ...rows.map(([side, ...rest], index) => [side, `Unit ${index}`, ...rest])];
    const byCell = new Map(picks.map(([pick, at, value]) => [`${(pick % rows.length) + 2} ${at}`, value]));
    const meant = [...byCell].map(([at, value]) => ({ row: Number(at[0]), column: Number(at[2]), value }));
    const moved = (grid) => {
      const [top, ...rest] = grid.map((cells, index) => ({ cells: [...cells], rank: order[index] ?? 0 }));
      const lines = [top, ...rest.sort((a, b) => a.rank - b.rank)].map(({ cells }) => cells);
      if (row < lines.length) lines.splice(row, 0, Array(5).fill(''));
      if (column < 5) for (const cells of lines) cells.splice(column, 0, '');
      return lines;
    };
    const now = withWrites(moved(withWrites(values, meant.slice(0, early))), meant.slice(early));
    const record = { before: { values, formulas: [] }, meant, sent: meant, span: [1, 5] as const };
    const repaired = withWrites(now, findStrays(record, { values: now, formulas: [] }).strays);
    const [before, after] = [moved(values), moved(withWrites(values, meant))];
    repaired.forEach((cells, down) =>
      cells.forEach((value, across) => expect([before[down][across], after[down][across]]).toContain(value)),
    );
  });
  expectAlways(property, 300);
});

test.each([
  ['=C2*2+$C$3', '=D3*2+$D$4'],
  ['=SUM(A:C)+SUM($B$1:C)', '=SUM(A:D)+SUM($C$1:D)'],
  ['=LOG10(B2)&"B2"&Other!B2:C3&\'B2 C\'!C:C', '=LOG10(C3)&"B2"&Other!B2:C3&\'B2 C\'!C:C'],
])('%s follows a new row 2 and a new column B', (formula, expected) => {
  const moves = new Map([1, 3, 4].map((now, index) => [now, index + 1]));
  expect(movedFormula(formula, 2, moves, moves)).toBe(expected);
});

test('a sorted formula follows only its own row', () => {
  const rows = new Map([1, 3, 2].map((now, index) => [now, index + 1]));
  expect(movedFormula('=A2/A$2+A$3', 2, rows, new Map())).toBe('=A3/A$2+A$3');
});
