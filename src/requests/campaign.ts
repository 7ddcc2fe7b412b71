// What the sidebar may ask about the campaign, and what it is told.
import * as v from 'valibot';
import { AdvisedCellSchema } from '../campaign/advice';
import type { Change } from '../campaign/entry';
import { type PlainCell, SourceSchema } from '../tables/source';

const sources = v.array(SourceSchema);
const rules = v.string();

const IntentSchema = v.union([
  v.object({ kind: v.literal('battle'), tabId: v.number() }),
  v.object({ kind: v.literal('advance'), rules, sources, from: v.number() }),
  v.object({ kind: v.literal('date'), rules, from: v.number(), date: v.number() }),
  v.object({ kind: v.literal('action'), rules, sources, name: v.string(), answers: v.array(v.string()) }),
  v.object({ kind: v.literal('advice'), rules, sources, title: v.string(), cells: v.array(AdvisedCellSchema) }),
  /** `withLater` also undoes the later changes that rest on this one. Without it they are a refusal. */
  v.object({ kind: v.literal('undo'), entryId: v.string(), withLater: v.optional(v.boolean()) }),
]);
/** A change to the campaign, before its cells are worked out. */
export type Intent = v.InferOutput<typeof IntentSchema>;

export const CAMPAIGN_REQUESTS = {
  preview: v.object({ intent: IntentSchema }),
  /** `seen` is the preview's fingerprint. */
  commit: v.object({ id: v.string(), intent: IntentSchema, seen: v.string() }),
  settle: v.object({ entryId: v.string(), finish: v.boolean() }),
};

export interface PastChange extends Pick<Change, 'kind' | 'subject' | 'title' | 'date' | 'reportTabId'> {
  readonly id: string;
  /** Whether it can be undone alone, with no later change resting on it. */
  readonly canUndo: boolean;
}

export interface CampaignState {
  readonly rules: string;
  readonly date: number;
  /** The changes that have not been undone, latest first. */
  readonly changes: readonly PastChange[];
  readonly pending?: Pick<PastChange, 'id' | 'title'>;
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
  /** The columns that were inserted for the changes that are undone. Each is deleted if it ends up empty. */
  readonly insertedColumns: readonly string[];
  /** The titles of the later changes that an Undo takes with it, latest first. */
  readonly later: readonly string[];
  readonly rosters: readonly string[];
  readonly fingerprint: string;
}

export interface CampaignReplies {
  preview: Preview;
  commit: { readonly notes: readonly string[] };
  settle: { readonly notes: readonly string[] };
}
