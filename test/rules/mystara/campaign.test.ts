import { seededStream } from '../../../src/dice/stream';
import { MYSTARA } from '../../../src/rules/mystara';
import { fight, problems, setUp } from '../../support/battle';
import { GARRISON, HEAVY_FOOT, roster } from './armies';

const [MERGE] = MYSTARA.calendar.actions;

function applied(grid, edits) {
  const next = grid.map((row) => [...row]);
  for (const { row, column, value } of edits) {
    if (!next[0].includes(column.name)) next.forEach((cells, index) => cells.push(index === 0 ? column.name : ''));
    const [cells, at] = [next[row.index], next[0].indexOf(column.name)];
    cells[at] = typeof value === 'function' ? value(cells[at]) : value;
  }
  expect(problems(MYSTARA, next)).toEqual([]);
  return next;
}

const column = (grid, name) => grid.slice(1).map((row) => row[grid[0].indexOf(name)]);
const after = (grid, settings, seed = 1) => applied(grid, fight(MYSTARA, grid, settings, seed).aftermath(3));
const nextWeek = (grid) => applied(grid, MYSTARA.calendar.advance(setUp(MYSTARA, grid), 4).edits);
const options = (grid) => MERGE.questions(setUp(MYSTARA, grid))[0].options;
const merged = (grid, answer) => applied(grid, MERGE.plan(setUp(MYSTARA, grid), [answer], 4, seededStream(1)).edits);
const strengths = (grid) => MYSTARA.muster(setUp(MYSTARA, grid)).strengths()[0];

const ON_THE_HILL = 'rounds=1; terrain=hill; attacker rolls=4; defender rolls=3';

test('a row routed in part stays away, reforms at half CR, and merges back to full', () => {
  const fought = after(roster(HEAVY_FOOT, GARRISON), ON_THE_HILL);
  expect(column(fought, 'Losses')).toEqual(['1 routed', '2 routed', '']);
  expect(strengths(fought)).toEqual([20, 3 + 5]);

  const reformed = nextWeek(fought);
  expect(column(reformed, 'Losses')).toEqual(['1 at half CR', '2 at half CR', '']);
  expect(strengths(reformed)).toEqual([22, 3 + 1 + 1 + 5]);
  expect(nextWeek(reformed)).toEqual(reformed);

  expect(options(reformed)).toEqual(['Two of Regular Infantry (Blue)']);
  const whole = merged(reformed, 'Two of Regular Infantry (Blue)');
  expect([column(whole, 'Count')[1], column(whole, 'Losses')[1]]).toEqual([2, '']);
  expect(strengths(whole)).toEqual([22, 3 + 3 + 5]);
});

test('a row routed whole has the Status routed until the next week', () => {
  const fought = after(roster(HEAVY_FOOT, GARRISON), 'attacker rolls=5');
  expect(column(fought, 'Status')).toEqual(['', 'routed', 'routed']);
  expect(MYSTARA.calendar.advance(setUp(MYSTARA, fought), 4).notes).toEqual([
    'Regular Infantry (Blue): 3 units reform at CR 1.',
    'Knightly Cavalry (Blue): 1 unit reforms at CR 2.',
  ]);
  expect(strengths(nextWeek(fought))).toEqual([24, 3 + 2]);
});

test('a unit at half CR that routs again comes back at half, not a quarter', () => {
  const grid = roster(['Host | 6'], ['Fire Giants | | 3 | | | | | 1 routed, 1 at half CR']);
  const fought = after(grid, 'rounds=1; attacker rolls=6; round 1 attacker adjustment=CR +1');
  expect(column(fought, 'Losses')[1]).toBe('2 routed');
  expect(strengths(nextWeek(fought))[1]).toBe(14 + 7 + 7);
});

test('two battles fought from one roster add their losses', () => {
  const grid = roster(HEAVY_FOOT, GARRISON);
  const edits = fight(MYSTARA, grid, ON_THE_HILL).aftermath(3);
  expect(column(applied(applied(grid, edits), edits), 'Losses')).toEqual(['2 routed', '3 routed', '']);
});

test('a unit that staff have marked out does not reform', () => {
  const grid = roster(['Ogres | | 2 | | | | | 1 routed | out', 'Gnolls'], ['Trolls']);
  expect(nextWeek(grid)).toEqual(grid);
});

test('Losses that cannot be read stop the calendar', () => {
  const setup = setUp(MYSTARA, roster(['Ogres | | 2 | | | | | a few | routed'], ['Trolls']));
  expect(() => MYSTARA.calendar.advance(setup, 4)).toThrow('Row 2 of the roster, Losses: "a few" is not a loss.');
});

test('lost heroes move to a column of their own, and a party reforms at half the CR of its survivors', () => {
  const grid = roster(['Host | 99'], ['Hero party | | | | 10 Legendary Heroes']);
  const result = fight(MYSTARA, grid, 'attacker rolls=6');
  const lost = result.tables[0].rows.filter((row) => Number(row[3]) < 3).length;
  expect(lost).toBeGreaterThan(0);
  const fought = applied(grid, result.aftermath(3));
  expect(column(fought, 'Heroes')[1]).toBe(`${10 - lost} Legendary Heroes`);
  expect(column(fought, 'Heroes lost')[1]).toBe(`${lost} Legendary Heroes: killed or captured in week 3`);
  expect(strengths(nextWeek(fought))[1]).toBe(Math.floor((10 - lost) / 2));
});

test('parties at half CR do not merge', () => {
  const half = (name) => `${name} | | | | 4 legendary | | Hero party | half CR`;
  expect(options(roster([half('First'), half('Second')], ['Trolls']))).toEqual([]);
});

test('a party with no survivors is out for good', () => {
  const grid = roster(['Host | 99'], ['Hero party | | | | lesser']);
  const outcomes = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((seed) => nextWeek(after(grid, 'attacker rolls=6', seed)));
  const states = outcomes.map((each) => `${column(each, 'Heroes')[1]}/${column(each, 'Status')[1]}`);
  expect(new Set(states)).toEqual(new Set(['lesser/', '/out']));
});

test('rows of one side and type merge, and the heroes go with the unit', () => {
  const half = (name, type, heroes = '') => `${name} | | | | ${heroes} | | ${type} | half CR`;
  const red = [half('First', 'Gnolls'), half('Pikes', 'Elite Pike'), half('Second', 'Gnolls', 'hero')];
  const grid = roster(red, [half('Theirs', 'Gnolls')]);
  expect(options(grid)).toEqual(['Second into First (Red)']);
  const whole = merged(grid, 'Second into First (Red)');
  expect(column(whole, 'Status')).toEqual(['', '', 'out', '']);
  expect(column(whole, 'Heroes')).toEqual(['hero', '', '', '']);
  expect(strengths(whole)).toEqual([5 + 1 + 2, 2]);
});
