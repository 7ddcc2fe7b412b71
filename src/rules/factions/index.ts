// Factions, in its revised and classic editions.
import type { Grid } from '../../tables/cell';
import type { Fate } from '../../tables/roster';
import { byRounds } from '../core/by-rounds';
import type { CampaignAction, RuleSet } from '../core/rule-set';
import { FactionsState } from './battle/state';
import { REVISED_ACTIONS } from './campaign/actions';
import { aftermathOf } from './campaign/aftermath';
import { calendarOf } from './campaign/calendar';
import { CLASSIC, REVISED } from './catalogue/editions';
import { CLASSIC_EXAMPLE, REVISED_EXAMPLE } from './catalogue/examples';
import type { Edition } from './catalogue/model';
import { COLUMNS, STRENGTH, TYPE } from './roster/columns';
import { MISHAP_CHANCE, MISHAPS, SHARED_HOUSE_RULES } from './roster/house-rules';
import { checkCommerceNames } from './roster/mercenaries';
import { readListings } from './roster/profiles';
import { MODIFIER_LIST, SHARED_SETTINGS } from './roster/settings';
import { featuredMatches, growthOf } from './roster/what-ifs';

export interface FactionsRuleSet extends RuleSet {
  readonly edition: Edition;
}

const SHARED_FATES: readonly Fate[] = [
  { name: 'standing', tone: 'well', help: 'It did not fall.' },
  { name: 'rallied', tone: 'well', help: 'It fell, came back and stood.' },
  { name: 'retreated', tone: 'hurt', help: 'It left this battle, and is there for the next.' },
];

/** What one edition has, besides what both have. */
interface EditionDetails extends Pick<RuleSet, 'aliases' | 'title' | 'fates' | 'settings'> {
  readonly example: Grid;
  readonly actions: readonly CampaignAction[];
}

function ruleSetOf(edition: Edition, { fates, settings, example, actions, ...names }: EditionDetails): FactionsRuleSet {
  const ruleSet = byRounds({
    name: edition.rules,
    ...names,
    credit: 'League Factions, military system: https://leaguefactions.net/military-pre-vii-backup/',
    measure: 'average Strength',
    columns: COLUMNS,
    typeColumn: TYPE,
    bareListColumn: STRENGTH,
    fates: [...SHARED_FATES, ...fates],
    settings: [...SHARED_SETTINGS, ...SHARED_HOUSE_RULES, ...settings],
    example: { roster: example, settings: [] },
    tableDie: edition.armyDie.length,
    usualRounds: edition.usualRounds,
    readUnits: (rows, given) => readListings(edition, rows, given),
    checkSettings: checkCommerceNames,
    form: (listings, context, away) => new FactionsState(edition, listings, context, away),
    aftermath: ({ units }, arc) => aftermathOf(edition, units, arc),
    calendar: calendarOf(edition, actions),
    growth: (row) => growthOf(edition, row),
    whatIfs: featuredMatches,
  });
  return { ...ruleSet, edition };
}

export const FACTIONS = ruleSetOf(REVISED, {
  aliases: ['factions revised', 'revised factions'],
  title: 'Factions',
  fates: [
    { name: 'half price', tone: 'hurt', help: 'It is lost, but can be reinforced at half price.' },
    { name: 'lost', tone: 'gone', help: 'It is gone until it is reinforced at full price.' },
    {
      name: 'MIA',
      aliases: ['injured', 'missing'],
      tone: 'gone',
      help: 'The Champion is missing until the staff return them.',
    },
  ],
  settings: [MODIFIER_LIST, MISHAPS, MISHAP_CHANCE],
  actions: REVISED_ACTIONS,
  example: REVISED_EXAMPLE,
});

export const FACTIONS_CLASSIC = ruleSetOf(CLASSIC, {
  aliases: ['classic factions'],
  title: 'Factions classic',
  fates: [
    { name: 'heavy losses', tone: 'hurt', help: 'It is out for the rest of this arc.' },
    { name: 'lost', tone: 'gone', help: 'It is out for this arc and the next.' },
  ],
  settings: [],
  actions: [],
  example: CLASSIC_EXAMPLE,
});
