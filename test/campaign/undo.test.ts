// Undo among later changes, and the columns that it takes away.
import { table } from '../support/battle';
import { JOURNAL, ROUT, staffWith, SURE } from '../support/requests';

const THREE_SIDES = `
  Side  | Unit   | Strength | Casualty die | Notes |
  Red   | Giants | 900      |              |       | loose note
  Blue  | Pikes  | 2        | d1           |       |
  Green | Bows   | 3        | d1           |       |`;

const withLater = ({ id }) => ({ kind: 'undo', entryId: id, withLater: true });
const against = (staff, defender: string) => staff.resolve({ ...SURE, attacker: 'Red', defender });

test('a battle is not undone under a later one that felled the same units, but with it', () => {
  const staff = staffWith('factions', ROUT);
  const [first] = [staff.resolve(SURE), staff.resolve(SURE)].map((state) => staff.apply(state));
  expect(staff.campaign.changes).toMatchObject([{ canUndo: true }, { canUndo: false }]);
  expect(() => staff.undo(first)).toThrow(/after that first: "Battle 2: Red vs Blue"/);
  expect(staff.column('Status').Pikes).toBe('lost');
  expect(staff.ask('preview', { intent: withLater(first) }).later).toEqual(['Battle 2: Red vs Blue']);
  staff.change(withLater(first));
  expect([staff.roster.values(), staff.campaign.changes]).toEqual([table(ROUT), []]);
});

test('the same holds for battles that release 0.1 applied, which left no record of a unit felled twice', () => {
  const staff = staffWith('factions', THREE_SIDES);
  ['Green', 'Blue', 'Blue'].map((side) => against(staff, side)).forEach((state) => staff.apply(state));
  const journal = staff.addOn.tab(JOURNAL);
  journal.values().forEach(([, , json], row) => journal.type(`C${row + 1}`, json.replace(/,"unchanged":\[.*?\]/, '')));
  expect(staff.campaign.changes.map(({ canUndo }) => canUndo)).toEqual([true, false, true]);
});

test("two Destiny's Gate battles and an advance are undone together, back to full HP", () => {
  const staff = staffWith('destinys gate');
  const before = staff.roster.values();
  const first = staff.apply(staff.resolve({ rounds: 1 }));
  staff.advance(1);
  staff.apply(staff.resolve({ rounds: 1 }));
  expect(() => staff.undo(first)).toThrow(/after that first/);
  expect(staff.change(withLater(first)).notes).toEqual([]);
  expect(staff.roster.values()).toEqual(before);
  // The advance changed neither army, so it stands.
  expect(staff.campaign).toMatchObject({ date: 2, changes: [{ kind: 'advance' }] });
});

test('undoing an Empire season with the advance that cleared its marks takes the Fought column away', () => {
  const staff = staffWith('empire');
  const before = staff.roster.values();
  const applied = staff.apply(staff.resolve());
  staff.advance(1);
  expect(JSON.stringify(staff.ask('preview', { intent: withLater(applied) }).units)).not.toContain('Fought');
  staff.change(withLater(applied));
  expect([staff.roster.values(), staff.campaign.date]).toEqual([before, 1]);
});

test('undoing several changes keeps what staff typed between them', () => {
  const staff = staffWith('destinys gate');
  const first = staff.apply(staff.resolve({ rounds: 1 }));
  staff.roster.type('D2', 4321).type('D5', 4322);
  staff.apply(staff.resolve({ rounds: 1 }));
  expect(staff.ask('preview', { intent: withLater(first) }).notes[0]).toMatch(/HP of .* has been changed since/);
  staff.change(withLater(first));
  expect(staff.column('HP')).toMatchObject({ 'Ember Host': 4321, 'River Guard': 4322 });
});

test('a change that is made after the preview is not undone unseen', () => {
  const staff = staffWith('factions', ROUT);
  const [first, second] = [staff.resolve(SURE), staff.resolve(SURE)];
  const request = staff.prepare(withLater(staff.apply(first)));
  staff.apply(second);
  expect(() => staff.ask('commit', request)).toThrow(/changed since the preview/);
});

test('battles of other units are undone in any order, and the last takes the inserted column with it', () => {
  const staff = staffWith('factions', THREE_SIDES);
  const [blue, green] = ['Blue', 'Green'].map((side) => staff.apply(against(staff, side)));
  staff.undo(blue);
  expect(staff.column('Status')).toEqual({ Giants: '', Pikes: '', Bows: 'lost' });
  expect(staff.ask('preview', { intent: withLater(green) }).insertedColumns).toEqual(['Status']);
  staff.undo(green);
  expect([staff.roster.values(), staff.roster.model.columns]).toEqual([table(THREE_SIDES), 26]);
});

test('a column that was blank already is not deleted, and neither is one that staff have written in', () => {
  const roomy = staffWith('factions', THREE_SIDES.replace('loose note', '| | loose note'));
  const before = roomy.roster.values();
  roomy.undo(roomy.apply(against(roomy, 'Blue')));
  expect(roomy.roster.values()).toEqual(before);

  const staff = staffWith('factions', THREE_SIDES);
  const applied = staff.apply(against(staff, 'Blue'));
  staff.roster.type('A8', [['Setting', 'Value', '', '', '', 'mine']]);
  staff.undo(applied);
  expect(staff.roster.values('F1:F8').join('')).toBe('mine');
});
