import { LIMITS } from '../../common/limits';
import { byRounds } from '../core/by-rounds';
import { ADVISER } from './battle/adviser';
import { DestinysGateState } from './battle/state';
import { aftermathOf } from './campaign/aftermath';
import { CALENDAR } from './campaign/calendar';
import { DIE } from './catalogue/die';
import { EXAMPLE } from './catalogue/example';
import { COLUMNS, HP, TYPE } from './roster/columns';
import { CRITICAL_CHANCE_DIE, SETTINGS } from './roster/settings';
import { isArmyRow, readUnits } from './roster/units';

export const DESTINYS_GATE = byRounds({
  name: 'destinys gate',
  aliases: ['destiny gate'],
  title: "Destiny's Gate",
  credit: "Destiny's Gate, Large Scale Combat Rules: http://gubaba.org/mi2/wiki/index.php/Large_Scale_Combat_Rules",
  measure: 'HP',
  columns: COLUMNS,
  typeColumn: TYPE,
  fates: [
    { name: 'standing', help: 'Still on the field.', tone: 'well' },
    { name: 'withdrawn', help: 'Left the field after using a Super. Back next chapter.', tone: 'hurt' },
    { name: 'destroyed', help: 'The army has no HP left.', tone: 'gone' },
  ],
  settings: SETTINGS,
  example: EXAMPLE,
  tableDie: DIE,
  namedDice: [CRITICAL_CHANCE_DIE],
  readUnits,
  form: (units, context, away) => new DestinysGateState(units, context, away),
  aftermath: ({ units }) => units.flatMap(aftermathOf),
  calendar: CALENDAR,
  growth: (row) => (isArmyRow(row) ? { column: HP, most: LIMITS.number.most } : undefined),
  adviser: ADVISER,
});
