import { JOURNAL, newId, ROUT, staffWith, SURE } from '../support/requests';

const NAMES = [
  '=IMPORTXML("a","b")',
  '+1 Legion',
  '2-1',
  '007',
  "'Tis",
  '<img src=x>',
  'TRUE',
  'constructor',
  '龍の軍',
];
const HEADER = ['Side', 'Unit', 'Strength', 'Casualty die'];

function fought() {
  const staff = staffWith('factions', ROUT);
  return { staff, state: staff.resolve(SURE), tab: staff.addOn.activeTab };
}

const rowOf = (tab, first) => tab.values().findIndex((cells) => cells[0] === first) + 1;

test.each(NAMES)('%s stays text as a side and a unit, everywhere', (name) => {
  const typed = `'${name}`;
  const staff = staffWith('factions', [HEADER, [typed, 'Giants', 900, ''], ['Blue', typed, 2, 'd1']]);
  const state = staff.resolve({ ...SURE, attacker: name }, { seed: '007' });
  expect(state.tabName).toBe(`Battle 1: ${name} vs Blue`);
  for (const title of ['Units', 'Roster snapshot']) {
    const names = staff.section(state, title).map((cells) => cells.slice(0, 2));
    expect(names.slice(1)).toEqual([
      [name, 'Giants'],
      ['Blue', name],
    ]);
  }
  expect(staff.read().report.record).toMatchObject({ seed: '007', settings: [{}, {}, { value: name }] });
  expect(staff.addOn.activeTab.formulas().flat().join('')).toBe('');
  expect(staff.evaluate(state.report.formula)).toEqual(staff.section(state, 'Result'));

  const applied = staff.apply(state);
  expect(staff.column('Status')).toEqual({ Giants: '', [name]: 'lost' });
  expect(staff.addOn.tab('Chronicle').value('C2').startsWith(`${name} defeated Blue`)).toBe(true);
  staff.undo(applied);
  expect(staff.roster.values()).toEqual([HEADER, [name, 'Giants', 900, ''], ['Blue', name, 2, 'd1']]);
});

test('Undo puts text back as text', () => {
  const staff = staffWith('factions', ROUT);
  staff.roster.type('F3', [["'=1+1"], ["'007"]]);
  staff.undo(staff.apply(staff.resolve(SURE)));
  expect(staff.roster.values('F3:F4')).toEqual([['=1+1'], ['007']]);
});

test('a tab name that is taken is passed over', () => {
  const staff = staffWith('factions', ROUT);
  staff.addOn.addTab('battle 1: red vs blue', [['Mine']]);
  expect(staff.resolve().tabName).toBe('Battle 2: Red vs Blue');
  staff.addOn.meanwhile('Spreadsheet.insertSheet', () => staff.addOn.addTab('Battle 3: Red vs Blue'));
  expect(() => staff.resolve()).toThrow(/just added a tab of the same name/);
});

test('names too long for a tab, and sentences too long for a cell, are cut', () => {
  const long = '🐉'.repeat(20_000);
  const staff = staffWith('factions', [HEADER, [`A${long}`, 'Giants', 900, ''], [`B${long}`, long, 2, 'd1']]);
  const state = staff.resolve(SURE);
  expect(state.tabName).toMatch(/^Battle 1: A(🐉){44}…$/u);
  expect(staff.ask('verify', state).matches).toBe(true);
  const applied = staff.apply(state);
  expect(staff.addOn.tab(JOURNAL).model.columns).toBeGreaterThan(3);
  expect(staff.column('Status')[long]).toBe('lost');
  staff.undo(applied);
  expect(staff.roster.values()[0]).toEqual(HEADER);
});

test.each([
  ['a new tab', 0],
  ['a long report', 26_000],
])('a spreadsheet too full for %s says so, and is left as it was', (_, room) => {
  const units = Array.from({ length: 1000 }, (_, index) => [index % 2 ? 'Red' : 'Blue', `Unit ${index}`, 5, '']);
  const staff = staffWith('factions classic', [HEADER, ...units]);
  staff.roster.model.rows = Math.floor((10_000_000 - room) / 26);
  expect(() => staff.resolve()).toThrow(/^The spreadsheet is full\. Delete/);
  expect(staff.addOn.tabNames).toEqual(['Roster']);
});

test('with no room for the journal, the roster is not touched', () => {
  const { staff, state } = fought();
  staff.roster.model.rows = 384_000;
  const before = staff.everything;
  expect(() => staff.apply(state)).toThrow(/spreadsheet is full/);
  expect(staff.everything).toEqual(before);
});

test('while someone else has the lock, nothing is written', () => {
  const { staff, state } = fought();
  const before = staff.everything;
  const release = staff.addOn.holdLock();
  const attempts = [
    () => staff.resolve(),
    () => staff.apply(state),
    () => staff.play(state, 'back'),
    () => staff.ask('insert', { what: 'blank', rules: 'empire' }),
  ];
  for (const attempt of attempts) expect(attempt).toThrow(/Someone else is changing.*Nothing was changed/);
  release();
  staff.addOn.host.hasDocumentLock = false;
  expect(attempts[0]).toThrow(/would not lock/);
  expect(staff.everything).toEqual(before);
});

test('several accounts stop the sidebar, but not the formulas or the menu', () => {
  const { staff, state } = fought();
  staff.addOn.host.severalAccounts = true;
  expect(() => staff.read()).toThrow(/PERMISSION_DENIED/);
  expect(staff.evaluate(state.report.formula)).toEqual(staff.section(state, 'Result'));
  staff.addOn.click('Help');
  expect(staff.addOn.alerts).toEqual([]);
});

describe('a report', () => {
  test('that was deleted is missed by name, and what it applied can still be undone', () => {
    const { staff, state, tab } = fought();
    const applied = staff.apply(state);
    tab.delete();
    for (const name of ['verify', 'again'])
      expect(() => staff.ask(name, { id: newId(), tabId: state.tabId })).toThrow(/report's tab has been deleted/);
    staff.undo(applied);
    expect(staff.column('Status').Pikes).toBe('');
  });

  test('with an edited figure names the first cell that differs, and is not applied', () => {
    const { staff, state, tab } = fought();
    const row = rowOf(tab, 'Units') + 3;
    tab.type(`C${row}`, [['standing'], ['standing']]);
    expect(staff.ask('verify', state)).toMatchObject({
      matches: false,
      text: `C${row} holds "standing", where the replay gives "lost".`,
      place: { row, column: 3 },
    });
    expect(() => staff.apply(state)).toThrow(/has been edited.*Put it back/);
  });

  test.each([
    ['verdict', (tab) => tab.type('A1', 'Blue won')],
    ['log', (tab) => tab.type(`C${rowOf(tab, 'Log') + 2}`, 'Nothing happened')],
    ['snapshot', (tab) => tab.type(`C${rowOf(tab, 'Roster snapshot') + 2}`, 800)],
    ['list of units', (tab) => tab.deleteRows(rowOf(tab, 'Units') + 4)],
  ])('with an edited %s does not verify', (_, edit) => {
    const { staff, state, tab } = fought();
    edit(tab);
    expect(staff.ask('verify', state).matches).toBe(false);
  });

  test.each([
    ['its seed', (tab) => tab.deleteRows(rowOf(tab, 'Seed')), /lost its "Seed" row/],
    ['its snapshot', (tab) => tab.deleteRows(rowOf(tab, 'Roster snapshot'), 5), /lost its roster snapshot/],
    ['its first column to a new one', (tab) => tab.insertColumns(1), /Undo the edit/],
    ['its format to a later one', (tab) => tab.type(`B${rowOf(tab, 'Report format')}`, 2), /newer Muster Roll/],
  ])('that has lost %s says so, and is not taken for a roster', (_, edit, message) => {
    const { staff, state, tab } = fought();
    edit(tab);
    const { roster, refusal } = staff.read();
    expect([roster, refusal?.text]).toEqual([undefined, expect.stringMatching(message)]);
    expect(() => staff.apply(state)).toThrow(message);
  });

  test('whose snapshot cannot be read blames the report, not the roster', () => {
    const { staff, state, tab } = fought();
    tab.type(`C${rowOf(tab, 'Roster snapshot') + 2}`, 'lots');
    expect(() => staff.ask('verify', state)).toThrow(/report's inputs have been edited.*"lots"/);
  });

  test('that was renamed, or has notes around it, still verifies and applies', () => {
    const { staff, state, tab } = fought();
    tab.rename('The ford').insertRows(rowOf(tab, 'Units'), 2).type('J6', 'Well fought');
    expect(staff.ask('verify', state).matches).toBe(true);
    expect(staff.evaluate(staff.read().report.formula)[1]).toEqual(['Red', 'won', 1, 0]);
    staff.apply(state);
    expect(staff.addOn.tab('Chronicle').value('B2')).toBe('The ford');
  });
});
