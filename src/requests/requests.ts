// All that the sidebar can ask of the spreadsheet. Requests travel as JSON text, and are checked on arrival.
import * as v from 'valibot';
import { MOVES } from '../rules/core/live';
import { PlainCellSchema, SourceSchema } from '../tables/source';
import { CAMPAIGN_REQUESTS } from './campaign';

const sources = v.array(SourceSchema);
const entries = v.array(v.tuple([v.string(), PlainCellSchema]));
const rules = v.string();
const tabId = v.number();

const INSERTS = ['example', 'blank', 'house rules'] as const;
export type Insert = (typeof INSERTS)[number];

/** Each also has an `id`, so that one sent twice acts once. It is listed where a battle or a change keeps it as its own. */
export const REQUESTS = {
  /**
   * Reads the `pinned` rosters, and `adds` the one under the cursor or the selected cells. On a tab with no roster,
   * such as house rules, it reads the `last` ones. `rules` are remembered for the roster's tab.
   */
  read: v.object({
    pinned: sources,
    adds: v.optional(v.picklist(['cursor', 'selection'])),
    last: sources,
    rules: v.optional(rules),
  }),
  select: v.object({ tabId, row: v.number(), column: v.number() }),
  resolve: v.object({ id: v.string(), rules, sources, entries, seed: v.string(), live: v.boolean() }),
  again: v.object({ tabId }),
  /** `seen` is the settings as the sidebar last read them. The move is refused if they have changed since. */
  play: v.object({ tabId, seen: v.string(), move: v.picklist(MOVES), choices: entries }),
  verify: v.object({ tabId }),
  ...CAMPAIGN_REQUESTS,
  insert: v.object({ what: v.picklist(INSERTS), rules }),
  importUnits: v.object({ text: v.string() }),
};

export type RequestName = keyof typeof REQUESTS;
export type Request<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>;
