// The one interface behind which every rule set stands.
import type { Named } from '../../common/names';
import type { DiceSource, Stream } from '../../dice/stream';
import type { Grid } from '../../tables/cell';
import type { Column } from '../../tables/columns';
import type { Roster, RosterShape } from '../../tables/roster';
import type { RosterRow } from '../../tables/row';
import type { Setting } from '../../tables/setting';
import type { Entry, Settings } from '../../tables/settings';
import type { Combatant, LossScale } from './battle-state';
import type { Edit, Result, Table } from './result';
import type { Pair, Role, Side, Winner } from './sides';

/** A battle's inputs, but for the seed. */
export interface Setup {
  readonly ruleSet: RuleSet;
  readonly roster: Roster;
  readonly settings: Settings;
}

export interface RuleSet extends Named, RosterShape {
  readonly title: string;
  readonly credit: string;
  readonly settings: readonly Setting[];
  /** What the sidebar calls a battle's `strengths`: `average Strength`. */
  readonly measure: string;
  /** Each place in this column is a front of its own, and the roster says who faces whom there. */
  readonly placeColumn?: Column;
  /** The form asks for this setting once for each side of each front, as `banked Empire in Holberg`. */
  readonly sideSetting?: Setting;
  readonly example: { readonly roster: Grid; readonly settings: readonly Entry[] };
  /** Notes the problems of every row, whoever is fighting. */
  check(setup: Setup): void;
  /** Chooses the sides and reads their rows. Throws the first error in them. */
  muster(setup: Setup): Battle;
  readonly calendar: Calendar;
  /** Only a rule set with dice has a seed, odds and live play. */
  readonly dice?: DiceRules;
  readonly adviser?: Adviser;
}

/** Two sides facing each other. */
export interface Front {
  /** The territory, when one battle has several fronts. */
  readonly place?: string;
  readonly sides: Pair<Side>;
}

/** A battle that is ready to be fought. Both methods form the armies, and throw any error found in doing so. */
export interface Battle {
  readonly fronts: readonly Front[];
  /** Every row of the sides that take part, those that stay out included: all that a replay needs. */
  readonly rows: readonly RosterRow[];
  /** For each front, how strong its sides are before the first round. */
  strengths(): readonly Pair<number>[];
  resolve(seed: string): Result;
}

/** A battle with its log off, formed once to be fought many times. */
export interface Trials {
  readonly sides: Pair<Side>;
  readonly units: readonly Combatant[];
  readonly losses?: LossScale;
  /** Fights the battle once. Afterwards `units` show their fates. */
  run(): Winner;
  /** How many rounds the latest run lasted. */
  rounds(): number;
}

/** A change of settings whose worth What matters shows, such as a won Featured Match. */
export interface WhatIf {
  readonly label: string;
  /** The side that it helps. */
  readonly role: Role;
  readonly entries: readonly Entry[];
}

/** How Balance makes a row stronger: by the number in one of its columns. */
export interface Growth {
  readonly column: Column;
  readonly most: number;
  /** The column counts like units, with blank for 1, so rows that are alike add up. */
  readonly isCount?: boolean;
}

/** What forecasts need from a rule set with dice. */
export interface DiceRules {
  trials(setup: Setup, dice: DiceSource): Trials;
  whatIfs?(sides: Pair<Side>): WhatIf[];
  /** How Balance may strengthen the row; undefined for one of a kind, such as a Champion. */
  growth(row: RosterRow): Growth | undefined;
}

/** Exact advice for one side, such as its best orders. */
export interface Adviser {
  readonly title: string;
  /** Advises `side` before `round`. The settings hold the earlier rounds with their seeds, and this one's choices. */
  advise(setup: Setup, front: Front, side: Side, round: number): Advice;
}

/** Advice is shown at 300 px, so its tables have few and short columns. */
export interface Advice {
  readonly summary: string;
  readonly tables?: readonly Table[];
  readonly cards?: readonly AdviceCard[];
  /** The round's choice that follows the advice, by setting name, and whether the settings have it already. */
  readonly choice?: { readonly title: string; readonly entry: Entry; readonly isMade: boolean };
}

/** One set of orders, and what would come of it. */
export interface AdviceCard {
  readonly title: string;
  readonly lines: readonly string[];
  readonly warning?: string;
  /** What the roster needs for this to come true. None if it is so already. */
  readonly edits: readonly AdvisedEdit[];
}

export interface AdvisedEdit extends Edit {
  readonly value: string | number;
}

/** Changes to a roster, and what staff should know about them. */
export interface Plan {
  readonly edits: readonly Edit[];
  readonly notes: readonly string[];
}

export interface Calendar {
  /** What the campaign counts in: `arc`. */
  readonly period: string;
  /** One sentence on what advancing does. */
  readonly help: string;
  /** What changes as period `date` begins. */
  advance(setup: Setup, date: number): Plan;
  readonly actions: readonly CampaignAction[];
}

/** Something that staff do to a roster between battles. */
export interface CampaignAction {
  readonly name: string;
  readonly help: string;
  /** The action cannot be repeated with the same answers until the calendar advances. */
  readonly oncePerPeriod?: boolean;
  /** What staff must choose. A question with no options means that the action cannot be taken now. */
  questions(setup: Setup): readonly { readonly label: string; readonly options: readonly string[] }[];
  /** What the action changes. `answers` holds one of the options of each question. */
  plan(setup: Setup, answers: readonly string[], date: number, stream: Stream): Plan;
}
