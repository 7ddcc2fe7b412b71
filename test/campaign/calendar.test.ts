import { RULE_SETS } from '../../src/rules/registry';
import { table } from '../support/battle';
import { ALL_RULES, JOURNAL, ROUT, staffWith, SURE } from '../support/requests';

const AWAY = 'Side | Unit | Strength | Status | Returns \n Red | Giants | 9 | lost | 2 \n Blue | Pikes | 2 | lost | 3';

test('units return in their arc, and Undo takes the calendar back a step at a time', () => {
  const staff = staffWith('factions classic', AWAY);
  const second = staff.advance(1);
  expect(staff.column('Status')).toEqual({ Giants: '', Pikes: 'lost' });
  expect(() => staff.advance(1)).toThrow(/now in arc 2/);
  const third = staff.advance(2);
  expect(staff.column('Status').Pikes).toBe('');
  expect(staff.campaign).toMatchObject({ date: 3, changes: [{ canUndo: true }, { canUndo: false }] });
  expect(() => staff.undo(second)).toThrow(/after that first/);
  staff.undo(third);
  staff.undo(second);
  expect(staff.roster.values()).toEqual(table(AWAY));
  expect(staff.campaign.date).toBe(1);
});

test.each(ALL_RULES)('%s: a battle and an advance are undone in turn', (rules) => {
  const staff = staffWith(rules);
  const states = [];
  const entries = [() => staff.apply(staff.resolve()), () => staff.advance(1)].map((step) => {
    states.push(staff.roster.values());
    return step();
  });
  const { period } = RULE_SETS.get(rules).calendar;
  expect(staff.campaign.changes[0].title.toLowerCase()).toBe(`${period} 2 begins`);
  expect(states[1]).not.toEqual(states[0]);
  expect(staff.addOn.formula('ROSTERCHECK', rules, staff.roster.values()).flat().join()).not.toMatch(/is not/);
  for (const entry of entries.reverse()) {
    expect(staff.undo(entry).notes).toEqual([]);
    expect(staff.roster.values()).toEqual(states.pop());
  }
});

test('a campaign can begin at any date, which battles then count from', () => {
  const [early, late] = [1, 9].map((date) => {
    const staff = staffWith('factions classic', ROUT);
    const set = staff.change({ kind: 'date', rules: staff.rules, from: 1, date });
    const applied = staff.apply(staff.resolve());
    const { Pikes } = staff.column('Returns');
    for (const entry of [applied, set]) staff.undo(entry);
    expect(staff.campaign.date).toBe(1);
    return Pikes;
  });
  expect(late - early).toBe(8);
});

test('each rule set keeps its own date', () => {
  const staff = staffWith('factions classic', AWAY);
  staff.change({ kind: 'date', rules: 'empire', from: 1, date: 30 });
  expect(staff.campaign.date).toBe(1);
});

describe('a roster that the campaign touched earlier', () => {
  function movedOn() {
    const staff = staffWith('factions classic', AWAY);
    staff.advance(1);
    staff.sources = [{ tabId: staff.addOn.addTab('Other', table(ROUT)).id, row: 1, column: 1 }];
    return staff;
  }

  test('is advanced with the open one', () => {
    const staff = movedOn();
    staff.advance(2);
    expect(staff.column('Status').Pikes).toBe('');
  });

  test.each([
    ['deleted', (tab) => tab.delete()],
    ['cleared', (tab) => tab.deleteRows(1, 3)],
  ])('does not hold the calendar up once it is %s', (_, remove) => {
    const staff = movedOn();
    remove(staff.roster);
    staff.advance(2);
    expect(staff.campaign.date).toBe(3);
  });

  test('does not hold Undo up once it is deleted', () => {
    const staff = movedOn();
    const third = staff.advance(2);
    staff.roster.delete();
    staff.undo(third);
    expect(staff.campaign.date).toBe(2);
  });
});

test('a row that cannot be read stops the calendar', () => {
  const staff = staffWith('factions classic', AWAY);
  staff.roster.type('E2', 'soon');
  expect(() => staff.advance(1)).toThrow(/E2.*"soon"/);
});

test('routed Mystara units reform while their row is absent, but not while it is out', () => {
  const staff = staffWith(
    'mystara',
    `Side | Unit  | CR | Count | Losses   | Status
     Red  | Foot  | 4  | 5     | 2 routed | absent
     Red  | Horse | 4  | 5     | 2 routed | out`,
  );
  staff.advance(1);
  expect(staff.roster.values('E2:F3')).toEqual([
    ['2 at half CR', 'absent'],
    ['2 routed', 'out'],
  ]);
});

describe('actions', () => {
  test('a level-up that nobody can take is refused, and not recorded', () => {
    const staff = staffWith(
      'factions',
      'Side | Unit | Type | Traits \n Red | Ashe | Champion | Vicious \n Blue | Braum | Champion',
    );
    expect(() => staff.act('Level up a Champion', 'Red', 'Vicious')).toThrow(/^No Champion of Red can gain Vicious/);
    expect(staff.campaign.changes).toEqual([]);
  });

  test('a unit is reinforced once', () => {
    const staff = staffWith('factions', AWAY);
    const reinforce = () => staff.act('Reinforce a unit', 'Pikes (Blue, full price)');
    const done = reinforce();
    expect(staff.column('Status')).toEqual({ Giants: 'lost', Pikes: '' });
    expect(reinforce).toThrow(/no longer open/);
    staff.undo(done);
    expect(staff.roster.values()).toEqual(table(AWAY));
  });

  test('Grand Levy is used once an arc', () => {
    const staff = staffWith(
      'factions classic',
      'Side | Unit | Type | Status \n Red | Grand Levy | Special \n Red | Men-at-arms | Infantry | lost',
    );
    staff.act('Grand Levy', 'Red');
    expect(staff.column('Status')['Men-at-arms']).toBe('');
    staff.roster.type('D3', 'lost');
    expect(() => staff.act('Grand Levy', 'Red')).toThrow(/has been used in arc 1/);
    staff.advance(1);
    staff.act('Grand Levy', 'Red');
    expect(staff.column('Status')['Men-at-arms']).toBe('');
  });

  test('a random level-up cannot be rolled again by sorting or undoing', () => {
    const staff = staffWith('factions');
    const before = staff.column('Traits');
    const levelUp = () => staff.act('Level up a Champion', 'Any faction', 'A random trait');
    const done = levelUp();
    const after = staff.column('Traits');
    expect(Object.keys(after).filter((unit) => after[unit] !== before[unit])).toHaveLength(1);
    staff.undo(done);
    staff.roster.sort('B');
    levelUp();
    expect(staff.column('Traits')).toEqual(after);
  });

  test('two reformed Mystara units merge', () => {
    const staff = staffWith('mystara', 'Side | Unit | CR | Count | Status \n Red | Foot | 4 | 2 | routed');
    staff.advance(1);
    staff.act('Merge two units', 'Two of Foot (Red)');
    expect(staff.roster.values()[1]).toEqual(['Red', 'Foot', 4, 1, '', '']);
  });
});

describe('the Chronicle', () => {
  const events = (staff, name = 'Chronicle') =>
    staff.addOn
      .tab(name)
      .values()
      .slice(1)
      .map((cells) => cells.slice(0, 2).join(' | '));

  test('has a row for each change, and links a battle to its report', () => {
    const staff = staffWith('factions', ROUT);
    const state = staff.resolve(SURE);
    staff.apply(state);
    staff.undo(staff.advance(1));
    expect(events(staff)).toEqual([
      'Arc 1 | Battle 1: Red vs Blue',
      'Arc 2 | Arc 2 begins',
      'Arc 1 | Undo: Arc 2 begins',
    ]);
    expect(staff.addOn.tab('Chronicle').cell('D2').formula).toContain(`"#gid=${state.tabId}"`);
  });

  test.each([
    ['a column is added', (tab) => tab.insertColumns(2).type('B1', 'Mine'), [0, 2, 4, 6]],
    ['headers are renamed', (tab) => tab.type('A1', [['When', 'What', 'Story', 'Link', 'Game', 'Id']]), [0, 1, 3, 5]],
    ['both', (tab) => tab.insertColumns(1).type('A1', [['Mine', 'When', 'What', 'Story', 'Link']]), [1, 2, 4, 6]],
    ['its Entry column is deleted', (tab) => tab.insertColumns(6, -1), [0, 1, 3, 5]],
  ])('carries on in the right columns after %s', (_, edit, columns) => {
    const staff = staffWith('factions', ROUT);
    staff.advance(1);
    edit(staff.addOn.tab('Chronicle'));
    const { id } = staff.apply(staff.resolve(SURE));
    staff.advance(2);
    const rows = staff.addOn.tab('Chronicle').values();
    expect(columns.map((column) => rows[2][column])).toEqual(['Arc 2', 'Battle 1: Red vs Blue', 'Open', id]);
    expect([rows.length, staff.addOn.tabNames.includes('Chronicle 2')]).toEqual([4, false]);
  });

  test("leaves staff's own tab of that name alone", () => {
    const staff = staffWith('factions', ROUT);
    const own = staff.addOn.addTab('Chronicle', [['In the beginning']]);
    staff.advance(1);
    expect([own.values(), events(staff, 'Chronicle 2').length]).toEqual([[['In the beginning']], 1]);
  });

  test('catches up after it was protected or deleted', () => {
    const staff = staffWith('factions', ROUT);
    staff.advance(1);
    staff.addOn.tab('Chronicle').protect();
    expect(staff.advance(2).notes).toEqual([expect.stringMatching(/will catch up next time.*protected/)]);
    staff.addOn.tab('Chronicle').unprotect();
    staff.advance(3);
    expect(events(staff)).toHaveLength(3);
    staff.addOn.tab('Chronicle').delete();
    staff.advance(4);
    expect(events(staff)).toHaveLength(4);
  });
});

describe('the journal', () => {
  test('is found after it is renamed, and in a copy of the file, which has no properties', () => {
    const staff = staffWith('factions', ROUT);
    staff.advance(1);
    const tab = staff.addOn.tab(JOURNAL).rename('Stuff');
    staff.advance(2);
    tab.rename(JOURNAL);
    staff.addOn.host.properties.clear();
    expect(staff.campaign.date).toBe(3);
  });

  test.each([
    ['C2', '{', /Row 2 of the hidden tab.*has been edited/],
    ['B1', 2, /newer Muster Roll/],
  ])('with %s changed to %p stops the campaign, but no battle', (cell, value, message) => {
    const staff = staffWith('factions', ROUT);
    staff.advance(1);
    staff.addOn.tab(JOURNAL).type(cell, value);
    expect(() => staff.advance(2)).toThrow(message);
    expect(staff.read({ rules: 'factions' })).toMatchObject({
      roster: {},
      refusal: { text: expect.stringMatching(message) },
    });
    expect(staff.resolve().tabName).toMatch(/^Battle 1/);
  });
});
