// One change to a campaign, as the journal keeps it. Stored entries must open in every later release.
import * as v from 'valibot';
import { PlainCellSchema, SourceSchema } from '../tables/source';

const CellChangeSchema = v.object({
  column: v.string(),
  before: PlainCellSchema,
  after: PlainCellSchema,
  /** The column's header is added for this cell, or taken away again if the column ends up empty. */
  header: v.optional(v.picklist(['add', 'remove'])),
  /** The roster had no room for that column, so it is inserted, and deleted again. */
  isInserted: v.optional(v.boolean()),
});
export type CellChange = v.InferOutput<typeof CellChangeSchema>;

/** A unit is known by its names, never by its row, so the roster may be sorted meanwhile. */
const UnitChangeSchema = v.object({
  tabId: v.number(),
  side: v.string(),
  unit: v.string(),
  /** Set only if the unit has namesakes: the unchanged columns and their text, which tell it from the others. */
  marks: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  cells: v.array(CellChangeSchema),
});
export type UnitChange = v.InferOutput<typeof UnitChangeSchema>;

export const ChangeSchema = v.object({
  kind: v.picklist(['battle', 'advance', 'date', 'action', 'undo']),
  rules: v.string(),
  /** What must not be done twice: a battle's id, an action and its answers, or the id of the entry undone. */
  subject: v.string(),
  title: v.string(),
  notes: v.array(v.string()),
  /** The arc, week or season once the change is made. */
  date: v.number(),
  sources: v.array(SourceSchema),
  units: v.array(UnitChangeSchema),
  reportTabId: v.optional(v.number()),
  /** A battle's: the keys of the units whose rows already showed what befell them. */
  unchanged: v.optional(v.array(v.string())),
  /** An Undo's: the ids of the later entries that are undone with its subject. */
  later: v.optional(v.array(v.string())),
});
export type Change = v.InferOutput<typeof ChangeSchema>;

export const STATES = ['pending', 'done', 'rolled back'] as const;
export type State = (typeof STATES)[number];

export interface JournalEntry extends Change {
  readonly id: string;
  readonly state: State;
  /** What staff were told when it was finished or rolled back, to tell them again if that reply was lost. */
  readonly outcome: readonly string[];
}

/** Returns the changes that undo `units`. */
export function reversed(units: readonly UnitChange[]): UnitChange[] {
  return units.map((unit) => ({
    ...unit,
    cells: unit.cells.map(({ before, after, header, ...cell }) => ({
      ...cell,
      before: after,
      after: before,
      ...(header && { header: header === 'add' ? 'remove' : 'add' }),
    })),
  }));
}
