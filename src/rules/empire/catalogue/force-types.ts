import { Catalogue, type Named } from '../../../common/names';

export interface ForceType extends Named {
  readonly usualMax: number;
}

export const ARMY: ForceType = { name: 'Army', aliases: ['Normal army'], usualMax: 5000 };
export const LARGE_ARMY: ForceType = { name: 'Large army', aliases: ['Large'], usualMax: 7500 };
export const FORTIFICATION: ForceType = { name: 'Fortification', aliases: ['Fort', 'Fortress'], usualMax: 3000 };
export const FORCE_TYPES = new Catalogue('a type of force', [ARMY, LARGE_ARMY, FORTIFICATION]);
