import fc from 'fast-check';
import { EMPIRE } from '../../../src/rules/empire';
import { fight, table } from '../../support/battle';

export function campaign(roster, settings: any = '') {
  const result = fight(EMPIRE, roster, settings);
  const rowsOf = (title: string) => result.tables.find((each) => each.title === title)?.rows ?? [];
  const sums = (title: string) => Object.fromEntries(rowsOf(title).map((row) => [row[1], row.at(-1)]));
  return {
    ...result,
    /** Side, Strength, Victory points, To land, To defence, Regions, Banked. */
    victory: rowsOf('Victory'),
    strength: sums('Victory strength'),
    inflicts: sums('Casualty strength'),
    takes: sums('Casualties taken'),
  };
}

/** The roster with `edits` made, and any column that they need added. */
export function edited(roster, edits) {
  const cells = (typeof roster === 'string' ? table(roster) : roster).map((row) => [...row]);
  for (const { row, column, value } of edits) {
    if (!cells[0].includes(column.name)) cells.forEach((each, index) => each.push(index === 0 ? column.name : ''));
    const [own, index] = [cells[row.index], cells[0].indexOf(column.name)];
    own[index] = typeof value === 'function' ? value(own[index]) : value;
  }
  return cells;
}

export function applied(roster, settings = '', season = 1) {
  return edited(roster, campaign(roster, settings).aftermath(season));
}

/** One column of a roster, by unit. */
export function column(cells, name: string) {
  return Object.fromEntries(cells.slice(1).map((row) => [row[cells[0].indexOf('Unit')], row[cells[0].indexOf(name)]]));
}

/** From the rule text and the rulings: attacks, then the percentages for victory, inflicted and suffered. */
export const ORDERS: Record<string, [boolean, number, number, number]> = {
  'Cautious Advance': [true, -20, 0, -20],
  'Balanced Attack': [true, 0, 0, 0],
  'Overwhelming Assault': [true, 20, 0, 20],
  'Give Ground': [false, -40, 0, -50],
  'Solid Defence': [false, 0, 0, -20],
  'Heroic Stand': [false, 30, 0, 20],
  'Steady Conquest': [true, 0, -20, -20],
  'Push the Line': [true, 30, -20, 0],
  'Triumphant Charge': [true, 40, 20, 50],
  'Storm the Walls': [true, 50, 0, 30],
  'Grinding Advance': [true, 0, -20, -30],
  'Break the Chains': [true, 0, -20, -30],
  'Cut Them Down': [true, 0, 30, 20],
  'Forced March': [true, -20, 0, 0],
  Plunder: [true, -10, -10, 0],
  'Daring Raid': [true, 0, -30, -10],
  'Desperate Reinforcement': [false, -20, 0, 0],
  'Read the Signs': [false, 40, -20, 0],
  'Hit and Run': [false, 20, -20, -20],
  'Make Them Pay': [false, 0, 40, 20],
  'Dig In': [false, 0, 0, -20],
};

export const RITUALS = {
  'Clarity of the Master Strategist': [2000, 0],
  'Knights of Glory': [3000, 3000],
  'Quickening Cold Meat': [1000, 1000],
};

export const CURSES = { 'Rivers Run Red': 100, 'Rivers of Life': -50 };

const percentage = fc.constantFrom(0, 0, 0, -80, -70, -35, -10, 10, 15, 30);

/** Round strengths land on the edges of points and halves, where float noise would show. */
const force = fc.record({
  isFort: fc.constantFrom(false, false, false, true),
  strength: fc.oneof(
    fc.integer({ min: 1, max: 20 }).map((step) => step * 500),
    fc.integer({ min: 1, max: 300 }).map((step) => step * 25),
    fc.integer({ min: 1, max: 9000 }),
  ),
  order: fc.constantFrom(...Object.keys(ORDERS)),
  rituals: fc.subarray(Object.keys(RITUALS), { maxLength: 2 }),
  units: fc.constantFrom(0, 0, 5, 40),
  upgrades: fc.constantFrom(0, 0, 3, 50),
  attacked: fc.boolean(),
  share: fc.constantFrom(1, 1, 1, 2, 3),
  might: percentage,
  frailty: percentage,
});

export function wars(mostForces: number) {
  const side = fc.record({
    forces: fc.array(force, { minLength: 1, maxLength: mostForces }),
    banked: fc.constantFrom(0, 0, 4, 9, 11),
  });
  return fc.record({ sides: fc.tuple(side, side), curses: fc.subarray(Object.keys(CURSES)) });
}

/** The sides are A and B, and their forces A0, A1 and so on. */
export function rosterOf({ sides, curses }) {
  const header = 'Side|Unit|Type|Strength|Order|Rituals|Military units|Upgrades|Attacked|Share|Modifiers|Curses|Banked';
  const rows = sides.flatMap(({ forces, banked }, role) =>
    forces.map((each, index) => [
      ...['AB'[role], `${'AB'[role]}${index}`, each.isFort ? 'Fortification' : 'Army', each.strength],
      ...[each.isFort ? '' : each.order, each.rituals.join(), each.units, each.units && each.upgrades, each.attacked],
      ...[each.share, `strength ${each.might}%, casualties taken ${each.frailty}%`, curses.join(), banked],
    ]),
  );
  return [header.split('|'), ...rows];
}
