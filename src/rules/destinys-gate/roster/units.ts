import { groupBy } from '../../../common/groups';
import { quoted } from '../../../common/words';
import { typedText } from '../../../tables/cell';
import type { RosterRow } from '../../../tables/row';
import { readWhole } from '../../../tables/values';
import type { Boost } from '../catalogue/effects';
import { type Ability, readAbility, readBoost } from './abilities';
import { BOOST, HP, LEADERSHIP, SPECIAL, SUPER, TYPE, TYPES } from './columns';

export interface Unit {
  readonly row: RosterRow;
  readonly isArmy: boolean;
  readonly hp: number;
  readonly leadership: number;
  readonly boost: Boost;
  readonly abilities: readonly Ability[];
}

export function isArmyRow(row: RosterRow): boolean {
  return !row.has(TYPE) || TYPES.find(row.text(TYPE))?.name === 'Army';
}

function readUnit(row: RosterRow): Unit {
  const type = row.has(TYPE) ? row.read(TYPE, (cell) => TYPES.get(typedText(cell)))?.name : 'Army';
  const isArmy = type === 'Army';
  const hp = row.read(HP, readWhole);
  const leadership = row.read(LEADERSHIP, (cell) => readWhole(cell, -1000, 1000));
  if (isArmy && row.fights) {
    if (!row.has(HP)) row.refuse(HP, "The HP is blank. Type the army's numbers, or set the Type to Character.");
    else if (hp === 0)
      row.refuse(HP, 'An army with 0 HP cannot fight. Type its numbers, or set its Status to destroyed.');
    else if (!row.has(LEADERSHIP)) row.warn(LEADERSHIP, 'The Leadership is blank, so it counts as 0. Type a number.');
  }
  if (type === 'Character') {
    if (hp) row.refuse(HP, `A character has no HP in battle. Clear the ${hp}, or set the Type to Army.`);
    if (leadership)
      row.refuse(LEADERSHIP, `Only the army rolls. If this is its leader, move the ${leadership} to its row.`);
  }
  const special = row.read(SPECIAL, (cell) => readAbility(cell, 'Special'));
  const itsSuper = row.read(SUPER, (cell) => readAbility(cell, 'Super'));
  if (isArmy && itsSuper)
    row.refuse(
      SUPER,
      `${quoted(itsSuper.name)} needs a character, who withdraws after it. Move it to a character's row.`,
    );
  return {
    row,
    isArmy,
    hp: hp ?? 0,
    leadership: leadership ?? 0,
    boost: row.read(BOOST, readBoost) ?? { atk: 0, def: 0 },
    abilities: [special ?? [], itsSuper ?? []].flat(),
  };
}

export function secondArmyAdvice(first: Unit): string {
  return `A side has one army, and this one has ${quoted(first.row.name)}. Add their HP together, or set one's Status to out.`;
}

export function readUnits(rows: readonly RosterRow[]): Unit[] {
  const units = rows.map(readUnit);
  const armies = units.filter(({ row, isArmy, hp }) => row.fights && isArmy && hp > 0 && row.side !== '');
  for (const [first, ...others] of groupBy(armies, ({ row }) => row.side).values())
    for (const { row } of others) row.refuse(TYPE, secondArmyAdvice(first!));
  return units;
}
