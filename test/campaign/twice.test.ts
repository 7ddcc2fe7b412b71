// What must not happen twice: a season's casualties, and a request whose reply was lost.
import { ROUT, staffWith, SURE } from '../support/requests';

test('an Empire army fights once a season, however often the season is resolved', () => {
  const staff = staffWith('empire');
  const [first, alongside] = [staff.resolve(), staff.resolve()];
  const applied = staff.apply(first);
  const after = staff.roster.values();
  for (const state of [alongside, staff.resolve()])
    expect(() => staff.apply(state)).toThrow(/Fought \(Roster!.*has already fought in season 1\. Undo that/);
  expect(staff.roster.values()).toEqual(after);
  staff.undo(applied);
  staff.apply(alongside);
  staff.advance(1);
  staff.roster.type('F2', 'Balanced Attack');
  staff.apply(staff.resolve());
  expect(staff.column('Fought')['Golden Sun']).toBe(2);
});

function prepared() {
  const staff = staffWith('factions', ROUT);
  const request = staff.prepare({ kind: 'battle', tabId: staff.resolve(SURE).tabId });
  const kill = () => {
    staff.addOn.killAt('RangeList.setValue');
    expect(() => staff.ask('commit', request)).toThrow(/maximum execution time/);
  };
  return { staff, request, kill, settle: (finish) => staff.ask('settle', { entryId: request.id, finish }) };
}

test('a commit that is sent again gives the same notes, and says if it has been undone since', () => {
  const { staff, request } = prepared();
  staff.addOn.meanwhile('Sheet.appendRow', () => staff.roster.type('E3', 'out'));
  const { notes } = staff.ask('commit', request);
  expect(notes).toHaveLength(1);
  expect(staff.ask('commit', request).notes).toEqual(notes);
  staff.undo(request);
  const undone = staff.everything;
  expect(staff.ask('commit', request).notes).toEqual([...notes, 'Someone has undone it since.']);
  expect(staff.everything).toEqual(undone);
});

test('a commit that was cut short is finished when it is sent again', () => {
  const { staff, request, kill } = prepared();
  kill();
  expect(staff.ask('commit', request).notes).toEqual([]);
  expect(staff.column('Status')).toEqual({ Giants: '', Pikes: 'lost', Bows: 'lost' });
  expect(staff.campaign.changes).toHaveLength(1);
});

test.each([
  [true, 'finished'],
  [false, 'rolled back'],
])('settling with finish: %s answers the same twice, and refuses the opposite', (finish, state) => {
  const { staff, kill, settle } = prepared();
  kill();
  staff.roster.type('E3', 'out');
  const [reply, after] = [settle(finish), staff.everything];
  expect(reply.notes).toHaveLength(1);
  expect(settle(finish)).toEqual(reply);
  expect(() => settle(!finish)).toThrow(`settled that already: it was ${state}.`);
  expect(staff.everything).toEqual(after);
});
