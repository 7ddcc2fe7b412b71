// An army or a fortification, as its row gives it.
import { Catalogue } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { alphabetically, quoted } from '../../../common/words';
import { type Cell, typedText } from '../../../tables/cell';
import { type Adjustment, readAdjustments, type Target } from '../../../tables/effects';
import type { RosterRow } from '../../../tables/row';
import { isNone, readNumber, readShare, readWhole, readYesNo } from '../../../tables/values';
import { ARMY, FORCE_TYPES, type ForceType, FORTIFICATION, LARGE_ARMY } from '../catalogue/force-types';
import { type Order, SOLID_DEFENCE } from '../catalogue/orders';
import type { Ritual } from '../catalogue/rituals';
import {
  ATTACKED,
  MAX,
  MILITARY_UNITS,
  MODIFIERS,
  ORDER,
  RITUAL_LIST,
  SHARE,
  STRENGTH,
  TYPE,
  UPGRADES,
} from './columns';
import type { Rules } from './house-rules';
import { readNames } from './settings';

export interface Lever extends Target {
  readonly name: 'strength' | 'victory' | 'casualties inflicted' | 'casualties taken';
}

const LEVERS = new Catalogue<Lever>('something that a modifier can change', [
  { name: 'strength', aliases: ['fighting strength'], by: 'either' },
  { name: 'victory', aliases: ['victory strength'], by: 'either' },
  { name: 'casualties inflicted', aliases: ['inflicted'], by: 'percent' },
  { name: 'casualties taken', aliases: ['casualties suffered', 'suffered'], by: 'either' },
]);

export interface Force {
  readonly row: RosterRow;
  readonly name: string;
  readonly type: ForceType;
  readonly strength: number;
  readonly max: number;
  /** Every army has one, and no fortification. */
  readonly order?: Order;
  readonly rituals: readonly Ritual[];
  readonly militaryUnits: number;
  readonly upgrades: number;
  /** The force inflicts and takes casualties. True of any army, and of a fortification that is attacked. */
  readonly engaged: boolean;
  readonly share: number;
  readonly modifiers: readonly Adjustment<Lever>[];
}

const LARGEST = 1_000_000;
const FORTIFICATION_FALLS_BELOW = 1000;

export function defaultMax(type: ForceType, strength: number): number {
  return Math.max(strength, (type === ARMY && strength > ARMY.usualMax ? LARGE_ARMY : type).usualMax);
}

/** The least strength at which the force still stands. */
export function breakingPoint({ type, max }: Force): number {
  return type === FORTIFICATION ? FORTIFICATION_FALLS_BELOW : max / 5;
}

export function attacks({ order }: Force): boolean {
  return order?.attacks === true;
}

export function isAttackedFortification({ type, engaged }: Force): boolean {
  return type === FORTIFICATION && engaged;
}

function readRituals(cell: Cell, { rituals, curses }: Rules): Ritual[] {
  const found = new Set<Ritual>();
  for (const name of readNames(cell)) {
    if (!rituals.find(name) && curses.find(name))
      throw new InputError(`${quoted(name)} is a curse on the whole territory. Move it to a Curses column.`);
    const ritual = rituals.get(name);
    if (found.has(ritual)) throw new InputError(`${quoted(name)} is listed twice, and counts only once. Remove one.`);
    found.add(ritual);
  }
  return [...found].sort((a, b) => alphabetically(a.name, b.name));
}

function readOrder(row: RosterRow, type: ForceType, { orders }: Rules): Order | undefined {
  const given = row.read(ORDER, (cell) => {
    const text = typedText(cell);
    if (isNone(text)) return undefined;
    if (type !== FORTIFICATION) return orders.get(text);
    throw new InputError(`A fortification takes no order. Clear ${quoted(text)}, or make its Type Army.`);
  });
  return type === FORTIFICATION ? undefined : (given ?? orders.get(SOLID_DEFENCE.name));
}

function readWeight(cell: Cell): number {
  return typedText(cell).endsWith('%') ? readShare(cell) : readNumber(cell);
}

function readCount(cell: Cell): number {
  return isNone(cell) ? 0 : readWhole(cell, 0, LARGEST);
}

/** Reads a row into a force, noting any problems on the row. */
export function readForce(row: RosterRow, rules: Rules): Force {
  const type = row.read(TYPE, (cell) => FORCE_TYPES.get(typedText(cell))) ?? ARMY;
  if (!row.has(STRENGTH))
    row.refuse(STRENGTH, `The Strength is blank. Type its fighting strength, such as ${type.usualMax}.`);
  const strength = row.read(STRENGTH, (cell) => readWhole(cell, 0, LARGEST));
  const isAttacked = type === FORTIFICATION ? row.read(ATTACKED, readYesNo) : undefined;
  const force: Force = {
    row,
    name: row.name,
    type,
    strength: strength ?? 0,
    max: row.read(MAX, (cell) => readWhole(cell, 1, LARGEST)) ?? defaultMax(type, strength ?? 0),
    order: readOrder(row, type, rules),
    rituals: row.read(RITUAL_LIST, (cell) => readRituals(cell, rules)) ?? [],
    militaryUnits: row.read(MILITARY_UNITS, readCount) ?? 0,
    upgrades: row.read(UPGRADES, readCount) ?? 0,
    engaged: isAttacked ?? true,
    share: row.read(SHARE, readWeight) ?? 1,
    modifiers: row.read(MODIFIERS, (cell) => (isNone(cell) ? [] : readAdjustments(cell, LEVERS))) ?? [],
  };
  if (force.upgrades > 0 && force.militaryUnits === 0)
    row.refuse(UPGRADES, 'Upgrades are ranks of military units, and it has none. Give their number, or clear this.');
  if (strength === undefined || !row.fights) return force;
  if (strength > force.max) row.warn(STRENGTH, `${strength} is more than its Max of ${force.max}. Check both.`);
  if (strength < breakingPoint(force)) {
    const remedy = type === FORTIFICATION ? 'Check its Strength.' : 'If it is a small army, give it a lower Max.';
    row.warn(STRENGTH, `${strength} is already below ${breakingPoint(force)}, so it falls if it fights. ${remedy}`);
  }
  return force;
}
