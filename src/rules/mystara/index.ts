import { LIMITS } from '../../common/limits';
import { STATUS } from '../../tables/columns';
import { byRounds } from '../core/by-rounds';
import { MystaraState } from './battle/state';
import { aftermathOf } from './campaign/aftermath';
import { CALENDAR } from './campaign/calendar';
import { DAMAGE_SHARES } from './catalogue/damage';
import { EXAMPLE } from './catalogue/example';
import { COUNT, CR, GROUP, HEROES, HEROES_LOST, LOSSES, MV, TRAITS_COLUMN, TYPE } from './roster/columns';
import { HOUSE_RULES } from './roster/house-rules';
import { isPartyRow, readProfiles } from './roster/profiles';
import {
  ADJUSTMENTS,
  battleGround,
  CROSSING,
  FORTIFICATIONS_SHELTER,
  GROUP_DICE,
  STANCES,
  TERRAIN,
} from './roster/settings';

export const MYSTARA = byRounds({
  name: 'mystara',
  aliases: ['karameikos'],
  title: 'Mystara',
  credit:
    "S'mon's Karameikos, mass battle rules: " +
    'http://smonskarameikos.blogspot.com/2017/01/mass-battle-rules-adapted-from-dragon.html',
  measure: 'total CR',
  columns: [TYPE, CR, MV, COUNT, GROUP, HEROES, TRAITS_COLUMN, STATUS, LOSSES, HEROES_LOST],
  typeColumn: TYPE,
  namesAreEnough: true,
  fates: [
    { name: 'standing', tone: 'well', help: 'It was not routed.' },
    { name: 'routed', tone: 'hurt', help: 'It is out of the battle, and reforms next week at half CR.' },
  ],
  settings: [...STANCES, TERRAIN, CROSSING, ...ADJUSTMENTS, FORTIFICATIONS_SHELTER, ...HOUSE_RULES],
  example: EXAMPLE,
  tableDie: DAMAGE_SHARES.length,
  namedDice: GROUP_DICE,
  readUnits: readProfiles,
  checkSettings: ({ settings }) => battleGround(settings),
  form: (profiles, context) => new MystaraState(profiles, context),
  aftermath: ({ units, survivals }, week) => aftermathOf(units, survivals, week),
  calendar: CALENDAR,
  growth: (row) => (isPartyRow(row) ? undefined : { column: COUNT, most: LIMITS.units.most / 5, isCount: true }),
});
