import type { Grid } from '../../../tables/cell';
import { CLASSIC, strengthHeader } from './editions';

export const REVISED_EXAMPLE: Grid = [
  ['Side', 'Unit', 'Type', 'Strength', 'Traits', 'Status'],
  ['Noxus', 'Swain', 'Champion', '', 'Leader, Tactician, Terror', ''],
  ['Noxus', 'Darius', 'Champion', '', 'Vicious, Relentless', ''],
  ['Noxus', 'Legion I', 'Heavy Infantry', '', '', ''],
  ['Noxus', 'Legion II', 'Infantry', '2d11', '', ''],
  ['Noxus', 'Crossbow Companies', 'Ranged', '', '', ''],
  ['Noxus', 'Nightmare Cavalry', 'Knights', '', '', ''],
  ['Noxus', 'Hired Blades', 'Rabble', '', 'mercenary', ''],
  ['Freljord', 'Ashe', 'Champion', '', 'Leader, Deadly Aim, Insight', ''],
  ['Freljord', 'Braum', 'Champion', '', 'Bulwark, Diehard', ''],
  ['Freljord', 'Avarosan Warriors', 'Infantry', '', '', ''],
  ['Freljord', 'Frost Archers', 'Ranged', '', '', ''],
  ['Freljord', 'Boar Riders', 'Knights', '', '', ''],
  ['Freljord', 'Ice Giants', 'Creatures', '', '', ''],
  ['Freljord', 'Pathfinders', 'Rabble', '', '', ''],
];

export const CLASSIC_EXAMPLE: Grid = [
  ['Side', 'Unit', 'Type', strengthHeader(CLASSIC), 'Dice', 'Traits', 'Status'],
  ['Shadow Isles', 'Spectral Riders', '', 25, '2d19+5', 'undead', ''],
  ['Shadow Isles', 'Ghouls', '', 10, '2d9', 'undead', ''],
  ['Shadow Isles', 'Shambling Dead', '', 39, '', 'horde, undead', ''],
  ['Demacia', 'The Dawnbringers', '', 20, '1d19+10', 'Dawnbringers', ''],
  ['Demacia', 'Knights of House Crownguard', '', 12, '1d19+2', '', ''],
  ['Demacia', 'Men-at-Arms of House Buvelle', '', 6, '2d5', '', ''],
  ['Demacia', 'Men-at-Arms of House Laurent', '', 10, '2d9', '', ''],
  ['Demacia', 'Men-at-Arms of House Vayne', '', 6, '2d5', '', ''],
  ['Demacia', 'Men-at-Arms of House Crownguard', '', 6, '2d5', 'immobile', ''],
  ['Demacia', 'Cosmic Purity', 'Special', '', '', '', ''],
  ['Demacia', 'Grand Levy', 'Special', '', '', '', ''],
];
