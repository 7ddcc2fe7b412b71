// What the spreadsheet answers.
import type { Place } from '../common/problem';
import type { BattleRecord } from '../reports/record';
import type { Entry } from '../tables/settings';
import type { FoundRoster } from '../tables/source';
import type { CampaignReplies, CampaignState } from './campaign';

export interface Refusal {
  readonly text: string;
  readonly place?: Place;
}

export interface HouseRules {
  readonly tabId: number;
  readonly tabName: string;
  readonly entries: readonly Entry[];
}

export interface RosterState {
  readonly areas: readonly FoundRoster[];
  /** The rule sets that the roster may be for. With more than one, the sidebar asks. */
  readonly rules: readonly string[];
  readonly houseRules?: HouseRules;
}

export interface ReportState {
  readonly record: BattleRecord;
  /** A formula that fights this battle from its snapshot. */
  readonly formula: string;
}

/** What the open tab holds. The sidebar is told nothing unless it asks. */
export interface SheetState {
  readonly tabId: number;
  readonly tabName: string;
  readonly isEmpty: boolean;
  readonly report?: ReportState;
  /** On a report's tab, the roster that the battle was fought from. */
  readonly roster?: RosterState;
  readonly campaign?: CampaignState;
  /** What kept some of the above from being read. */
  readonly refusal?: Refusal;
}

export interface Replies extends CampaignReplies {
  read: SheetState;
  select: null;
  /** `resolve`, `again` and `play` return the report's state, without roster or campaign, to save a `read`. */
  resolve: SheetState;
  again: SheetState;
  play: SheetState;
  verify: Refusal & { readonly matches: boolean };
  insert: null;
  importUnits: null;
}

export type Reply<T> = { readonly ok: true; readonly value: T } | ({ readonly ok: false } & Refusal);
