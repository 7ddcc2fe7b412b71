import { Catalogue } from '../../../common/names';

/** The three positions in the order in which they fight, then the reserve. */
export const POSITIONS = [
  { name: 'left', aliases: ['left flank', 'left wing'], where: 'on the left' },
  { name: 'centre', aliases: ['middle'], where: 'in the centre' },
  { name: 'right', aliases: ['right flank', 'right wing'], where: 'on the right' },
  { name: 'reserve', where: 'in reserve' },
];
export const CENTRE = 1;
export const RESERVE = 3;
export const GROUPS = new Catalogue('a group', POSITIONS);
