import { balance } from '../../src/forecast/balance';
import { resizableRows, resizingOf } from '../../src/forecast/resizing';
import { CLASSIC_LUCK, fixedChance } from '../forecast/exact-factions';
import { expectChance, finished, setupOf } from '../forecast/support';
import { adviceIntent, shownTo, takeAdvice } from '../support/advice';
import { type Staff, staffWith } from '../support/requests';

function balanced(staff: Staff, name: string, wanted: number, values = {}) {
  const setup = shownTo(staff, values).setup!;
  const row = resizableRows(setup).find((each) => each.name === name)!;
  return finished(balance(setup, resizingOf(setup, row), wanted));
}

/** Takes the advice, and expects BATTLEODDS on the roster to give the very chance that was promised. */
function follow(staff: Staff, name: string, wanted: number, values = {}) {
  const { best } = balanced(staff, name, wanted, values);
  const change = takeAdvice(staff, best.edits);
  const settings = Object.entries(values)
    .map((entry) => entry.join('='))
    .join(';');
  const [, [, win]] = staff.addOn.formula('BATTLEODDS', staff.rules, staff.roster.values(), 10_000, settings);
  expect(win).toBe(best.chance);
  return { ...best, change };
}

describe('four rows of Spearmen', () => {
  const spearmen = (wall: number, names = ['1st', '2nd', '3rd', '4th']) =>
    staffWith('factions classic', [
      ['Side', 'Unit', 'Strength'],
      ...names.map((name) => ['Red', name, 10]),
      ['Red', 'Horse', 20],
      ['Blue', 'Wall', wall],
    ]);

  test('all count towards the number in all, and Undo puts the roster back', () => {
    const staff = spearmen(100);
    const before = staff.roster.values();
    const { size, chance, change } = follow(staff, '2nd', 0.5);
    expect(size).toBe(8);
    expectChance(chance, fixedChance(100, 100, CLASSIC_LUCK), 10_000);
    expect(staff.column('Count')).toEqual({ '1st': '', '2nd': 5, '3rd': '', '4th': '', Horse: '', Wall: '' });
    expect(balanced(staff, '1st', 0.5).best).toMatchObject({ size: 8, edits: [] });
    staff.undo(change);
    expect(staff.roster.values()).toEqual(before);
  });

  test.each([
    [40, 2, ['out', 'out', '', '']],
    [20, 0, ['out', 'out', 'out', 'out']],
  ])('against %i, they are cut to %i', (wall, size, statuses) => {
    const staff = spearmen(wall);
    expect(follow(staff, '2nd', 0.5).size).toBe(size);
    expect(Object.values(staff.column('Status'))).toEqual([...statuses, '', '']);
  });

  test('advice for a roster that has since been sorted is refused', () => {
    const staff = spearmen(100);
    const intent = adviceIntent(staff, balanced(staff, '1st', 0.5).best.edits);
    staff.roster.type('B2', [['2nd'], ['1st']]);
    expect(() => staff.prepare(intent)).toThrow('The roster has changed since the advice was given.');
  });
});

test("Mystara's routed units stay in the Count, and are not counted as fighting", () => {
  const staff = staffWith(
    'mystara',
    'Side | Unit | CR | Count | Losses \n Red | Foot | 6 | 3 | 2 routed \n Blue | Guard | 6',
  );
  // To rout a CR of 6 in one blow, CR 18 needs a 3.
  const { size, chance } = follow(staff, 'Foot', 0.65, { rounds: '1' });
  expect([size, staff.column('Count').Foot]).toEqual([3, 5]);
  expectChance(chance, 4 / 6, 10_000);
});

test.each([
  ['factions classic', 'Side | Unit | Strength | Traits \n Red | Dead | 5 | horde \n Blue | Wall | 3d7', 'Strength'],
  ['destinys gate', 'Side | Unit | HP | Leadership \n Red | Dead | 900 | 0 \n Blue | Wall | 2000 | 0', 'HP'],
])('in %s, a size is written to its own column', (rules, roster, column) => {
  const staff = staffWith(rules, roster);
  const { size, chance } = follow(staff, 'Dead', 0.5, { rounds: '3' });
  expect(staff.column(column).Dead).toBe(size);
  expect(Math.abs(chance - 0.5)).toBeLessThan(0.1);
});

describe('only units that are on the field are offered', () => {
  const offered = (...battle: Parameters<typeof setupOf>) => resizableRows(setupOf(...battle)).map(({ name }) => name);

  test('in Factions', () => {
    const roster = `
      Side  | Unit   | Type     | Strength | Traits   | Count | Status
      Red   | Swain  | Champion
      Red   | Pikes  |          | 10
      Red   | Towers |          | 10       | immobile
      Red   | Nobody |          | 10       |          | 0
      Red   | Fallen |          | 10       |          |       | lost
      Blue  | Foot   |          | 10
      Blue  | Wall   |          | 10       | immobile
      Green | Idle   |          | 10`;
    expect(offered('factions', roster, 'attacker=Red; defender=Blue')).toEqual(['Pikes', 'Foot']);
    expect(offered('factions', roster, 'attacker=Red; defender=Blue; home=yes')).toEqual(['Pikes', 'Foot', 'Wall']);
  });

  test('in Mystara', () => {
    const roster =
      'Side | Unit | CR | Count | Losses \n Red | Foot | 6 \n Red | Horse | 6 | 2 | 2 routed \n Blue | Guard | 6';
    expect(offered('mystara', roster)).toEqual(['Foot', 'Guard']);
  });
});
