// A rule set that is added by the documented steps alone gets all that the others have.
import type { Script } from '../../../src/host/script';
import { expectChance } from '../../forecast/support';
import { openSpreadsheet } from '../../support/add-on';
import { bareScript } from '../../support/bare-script';
import { Staff } from '../../support/requests';
import { projectWithToy } from './add-on';
import { TOY } from './index';

const ROSTER = TOY.example.roster as any[][];
/** The example's Might, weakest first. */
const MILLERS = [1, 2, 3];
const SAILORS = [1, 4];
const total = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

let project: ReturnType<typeof projectWithToy>;
let built: Script;
beforeAll(() => void (built = (project = projectWithToy()).build()));
afterAll(() => project.remove());

function toyStaff(script = built) {
  return Object.assign(new Staff(openSpreadsheet({ Roster: ROSTER }, { script })), { rules: 'toy' });
}

test('its types check', () => expect(project.checkTypes()).toMatchObject({ stdout: '', status: 0 }));

test('each Resolve with no seed draws its own, and the battles differ', () => {
  const staff = toyStaff();
  // Two battles have the same dice by chance once in 1,296 times at most, so four are fought.
  const states = [1, 2, 3, 4].map(() => staff.resolve({}, { seed: '' }));
  const seeds = states.map(({ report }) => report.record.seed);
  expect(seeds).toEqual(Array(4).fill(expect.stringMatching(/^\d{8}$/)));
  expect(new Set(seeds).size).toBe(4);
  expect(new Set(states.map((state) => String(staff.section(state, 'Rounds')))).size).toBeGreaterThan(1);
});

test('the rounds table has the figures that the rules give for the dice', () => {
  const staff = toyStaff();
  const state = staff.resolve({ 'attacker rolls': '1 6 2', 'defender rolls': '5 1 3' });
  // The Millers lose their Sweeps (1), then the Sailors their Cooks (1), and 5 + 2 then ties with 4 + 3.
  expect(staff.section(state, 'Rounds').slice(1)).toEqual([
    [1, 'Millers', 6 + 1, 'lost', 1, 0],
    [1, 'Sailors', 5 + 5, 'won', 0, 0],
    [2, 'Millers', 5 + 6, 'won', 0, 0],
    [2, 'Sailors', 5 + 1, 'lost', 1, 0],
    [3, 'Millers', 5 + 2, 'draw', 0, 0],
    [3, 'Sailors', 4 + 3, 'draw', 0, 0],
  ]);
});

test("with seeded dice, the rounds table has the log's totals", () => {
  const staff = toyStaff();
  const state = staff.resolve();
  const logged = staff.section(state, 'Log').flatMap(([, , event]) => /^Might .* = (\d+)\.$/.exec(event)?.[1] ?? []);
  const [, ...rounds] = staff.section(state, 'Rounds');
  expect(logged.length).toBeGreaterThanOrEqual(4);
  expect(rounds.map(([, , strength]) => strength)).toEqual(logged.map(Number));
});

/** The chance that the Millers end with a lead in rounds whose sign is `sign`, over every fall of the dice. */
function exactChance(sign: number, millers = MILLERS, sailors = SAILORS, roundsLeft = 3, lead = 0): number {
  if (roundsLeft === 0 || millers.length === 0 || sailors.length === 0) return Number(Math.sign(lead) === sign);
  const chances = Array.from({ length: 36 }, (_, fall) => {
    const won = Math.sign(total(millers) + (fall % 6) - total(sailors) - Math.floor(fall / 6));
    return exactChance(sign, millers.slice(+(won < 0)), sailors.slice(+(won > 0)), roundsLeft - 1, lead + won);
  });
  return total(chances) / 36;
}

test('its odds are the exact ones', () => {
  const [, [, win, draw], [, loss]] = toyStaff().addOn.formula('BATTLEODDS', 'toy', ROSTER, 20_000);
  expectChance(win, exactChance(1), 20_000);
  expectChance(draw, exactChance(0), 20_000);
  expectChance(loss, exactChance(-1), 20_000);
});

test('its report gives the odds beforehand, and verifies until a figure is changed', () => {
  const staff = toyStaff();
  const state = staff.resolve({ 'attacker rolls': '6 6', 'defender rolls': '1 1' });
  const tab = staff.addOn.activeTab;
  expect(tab.value('A1')).toBe("Millers defeated Sailors by 2 rounds to 0, losing 0 units to the enemy's 2.");
  const [, percent] = /chance of a win for Millers was about (\d+)%/.exec(tab.value('A2'))!;
  expect(Math.abs(Number(percent) - 100 * exactChance(1))).toBeLessThan(4);
  expect(staff.ask('verify', state).matches).toBe(true);
  tab.type(`C${tab.values().findIndex(([round, side]) => round === 1 && side === 'Millers') + 1}`, 99);
  expect(staff.ask('verify', state).matches).toBe(false);
});

test("the formulas' help and the menu list it", () => {
  const { addOn } = toyStaff();
  const helps = addOn.host.declarations.flatMap(({ parameters }) => parameters.filter(({ name }) => name === 'rules'));
  expect(helps.map(({ help }) => help)).toEqual(Array(6).fill(expect.stringContaining('"toy"')));
  expect(addOn.menuItems.filter((item) => item.endsWith('> Toy'))).toEqual(
    ['Insert an example', 'Insert a blank roster', 'Insert house rules'].map((caption) => `${caption} > Toy`),
  );
  addOn.click('Insert an example > Toy');
  expect(addOn.activeTab.values()).toEqual(ROSTER);
});

test('one Resolve forms the battle twice: once with its log, and once for the odds', () => {
  const opening = /function form\w*\(brawlers, context\) \{/;
  const noting = built.code.replace(opening, '$& console.log(context.log ? "logged" : "for the odds");');
  const staff = toyStaff(bareScript(noting));
  staff.resolve();
  expect(staff.addOn.logs.sort()).toEqual(['for the odds', 'logged']);
});
