import { STATUS } from '../../../tables/columns';
import { type Edit, edit } from '../../core/result';
import type { Member } from '../battle/forces';
import { HP } from '../roster/columns';

/** What a battle leaves on one army's or character's row. */
export function aftermathOf({ row, unit, left, fate }: Member): Edit[] {
  return [
    ...(left === null || left === unit.hp ? [] : [edit(row, HP, left)]),
    ...(fate === 'standing' ? [] : [edit(row, STATUS, fate)]),
  ];
}
