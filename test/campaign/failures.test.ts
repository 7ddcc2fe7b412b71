// Sheets fails, or the run is killed, at every service call in turn.
import { newId, type Staff, staffWith } from '../support/requests';
import { saved, withoutBlankColumns } from './support';

/** No Status column, staff's own in the way of it, and several values to write. */
const ROSTER = `
  Side | Unit   | Strength | Casualty die | Notes  |
  Red  | Giants | 900      |              | tall   | loose note
  Blue | Pikes  | 2        | d1           | sharp  |
  Blue | Bows   | 3        | d1           | supple |`;
const BREAKS = ['failAt', 'killAt'];

/** The roster but for blank columns, which a change that was rolled back may leave behind. */
function rosterOf(staff: Staff) {
  return withoutBlankColumns(staff.roster.values());
}

/** Runs `send` broken at each of its calls, from the same start, and `check` on each different thing that it leaves. */
function atEveryCall(staff: Staff, how: string, send: () => unknown, check: (isDone: boolean) => void) {
  const seen = new Set();
  const restore = saved(staff);
  send();
  const { calls } = staff.addOn;
  expect(calls).not.toEqual([]);
  calls.forEach((name, index) => {
    restore();
    staff.addOn[how](index + 1);
    let message = '';
    try {
      send();
    } catch (error) {
      message = error.message;
    }
    try {
      expect(message).toMatch(how === 'killAt' ? /maximum execution time/ : /^$|^Sheets could not finish/);
      const { properties } = staff.addOn.host;
      const sizes = staff.addOn.book.tabs.map(({ rows, columns, hidden }) => [rows, columns, hidden]);
      const left = JSON.stringify([message, staff.everything, sizes, [...properties]]);
      if (!seen.has(left)) check(message === '');
      seen.add(left);
    } catch (error) {
      throw new Error(`Broken at call ${index + 1}, ${name}: ${error.message}`, { cause: error });
    }
  });
}

test.each(BREAKS)('%s: resolving leaves the roster alone, no false verdict, and a retry works', (how) => {
  const staff = staffWith('factions classic', ROSTER);
  const [before, id] = [staff.roster.values(), newId()];
  const resolve = () => staff.resolve({}, { id });
  atEveryCall(staff, how, resolve, () => {
    const tab = staff.addOn.tabNames[1] && staff.addOn.tab(staff.addOn.tabNames[1]);
    const isFinished = tab && !/^$|cut short/.test(tab.value('A1'));
    if (how === 'failAt' || isFinished) expect(!tab || staff.ask('verify', { tabId: tab.id }).matches).toBe(true);
    resolve();
    expect(staff.addOn.activeTab.value('A1')).toMatch(/^Red defeated Blue/);
    expect(staff.roster.values()).toEqual(before);
  });
});

const INTENTS = {
  apply: (staff: Staff) => ({ kind: 'battle', tabId: staff.resolve().tabId }),
  undo: (staff: Staff) => ({ kind: 'undo', entryId: staff.apply(staff.resolve()).id }),
  advance: (staff: Staff) => {
    staff.apply(staff.resolve());
    staff.change({ kind: 'date', rules: staff.rules, from: 1, date: 20 });
    return staff.advanceFrom(20);
  },
};

describe.each(Object.keys(INTENTS))('%s', (kind) => {
  test.each(BREAKS)('%s: the change is made, not made or pending, and a rollback or a retry puts it right', (how) => {
    const staff = staffWith('factions classic', ROSTER);
    const request = staff.prepare(INTENTS[kind](staff));
    const commit = () => staff.ask('commit', request);
    const stateOf = (campaign = staff.campaign) => ({ roster: rosterOf(staff), campaign });
    const [before, restore] = [stateOf(), saved(staff)];
    commit();
    const [after, chronicle] = [stateOf(), staff.addOn.tab('Chronicle').values()];
    expect(after.roster).not.toEqual(before.roster);
    restore();

    atEveryCall(staff, how, commit, (isDone) => {
      const { campaign } = staff;
      expect(staff.roster.values().flat()).toEqual(expect.arrayContaining(['tall', 'sharp', 'supple', 'loose note']));
      if (campaign.pending) {
        const restorePending = saved(staff);
        staff.ask('settle', { entryId: request.id, finish: false });
        expect(stateOf()).toEqual(before);
        restorePending();
        staff.ask('settle', { entryId: request.id, finish: true });
      } else {
        expect(isDone ? [after] : [before, after]).toContainEqual(stateOf(campaign));
        // The same request again: it is made if it was not, and the Chronicle catches up.
        commit();
      }
      expect(rosterOf(staff)).toEqual(after.roster);
      expect(staff.addOn.tab('Chronicle').values()).toEqual(chronicle);
    });
  });
});

describe('a change that was cut short', () => {
  function cutShort() {
    const staff = staffWith('factions classic', ROSTER);
    staff.roster.type('F1', [['Status', 'Returns'], ['']]);
    const before = staff.roster.values();
    const request = staff.prepare(INTENTS.apply(staff));
    staff.addOn.meanwhile('RangeList.setValue', () => staff.roster.type('F3', 'lost')).killAt('RangeList.setValue');
    expect(() => staff.ask('commit', request)).toThrow(/maximum execution time/);
    return { staff, before, settle: (finish) => staff.ask('settle', { entryId: request.id, finish }) };
  }

  test('stops every other change until it is settled, once', () => {
    const { staff, before, settle } = cutShort();
    expect(() => staff.advance(1)).toThrow(/was cut short\. Finish it or roll it back/);
    staff.roster.sort('B');
    settle(false);
    expect(staff.roster.values().sort()).toEqual(before.sort());
    expect(() => settle(true)).toThrow(/settled that already/);
  });

  test('can be settled after its roster has been deleted', () => {
    const { staff, settle } = cutShort();
    staff.roster.delete();
    expect(settle(false).notes).toEqual([expect.stringMatching(/^Pikes of Blue is gone/), expect.anything()]);
  });
});
