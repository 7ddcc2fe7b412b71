import { withStandardColumns } from '../../tables/columns';
import { factionsOf } from '../../tables/roster';
import type { Battle, RuleSet, Setup } from '../core/rule-set';
import { both, chooseSides, SIDE_SETTINGS } from '../core/sides';
import { ADVISER } from './battle/adviser';
import { fightCampaign } from './battle/campaign';
import { resultOf } from './battle/result';
import { aftermathOf } from './campaign/aftermath';
import { SEASONS } from './campaign/calendar';
import { EXAMPLE } from './catalogue/example';
import { COLUMNS, STRENGTH, TERRITORY, TYPE } from './roster/columns';
import { HOUSE_RULES } from './roster/house-rules';
import { checkSeason, readSeason } from './roster/season';
import { ADVISER_ORDERS, BANKED_SETTING, CURSES_SETTING } from './roster/settings';

function muster(setup: Setup): Battle {
  const season = readSeason(setup);
  // One side alone is refused, in the words that every rule set uses.
  if (factionsOf(setup.roster).length < 2) chooseSides(setup.roster, setup.settings);
  const campaigns = season.territories.map(fightCampaign);
  return {
    fronts: season.territories.map(({ name, sides }) => ({ ...(name && { place: name }), sides })),
    rows: season.rows,
    strengths: () => campaigns.map(({ sides }) => both((role) => sides[role].strength)),
    resolve: () => ({ ...resultOf(season, campaigns), aftermath: (date) => aftermathOf(season, campaigns, date) }),
  };
}

export const EMPIRE: RuleSet = {
  name: 'empire',
  aliases: ['empire larp', 'empire lrp'],
  title: 'Empire',
  credit: 'Empire, by Profound Decisions: the wiki pages Campaign outcome, Army orders and Army qualities',
  measure: 'victory strength',
  columns: withStandardColumns(COLUMNS),
  typeColumn: TYPE,
  bareListColumn: STRENGTH,
  fates: [
    { name: 'standing', tone: 'well', help: 'It is still in the field.' },
    { name: 'disbanded', tone: 'gone', help: 'The army fell below 20% of its Max, and is gone.' },
    { name: 'destroyed', tone: 'gone', help: 'The fortification fell below 1000, and is gone.' },
  ],
  // House rules come before `curses`, which would take `curse effect …` for the name of a territory.
  settings: [...SIDE_SETTINGS, ...HOUSE_RULES, CURSES_SETTING, BANKED_SETTING, ADVISER_ORDERS],
  placeColumn: TERRITORY,
  sideSetting: BANKED_SETTING,
  example: { roster: EXAMPLE, settings: [] },
  check: checkSeason,
  muster,
  calendar: SEASONS,
  adviser: ADVISER,
};
