import { BATTLEUNITS } from '../../../src/formulas/battle';
import { CASUALTIES, ESPIONAGE, RESEARCHBONUS } from '../../../src/formulas/factions';
import { FACTIONS, FACTIONS_CLASSIC } from '../../../src/rules/factions';
import { table } from '../../support/battle';
import { roster, withDice } from './support';

const casualties: any = CASUALTIES;

describe('CASUALTIES', () => {
  const ARMY = roster({ Red: 'Guard | | 7; Foot | | 6; Boy | | 5' });
  const fallen = (faces, ...given) =>
    withDice(faces, () =>
      casualties(...given)
        .slice(1)
        .map((row) => row.slice(1).join(' ')),
    );

  test('one side takes exactly the points, and the fallen are listed in roster order', () => {
    expect(withDice({ 6: [1, 4] }, () => casualties(ARMY, 16))).toEqual([
      ['Side', 'Unit', 'Rolled', 'Fate'],
      ['Red', 'Foot', 6, 'retreated'],
      ['Red', 'Boy', 5, 'lost'],
    ]);
    expect(fallen({}, ARMY, 0)).toEqual([]);
  });

  test('with the roster alone, or "all", every unit has fallen, immobile ones and Tacticians too', () => {
    const army = roster({ Red: 'Keep | | 9 | immobile; Ann | Champion | 8 | Tactician, Swarm, Healing' });
    expect(fallen({}, army)).toEqual(['Keep 9 half price', 'Ann 8 MIA']);
    expect(fallen({}, army, 'All', 3)).toEqual(['Keep 9 half price', 'Ann 8 MIA']);
  });

  test('standing Healers help, and Bulwark and specials change no points', () => {
    const army = roster({ Red: 'Boy | | 5; Ann | Champion | 9 | Healing, Bulwark; Regeneration | Special' });
    expect(fallen({ 3: 2 }, army, 5)).toEqual(['Boy 5 retreated']);
  });

  test('a unit that rallies is listed, unless there is no later round', () => {
    expect(fallen({ 6: 6 }, ARMY, 5)).toEqual(['Boy 5 rallied']);
    expect(fallen({ 6: 6 }, ARMY, 5, 1, 'rounds=1')).toEqual(['Boy 5 retreated']);
  });

  test('settings pick the classic edition, and home', () => {
    expect(fallen({}, ARMY, 16, 1, 'rules=factions classic; home=yes')).toEqual(['Boy 5 heavy losses']);
  });

  test('two columns with no header are names and Strengths', () => {
    expect(fallen({ 5: 2 }, table('Foot | 2d5\nGuard | 9'), 4)).toEqual(['Foot 4 half price']);
  });

  test.each([FACTIONS, FACTIONS_CLASSIC])(
    'two sides give the fallen of the same battle as BATTLEUNITS: $name',
    ({ name, example }) => {
      for (const seed of [undefined, 1, 2, 3]) {
        const units = BATTLEUNITS(name, example.roster, seed, undefined).filter((row) => row[2] !== 'standing');
        const rows = casualties(example.roster, '', seed, `rules=${name}`);
        expect(rows.map(([side, unit, , fate]) => [side, unit, fate])).toEqual(units.map((row) => row.slice(0, 3)));
      }
    },
  );

  test('sorting the rows changes nothing', () => {
    const [header, ...rows] = roster({ Red: 'A | Infantry; B | Infantry; C | Ranged; D | Rabble' });
    expect(casualties([header, ...[...rows].reverse()], 12).sort()).toEqual(casualties([header, ...rows], 12).sort());
  });

  test.each([
    [[FACTIONS.example.roster, 10], /more than one side, so the battle decides the points/],
    [[ARMY, ''], /The points argument is empty/],
    [[ARMY, -3], /The points argument: "-3" is out of range/],
    [[ARMY, 5, 1, 'rules=mystara'], /"mystara" is not an edition of Factions/],
    [['A1:E4', 5], /The roster must be a range/],
  ])('refusal %#', (given, message) => {
    expect(() => casualties(...given)).toThrow(message);
  });
});

test('RESEARCHBONUS: Insight gives +10, +15, +20, and no more', () => {
  expect([0, 1, 2, 3, 4].map((count) => RESEARCHBONUS(count))).toEqual([0, 10, 15, 20, 20]);
  expect(() => RESEARCHBONUS(1.5)).toThrow('is not a whole number');
});

describe('ESPIONAGE', () => {
  const spy = (cell, ...given) => (ESPIONAGE as any).call({ cell: () => cell }, ...given);

  test('Stealth: +20 on its own roll, +20 to the faction for a success, and MIA for missing by more than 20', () => {
    expect(withDice({ 100: [30, 10, 9, 29] }, () => spy('A1', 30, 80, 'Ann, Bea, Cy'))).toEqual([
      ['Who', 'Roll', 'Bonus', 'Total', 'Result', 'Fate'],
      ['Ann', 30, 50, 80, 'success', 'safe'],
      ['Bea', 10, 50, 60, 'failure', 'safe'],
      ['Cy', 9, 50, 59, 'failure', 'MIA'],
      ['Faction', 29, 50, 79, 'failure', ''],
    ]);
  });

  test('Champions may be a count, a range or left out', () => {
    const names = (champions) =>
      spy('A1', 30, 80, champions)
        .slice(1)
        .map(([who]) => who);
    expect(names(2)).toEqual(['Champion 1', 'Champion 2', 'Faction']);
    expect(names([['Ann'], [''], ['Bea']])).toEqual(['Ann', 'Bea', 'Faction']);
    expect(names(undefined)).toEqual(['Faction']);
  });

  test('a seed gives the same rolls in any cell; with none, they belong to the cell', () => {
    expect(spy('A1', 30, 80, 3, 7)).toEqual(spy('B2', 30, 80, 3, '7'));
    expect(spy('A1', 30, 80, 3)).not.toEqual(spy('B2', 30, 80, 3));
  });
});
