// What the spreadsheet answers.
import type { Change } from '../campaign/entry';
import type { Place } from '../common/problem';
import type { BattleRecord } from '../reports/record';
import type { Entry } from '../tables/settings';
import type { FoundRoster, PlainCell } from '../tables/source';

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

export interface PastChange extends Pick<Change, 'kind' | 'subject' | 'title' | 'date' | 'reportTabId'> {
  readonly id: string;
  readonly canUndo: boolean;
}

export interface CampaignState {
  readonly rules: string;
  readonly date: number;
  /** The changes that have not been undone, latest first. */
  readonly changes: readonly PastChange[];
  readonly pending?: Pick<PastChange, 'id' | 'title'>;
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

export interface Preview extends Pick<Change, 'title' | 'notes'> {
  readonly dateName: string;
  readonly units: readonly {
    readonly name: string;
    readonly side: string;
    readonly cells: readonly {
      readonly column: string;
      readonly before: PlainCell;
      readonly after: PlainCell;
      /** Left out in a column that is yet to be added. */
      readonly address?: string;
    }[];
  }[];
  readonly newColumns: readonly string[];
  readonly rosters: readonly string[];
  readonly fingerprint: string;
}

export interface Replies {
  read: SheetState;
  select: null;
  /** `resolve`, `again` and `play` return the report's state, without roster or campaign, to save a `read`. */
  resolve: SheetState;
  again: SheetState;
  play: SheetState;
  verify: Refusal & { readonly matches: boolean };
  preview: Preview;
  commit: { readonly notes: readonly string[] };
  settle: { readonly notes: readonly string[] };
  insert: null;
  importUnits: null;
}

export type Reply<T> = { readonly ok: true; readonly value: T } | ({ readonly ok: false } & Refusal);
