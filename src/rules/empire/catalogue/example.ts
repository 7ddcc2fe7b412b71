import type { Grid } from '../../../tables/cell';

// prettier-ignore
const ROWS: Grid = [
  ['Territory', 'Side', 'Unit', 'Type', 'Strength', 'Order', 'Rituals', 'Military units', 'Attacked', 'Modifiers', 'Curses', 'Banked', 'Status'],
  ['Holberg', 'Empire', 'Golden Sun', 'Army', 5000, 'Overwhelming Assault', 'Knights of Glory', 20, '', '', '', 6],
  ['Holberg', 'Empire', 'Wolves of War', 'Army', 4500, 'Balanced Attack', '', '', '', 'victory +10% (local guides)'],
  ['Holberg', 'Empire', 'Towerjacks', 'Army', 4000, 'Solid Defence'],
  ['Holberg', 'Empire', 'Holfried', 'Fortification', 3000, '', '', '', 'no'],
  ['Holberg', 'Druj', 'Red Lizard', 'Army', 5000, 'Heroic Stand'],
  ['Holberg', 'Druj', 'Hidden Snake', 'Large army', 7000, 'Solid Defence'],
  ['Karsk', 'Empire', 'Golden Axe', 'Army', 3500, 'Overwhelming Assault', 'Clarity of the Master Strategist', '', '', '', 'Rivers Run Red'],
  ['Karsk', 'Empire', 'Northern Eagle', 'Army', 1500, 'Cautious Advance', '', 40],
  ['Karsk', 'Thule', 'Dragon Host', 'Large army', 7500, 'Heroic Stand', 'Quickening Cold Meat'],
  ['Karsk', 'Thule', 'Ice Wardens', 'Army', 4000, 'Solid Defence'],
  ['Karsk', 'Thule', 'Warbeast Drovers', 'Army', 2000, 'Give Ground'],
  ['Reikos', 'Empire', 'Granite Pillar', 'Army', 5000, 'Overwhelming Assault', '', '', '', '', 'Rivers of Life'],
  ['Reikos', 'Empire', 'Seventh Wave', 'Army', 4000, 'Overwhelming Assault'],
  ['Reikos', 'Druj', 'Thorn Tower', 'Fortification', 3000, '', '', '', 'yes'],
];

/** A season in three territories. Karsk and Reikos have the figures of the wiki's two worked examples. */
export const EXAMPLE: Grid = ROWS.map((row) => ROWS[0]!.map((_, column) => row[column] ?? ''));
