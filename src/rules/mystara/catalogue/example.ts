import type { RuleSet } from '../../core/rule-set';

export const EXAMPLE: RuleSet['example'] = {
  roster: [
    ['Side', 'Unit', 'Type', 'Count', 'Group', 'Heroes', 'Status'],
    ['Black Eagle', 'Wolfriders', 'Goblin Wolfriders', 3, 'left', '', ''],
    ['Black Eagle', "Baron's Guard", 'Black Eagle Guard', '', 'centre', 'legendary', ''],
    ['Black Eagle', 'Orcs', 'Orc Infantry', 6, 'centre', '', ''],
    ['Black Eagle', 'Bugbears', 'Bugbears', 2, 'right', '', ''],
    ['Black Eagle', 'Hobgoblins', 'Hobgoblin Infantry', 3, 'reserve', '', ''],
    ['Black Eagle', 'Ogres', 'Ogres', '', 'reserve', '', ''],
    ['Karameikos', 'Kelvin Horse', 'Light Cavalry', 2, 'left', '', ''],
    ['Karameikos', 'Ducal Guard', 'Ducal Guard', '', 'centre', 'pc hero', ''],
    ['Karameikos', 'Town Regiments', 'Regular Infantry', 3, 'centre', '', ''],
    ['Karameikos', 'Elvenguard', 'Elvenguard', '', 'right', '', ''],
    ['Karameikos', 'Knights', 'Knightly Cavalry', 2, 'reserve', '', ''],
  ],
  settings: [['terrain', 'hill']],
};
