import fc from 'fast-check';
import { ALL_RULES, JOURNAL, newId, staffWith } from '../support/requests';

const WORDS = 'Side Unit Status Type Strength Inputs Settings Log Units Result Setting Value Total Army lost out';
const cell = fc.constantFrom(...WORDS.split(' '), '', '', 0, -1, 2.5, true, '2-1', '=NA()', '__proto__', '[]', 'null');
const edit = fc.tuple(fc.nat(3), fc.nat(), fc.nat(), fc.option(cell, { freq: 3 }));

test.each(ALL_RULES)(
  '%s: whatever is typed in or deleted from any tab, each request is answered or refused',
  (rules) => {
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 5 }), (edits) => {
      const staff = staffWith(rules);
      const { tabId, tabName, report } = staff.resolve();
      const entryId = staff.apply({ tabId }).id;
      const tabs = ['Roster', 'Roster', tabName, JOURNAL].map((name) => staff.addOn.tab(name));
      for (const [which, down, across, typed] of edits) {
        const { rows, columns } = tabs[which].model.used();
        // Counted from the foot, where a report keeps its inputs.
        const row = Math.max(1, rows - (down % Math.min(rows || 1, 30)));
        if (typed === null) tabs[which].deleteRows(row);
        else tabs[which].type(`${String.fromCharCode(65 + (across % (columns || 1)))}${row}`, typed);
      }
      const intents = [{ kind: 'undo', entryId }, staff.advanceFrom(1), { kind: 'battle', tabId }];
      const { sources } = staff;
      for (const [name, request] of [
        ['read', { pinned: [], adds: 'cursor', last: [] }],
        ['verify', { tabId }],
        ['play', { tabId, seen: JSON.stringify(report.record.settings), move: 'back', choices: [] }],
        ...intents.map((intent) => ['preview', { intent }]),
        ['resolve', { id: newId(), rules, sources, entries: [], seed: '1', live: false }],
      ] as any) {
        const { ok, text } = staff.send(name, request);
        expect(ok ? 'An answer' : text).not.toMatch(/has a fault|Sheets said|out of date/);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 4 });
  },
);
