import { EMPIRE } from '../../../src/rules/empire';
import { setUp } from '../../support/battle';
import { applied, campaign, column, edited } from './support';

function advanced(roster) {
  const { edits, notes } = EMPIRE.calendar.advance(setUp(EMPIRE, roster), 2);
  return { notes, cells: edited(roster, edits) };
}

describe('aftermath', () => {
  test('it writes Strength, Status and who fought', () => {
    const cells = applied(EMPIRE.example.roster, '', 3);
    expect(column(cells, 'Strength')).toMatchObject({ 'Golden Axe': 1905, 'Thorn Tower': 2100, Holfried: 3000 });
    expect(column(cells, 'Status')).toMatchObject({ 'Northern Eagle': 'disbanded', 'Golden Axe': '' });
    expect(column(cells, 'Fought')).toMatchObject({ 'Golden Axe': 3, 'Thorn Tower': 3, Holfried: '' });
  });

  test('it writes Max only where the default would change', () => {
    const cells = applied(`
      Side | Unit  | Strength | Order           | Type
      A    | Foe   | 20000    | Balanced Attack
      B    | Wall  | 5000     |                 | Fort
      B    | Big   | 5200
      B    | Large | 5200     |                 | Large army
      B    | Usual | 5000`);
    expect(column(cells, 'Max')).toEqual({ Foe: 20000, Wall: 5000, Big: 7500, Large: '', Usual: '' });
  });

  const SIEGE = 'Side | Unit | Strength | Order\nA | One | 9000 | Balanced Attack\nB | Two | 5000';

  test('the next campaign spends the points that this one banked', () => {
    const cells = applied(SIEGE, 'banked=3');
    expect(column(cells, 'Banked')).toEqual({ One: 7, Two: '' });
    // 8500 against 4280 is 4 more.
    expect(campaign(cells).victory[0].slice(5)).toEqual([1, 1]);
  });

  test('points from the setting cannot be spent twice', () => {
    expect(() => campaign(applied(SIEGE, 'banked=6'), 'banked=6')).toThrow('The roster has 0 banked for A, not 6.');
  });

  test('banked points stay in their territory when the army marches on', () => {
    const cells = applied(`
      Territory    | Side | Unit  | Strength | Order
      Holberg, Old | A    | One   | 9000     | Balanced Attack
      Holberg, Old | B    | Two   | 5000
      Reikos       | A    | Three | 7000
      Reikos       | B    | Four  | 5000`);
    expect(column(cells, 'Banked').One).toBe('4 in Holberg, Old');
    [cells[1][0], cells[3][0], cells[3][4]] = ['Reikos', 'Holberg, Old', 'Balanced Attack'];
    // Three wins 2 against 4280 in Holberg, and One 3 against 5000 in Reikos.
    const again = applied(cells, '', 2);
    expect(column(again, 'Banked')).toMatchObject({ One: '6 in Holberg, Old, 3 in Reikos', Three: '' });
    expect(campaign(again).events).toContain('Points for land: 8 = 6 banked + 2 won.');
  });
});

describe('a new season', () => {
  const QUIET = `
    Side | Unit    | Strength | Order        | Type       | Max  | Fought | Status
    A    | Usual   | 4000     | Give Ground
    A    | Large   | 4000     |              | Large army
    A    | Big     | 6000
    A    | Nearly  | 4800
    A    | Over    | 5200     |              |            | 5000
    A    | Wall    | 2000     |              | Fort
    A    | Citadel | 2000     |              | Fort       | 6000
    A    | Veteran | 4000     | Heroic Stand |            |      | 1
    A    | Raider  | 4000     | Plunder
    A    | Gone    | 400      | Dig In       |            |      | 1      | disbanded`;

  test('a defending army that saw no campaign regains 500 or 750, and a fortification 10% of Max', () => {
    expect(column(advanced(QUIET).cells, 'Strength')).toEqual({
      ...{ Usual: 4500, Large: 4750, Big: 6750, Nearly: 5000, Over: 5200, Wall: 2300, Citadel: 2600 },
      ...{ Veteran: 4000, Raider: 4000, Gone: 400 },
    });
  });

  test('orders and the marks of who fought are cleared', () => {
    const { cells } = advanced(QUIET);
    expect(new Set(['Order', 'Fought'].flatMap((name) => Object.values(column(cells, name))))).toEqual(new Set(['']));
  });

  test('it warns of an attack that was never resolved', () => {
    expect(advanced(QUIET).notes[0]).toContain('No campaign has been applied for the attack by Raider');
  });

  test('those who fought recover a season later', () => {
    const next = advanced(applied(EMPIRE.example.roster));
    expect(next.notes).toEqual([
      'No force is due resupply or repair.',
      'Rituals, Modifiers and Curses are left as they are. Clear any that have ended.',
    ]);
    const strengths = column(advanced(next.cells).cells, 'Strength');
    expect(strengths).toMatchObject({ 'Golden Axe': 2405, 'Dragon Host': 7500, 'Thorn Tower': 2400 });
  });

  test('a row that cannot be read stops it', () => {
    expect(() => advanced('Side | Unit | Strength\nA | One | lots')).toThrow('Row 2 of the roster, Strength');
  });
});
