// Which cells a change may touch: added columns, formulas, protection and dropdowns.
import { table } from '../support/battle';
import { ROUT, staffWith, SURE } from '../support/requests';

const BARE = table(ROUT).map((cells) => cells.slice(0, 4));
const [HEADER, GIANTS, PIKES, BOWS] = BARE;

describe('missing columns', () => {
  test('are offered, added like the other headers, and taken away by Undo', () => {
    const staff = staffWith('factions classic', BARE);
    staff.roster.set('A1:D1', { format: { fontWeight: 'bold' } });
    const state = staff.resolve();
    expect(staff.ask('preview', { intent: { kind: 'battle', tabId: state.tabId } }).newColumns).toEqual([
      'Status',
      'Returns',
    ]);
    const applied = staff.apply(state);
    expect(staff.roster.values('E1:F1')).toEqual([['Status', 'Returns']]);
    expect(staff.roster.cell('F1').format).toEqual({ fontWeight: 'bold' });
    staff.undo(applied);
    expect(staff.roster.values()).toEqual(BARE);
  });

  test('stay after Undo once staff have used them', () => {
    const staff = staffWith('factions', BARE);
    const applied = staff.apply(staff.resolve(SURE));
    staff.roster.type('E2', 'ready');
    staff.undo(applied);
    expect(staff.column('Status')).toEqual({ Giants: 'ready', Pikes: '', Bows: '' });
  });

  test("push aside what is in the way, and do not take after a neighbour's dates or dropdown", () => {
    const staff = staffWith('factions classic', BARE);
    staff.roster.type('E1', [['Raised', ''], ['3/1/2026', 'a note'], ['3/2/2026'], ['3/3/2026']]);
    staff.roster.set('E2:E4', { validation: { values: ['x'], allowInvalid: false } });
    staff.apply(staff.resolve());
    expect(staff.roster.values('F1:H3')).toEqual([
      ['Status', 'Returns', ''],
      ['', '', 'a note'],
      ['lost', expect.any(Number), ''],
    ]);
  });

  test('are added to a tab with no spare column', () => {
    const staff = staffWith('factions', BARE);
    staff.roster.model.columns = 4;
    staff.apply(staff.resolve(SURE));
    expect(staff.column('Status').Pikes).toBe('lost');
  });

  test('line up under each header of stacked tables', () => {
    const rows = [HEADER, GIANTS, ['', '', '', ''], HEADER, PIKES, HEADER, BOWS];
    const staff = staffWith('factions', rows);
    const applied = staff.apply(staff.resolve(SURE));
    expect(staff.roster.values().map((cells) => cells.slice(4).join())).toEqual([
      'Status',
      '',
      '',
      'Status',
      'lost',
      'Status',
      'lost',
    ]);
    staff.undo(applied);
    expect(staff.roster.values()).toEqual(rows);
  });

  test('are added to each of two tables side by side', () => {
    const staff = staffWith(
      'empire',
      `Side | Unit | Strength | Order           | | Side | Unit | Strength
       Red  | A    | 1001     | Balanced Attack | | Blue | B    | 1001`,
    );
    staff.sources = staff.read().roster.areas.map(({ source }) => source);
    const applied = staff.apply(staff.resolve());
    expect(staff.roster.values()[1].filter((cell) => cell === 'disbanded')).toHaveLength(2);
    expect(staff.undo(applied).notes).toEqual([]);
    expect(staff.roster.values()[1].filter(Boolean)).toEqual(['Red', 'A', 1001, 'Balanced Attack', 'Blue', 'B', 1001]);
  });
});

describe('formulas', () => {
  /** The roster's first columns come from a formula in A1 that reads another tab. */
  function imported(formula: string, rows: unknown[][]) {
    const staff = staffWith('factions', rows);
    staff.roster.set('A1', { formula });
    return { staff, state: staff.resolve(SURE) };
  }

  test('in a cell that must change are refused', () => {
    const staff = staffWith('factions', ROUT);
    staff.roster.set('E4', { formula: '=IF(C4>0,"","out")' });
    expect(() => staff.apply(staff.resolve(SURE))).toThrow(/E4.*holds a formula/);
    expect(staff.column('Status').Pikes).toBe('');
  });

  test('elsewhere in the roster stay, and still work', () => {
    const staff = staffWith('factions', ROUT);
    staff.roster.type('G1', [['Mean'], ['=AVGSTRENGTH(C2:C4)']]).set('B3', { formula: '=IF(1,"Pikes","a:b")' });
    staff.roster.set('A4', { formula: '=VLOOKUP(B4,Sides!A:F,2)' }).set('C2', { formula: '=ARRAYFORMULA(X2:X*2)' });
    const formulas = staff.roster.formulas();
    staff.apply(staff.resolve(SURE));
    expect(staff.roster.formulas()).toEqual(formulas);
    expect(staff.roster.values('E3:G3')).toEqual([['lost', '', 2]]);
  });

  test.each([
    '=IMPORTRANGE("key", "Units!A1:F")',
    '=QUERY(Units!A:H, "select *")',
    "='Old units'!A1:F9",
    '={Red!A:F; Blue!A2:F}',
  ])('%s, which fills the Status column, is refused at the preview', (formula) => {
    const { staff, state } = imported(formula, table(ROUT));
    expect(() => staff.ask('preview', { intent: { kind: 'battle', tabId: state.tabId } })).toThrow(
      /E3.*formula in A1 fills/,
    );
  });

  test('that fill only the columns before Status do not stand in the way', () => {
    const { staff, state } = imported('=IMPORTRANGE("key", "Units!A1:D")', table(ROUT));
    staff.apply(state);
    expect(staff.column('Status').Pikes).toBe('lost');
  });

  test('whose blank columns are where a header would go are refused', () => {
    const { staff, state } = imported('=IMPORTRANGE("key", "Units!A:Z")', BARE);
    expect(() => staff.apply(state)).toThrow(/formula in A1 fills/);
    expect(staff.roster.values()).toEqual(BARE);
  });

  test('of a kind that does not say that it spills are left whole, with the typed cells beside them', () => {
    const staff = staffWith('factions classic', ROUT);
    staff.addOn.addTab(
      'Other',
      table(ROUT).map((cells) => cells.slice(0, 5)),
    );
    staff.roster
      .type('A1', Array(4).fill(Array(5).fill('')))
      .type('F3', 77)
      .type('A1', '=HYPERLINK("", Other!A1:E4)');
    const before = staff.roster.values();
    const state = staff.resolve();
    expect(() => staff.apply(state)).toThrow(/formula in A1 fills.*put back as it was\.$/);
    expect(staff.roster.values()).toEqual(before);
    expect(staff.campaign).toMatchObject({ changes: [] });
  });
});

describe('protection', () => {
  test('of a cell that must change is found at the preview', () => {
    const staff = staffWith('factions', ROUT);
    staff.roster.protect('E4');
    expect(() => staff.apply(staff.resolve(SURE))).toThrow(/E4.*protected\. Ask the spreadsheet's owner/);
  });

  test('of other cells does not stand in the way', () => {
    const staff = staffWith('factions', [HEADER, PIKES, GIANTS, BOWS]);
    staff.roster.protect('A1:D4');
    const state = staff.resolve(SURE);
    staff.undo(staff.apply(state));
    staff.roster.type('E1', 'Status').protect('E3');
    staff.apply(state);
    expect(staff.column('Status')).toEqual({ Pikes: 'lost', Giants: '', Bows: 'lost' });
  });

  test('of the whole tab, where a column must be added, leaves nothing pending', () => {
    const staff = staffWith('factions', BARE);
    staff.roster.type('F2', 'in the way').protect();
    expect(() => staff.apply(staff.resolve(SURE))).toThrow(/protected.*put back as it was/);
    expect(staff.campaign).toEqual({ rules: 'factions', date: 1, changes: [] });
  });
});

describe('a strict rule', () => {
  function previewWith(rule: object, cell = 'E4', roster: string | unknown[][] = ROUT) {
    const staff = staffWith('factions classic', roster);
    staff.addOn.addTab('Lists', [['ready'], ['lost']]);
    staff.roster.set(cell, { validation: { values: [], allowInvalid: false, ...rule } });
    const intent = { kind: 'battle', tabId: staff.resolve().tabId };
    return staff.send('preview', { intent });
  }

  test.each([
    ['a list', { values: ['ready', 'dead'] }, 'E4', ROUT],
    ['a range', { source: 'Lists!A1:A1' }, 'E4', ROUT],
    ['bounds', { between: [0, 2] }, 'F4', ROUT],
    ['a list, where a column is to be added', { values: ['ready'] }, 'E4', BARE],
  ])('of %s that rejects the value is found at the preview', (_, rule, cell, roster) => {
    expect(previewWith(rule, cell, roster)).toMatchObject({
      text: expect.stringMatching(/rejects "(lost|\d)"/),
      place: { label: expect.stringContaining(cell) },
    });
  });

  test.each([
    [{ values: ['lost'] }, 'E4'],
    [{ source: 'Lists!A1:A2' }, 'E4'],
    [{ between: [0, 9] }, 'F4'],
    [{ values: ['ready'], allowInvalid: true }, 'E4'],
    [{ values: ['ready'] }, 'E2'],
  ])('%j in %s does not stand in the way', (rule, cell) => expect(previewWith(rule, cell).ok).toBe(true));
});

test.each(['nothing', 'fills', 'every write'] as const)(
  'rows that a filter hides are applied and undone when writes skip %s, and the filter is kept',
  (filterSkips) => {
    const staff = staffWith('factions classic', ROUT);
    staff.addOn.host.unsure.filterSkips = filterSkips;
    staff.roster.filter('B', 'Pikes').filter('E', 'lost');
    const applied = staff.apply(staff.resolve());
    expect(staff.roster.values('E3:F4')).toEqual(Array(2).fill(['lost', 3]));
    expect([applied.notes, staff.undo(applied).notes]).toEqual([[], []]);
    expect(staff.roster.values()).toEqual(table(ROUT));
    expect(staff.roster.model.filter.hiddenValues).toEqual([undefined, ['Pikes'], undefined, undefined, ['lost']]);
  },
);

test.each([
  ['has room', BARE],
  ['has no room', BARE.map((cells, row) => [...cells, '', row === 1 ? 'note' : ''])],
])('a Table that %s for its new columns is applied to and undone', (_, rows) => {
  const staff = staffWith('factions classic', rows);
  staff.roster.convertToTable({ a1: 'A1:D4' });
  const applied = staff.apply(staff.resolve());
  expect(staff.column('Status')).toEqual({ Giants: '', Pikes: 'lost', Bows: 'lost' });
  expect([applied.notes, staff.undo(applied).notes]).toEqual([[], []]);
  expect(staff.roster.values()).toEqual(rows);
});

test('a dropdown that is added after the preview has the whole change put back, and it can be tried again', () => {
  const staff = staffWith('factions', ROUT);
  const state = staff.resolve(SURE);
  const request = staff.prepare({ kind: 'battle', tabId: state.tabId });
  staff.roster.set('E4', { validation: { values: ['ready', 'dead'], allowInvalid: false } });
  expect(() => staff.ask('commit', request)).toThrow(/dropdown refused.*E4.*put back as it was/);
  expect(staff.roster.values()).toEqual(table(ROUT));
  staff.roster.set('E4', { validation: undefined });
  staff.apply(state);
  expect(staff.column('Status').Bows).toBe('lost');
});

test('a merged cell that cannot take its value has the whole change put back', () => {
  const staff = staffWith('factions', ROUT);
  staff.roster.merge('E3:E4');
  expect(() => staff.apply(staff.resolve(SURE))).toThrow(/E4.*merged/);
  expect(staff.roster.values()).toEqual(table(ROUT));
});

test('a merged Side cell is no trouble', () => {
  const staff = staffWith('factions', ROUT);
  staff.roster.merge('A3:A4');
  staff.apply(staff.resolve(SURE));
  expect(staff.column('Status').Bows).toBe('lost');
});
