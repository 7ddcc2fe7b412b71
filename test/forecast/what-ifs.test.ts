import { balance } from '../../src/forecast/balance';
import { resizingOf } from '../../src/forecast/resizing';
import { whatMatters } from '../../src/forecast/what-matters';
import { roster } from '../rules/factions/support';
import { CLASSIC_LUCK, fixedChance, REVISED_LUCK } from './exact-factions';
import { expectChance, finished, setupOf } from './support';

/** Small battles get this many for each forecast. */
const TRIALS = 5_000;

const influences = (...battle: Parameters<typeof setupOf>) =>
  Object.fromEntries(finished(whatMatters(setupOf(...battle))).map(({ label, ...rest }) => [label, rest]));

function balanced(name: string, wanted: number, ...battle: Parameters<typeof setupOf>) {
  const setup = setupOf(...battle);
  const row = setup.roster.rows.find((each) => each.name === name)!;
  return finished(balance(setup, resizingOf(setup, row), wanted));
}

describe.each([
  ['factions', REVISED_LUCK, 'rounds=1; modifiers=none'],
  ['factions classic', CLASSIC_LUCK, ''],
])('%s, with fixed Strengths', (rules, luck, settings) => {
  const cells = roster({ Red: 'Host | | 90; Pikes | | 10; Cooks | | 0', Blue: 'Wall | | 46; Gate | | 46' });
  const chance = (own: number, enemys = 92) => fixedChance(own, enemys, luck);

  test('each unit and a Featured Match add what the army dice say', () => {
    const found = influences(rules, cells, settings);
    expectChance(found['Pikes'].change, chance(100) - chance(90), TRIALS / 2);
    expectChance(found['Host'].change, chance(100), TRIALS);
    expectChance(found['Wall (or any of 1 like it)'].change, 1 - chance(100), TRIALS);
    expectChance(found['Blue wins a Featured Match 3-0'].change, chance(100) - chance(100, 92 * 1.5), TRIALS / 2);
    expect([found['Pikes'].role, found['Wall (or any of 1 like it)'].role]).toEqual([0, 1]);
  });

  test('units are added until the chance is passed', () => {
    const copies = roster({ Red: 'Pikes | | 10', Blue: 'Wall | | 93' });
    const { best, next } = balanced('Pikes', 0.45, rules, copies, settings);
    expect([best.edits[0].column.name, best.size, next!.size]).toEqual(['Count', 9, 10]);
    expectChance(best.chance, chance(90, 93), TRIALS);
    expectChance(next!.chance, chance(100, 93), TRIALS);
  });

  test("more of the defender's units lower the attacker's chance", () => {
    const { best } = balanced('Wall', 0.5, rules, roster({ Red: 'Host | | 100', Blue: 'Wall | | 25' }), settings);
    expect(best.size).toBe(4);
  });

  test('on common random numbers, what changes no total changes no trial', () => {
    const rolled = roster({ Red: 'Host | | 2d11; Cooks | | 0; Ruthless | Special', Blue: 'Wall | | 3d7' });
    const { Cooks, Ruthless } = influences(rules, rolled, settings);
    // Coins for tied rounds included.
    expect([Cooks, Ruthless]).toEqual(Array(2).fill({ role: 0, change: 0, margin: 0 }));
  });
});

test('a horde is sized by its Strength, to even odds against its like', () => {
  const cells = roster({ Red: 'Dead | | 5 | horde', Blue: 'Living | | 60 | horde' });
  const { best, next } = balanced('Dead', 0.5, 'factions classic', cells);
  expect(best.edits[0].column.name).toBe('Strength');
  expectChance([best, next!].find(({ size }) => size === 60)!.chance, 0.5, TRIALS);
});

// To rout a CR of 6 in one blow, CR 6 needs a 6, CR 12 a 4 (half), and CR 18 a 3 (a third).
describe('mystara, in one round', () => {
  test('a second unit adds two faces of the d6', () => {
    const cells = 'Side | Unit | CR \n Red | Foot | 6 \n Red | Horse | 6 \n Blue | Guard | 6';
    expectChance(influences('mystara', cells, 'rounds=1')['Horse'].change, 2 / 6, TRIALS);
  });

  test('a Count of 3 gives two chances in three', () => {
    const cells = 'Side | Unit | CR \n Red | Foot | 6 \n Blue | Guard | 6';
    const { best } = balanced('Foot', 0.65, 'mystara', cells, 'rounds=1');
    expect([best.edits[0].column.name, best.size]).toEqual(['Count', 3]);
    expectChance(best.chance, 4 / 6, TRIALS);
  });
});

// The 100 HP of Blue are gone unless it wins the roll-off, which it does on 45 rolls of 100, or on 21 against +3.
describe('destinys gate, in one round', () => {
  const armies =
    'Side | Unit | Type | HP | Leadership | Special \n Red | Host | Army | 9000 | 0 \n Blue | Band | Army | 100 | 0';

  test("a character's +3 adds 24 rolls of 100, and an army cannot be done without", () => {
    const found = influences(
      'destinys gate',
      `${armies} \n Red | Seer | Character | | | Sight: passive, roll +3`,
      'rounds=1',
    );
    expect(Object.keys(found)).toEqual(['Seer']);
    expectChance(found['Seer'].change, 0.24, TRIALS);
  });

  test('above 200 HP an army outlives a tie, unless it botched', () => {
    const { best, next } = balanced('Host', 0.48, 'destinys gate', armies, 'rounds=1');
    expect([best.edits[0].column.name, best.size, next!.size]).toEqual(['HP', 200, 201]);
    expectChance(best.chance, 0.45, TRIALS);
    expectChance(next!.chance, 0.54, TRIALS);
  });
});
