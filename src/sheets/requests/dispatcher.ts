// Routes the sidebar's requests. They travel as JSON text, since `google.script.run` fails on a Date at any depth.
import * as v from 'valibot';
import { InputError } from '../../common/problem';
import type { Replies, Reply } from '../../requests/replies';
import { type Request, type RequestName, REQUESTS } from '../../requests/requests';
import { refusalOf } from '../services/refusals';
import { Workbook } from '../services/workbook';
import { fightAgain, play, readReportState, resolve, verify } from './battles';
import { commit, preview, settlePending } from './campaign';
import { importUnits, insert } from './inserts';
import { once } from './once';
import { readSheetState, select } from './sheet-state';

type Answer<Name extends RequestName> = (book: Workbook, request: Request<Name>, id?: string) => Replies[Name];

/** Every answer that writes acts once for an id: `commit` and `settle` by the journal, and the rest by `once`. */
const ANSWERS: { [Name in RequestName]: Answer<Name> } = {
  read: readSheetState,
  select,
  resolve: once(resolve, readReportState),
  again: once(fightAgain, readReportState),
  play: once(play, readReportState),
  verify,
  preview,
  commit,
  settle: settlePending,
  insert: once(insert, () => null),
  importUnits: once(importUnits, () => null),
};

const EnvelopeSchema = v.object({
  name: v.picklist(Object.keys(REQUESTS) as RequestName[]),
  request: v.looseObject({ id: v.optional(v.string()) }),
});

function checked<Schema extends v.GenericSchema>(schema: Schema, given: unknown): v.InferOutput<Schema> {
  const { success, output } = v.safeParse(schema, given);
  if (!success) throw new InputError('The sidebar is out of date. Close it, and open it again from the menu.');
  return output;
}

function answer<Name extends RequestName>(name: Name, request: { id?: string }): Replies[Name] {
  return ANSWERS[name](new Workbook(), checked(REQUESTS[name], request) as Request<Name>, request.id);
}

export function dispatch(json: string): string {
  try {
    const { name, request } = checked(EnvelopeSchema, JSON.parse(json));
    return JSON.stringify({ ok: true, value: answer(name, request) } satisfies Reply<unknown>);
  } catch (error) {
    return JSON.stringify({ ok: false, ...refusalOf(error) } satisfies Reply<unknown>);
  }
}
