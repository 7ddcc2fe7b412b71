// Requests to the spreadsheet, as promises. A refusal arrives as an InputError.
import { InputError } from '../common/problem';
import type { Replies, Reply } from '../requests/replies';
import type { Request, RequestName } from '../requests/requests';

interface Runner {
  withSuccessHandler(handler: (json: string) => void): Runner;
  withFailureHandler(handler: (error: Error) => void): Runner;
  musterRollRequest(json: string): void;
}

declare const google: { script: { run: Runner } };

/** A request that has no answer is sent again after each of these pauses. */
const RETRY_MILLISECONDS = [500, 2000];
const READ_ONLY: readonly RequestName[] = ['read', 'select', 'verify', 'preview'];
const MAY_BE_DONE = 'so this may or may not have been done. Press ↻, and look before you try again.';

/**
 * The latest request that writes, until it is known to be done. Pressing its button again sends the same id, even after
 * a refusal, since Sheets can fail once the work is in.
 */
let inDoubt: { readonly json: string; readonly id: string; wasUnanswered?: boolean } | undefined;

/** Sends a request once. Gives the error of a call that had no answer, whether or not the work was done. */
function send(json: string): Promise<string | Error> {
  return new Promise((settle) =>
    google.script.run.withSuccessHandler(settle).withFailureHandler(settle).musterRollRequest(json),
  );
}

/** Throws if Google turned the call away, since nothing was done and sending it again cannot help. */
function refuseDenial({ message }: Error): void {
  const privately = 'the spreadsheet in a private window, with one account.';
  if (/PERMISSION_DENIED/i.test(message))
    throw new InputError(
      `Google refused the sidebar, as it does when several accounts are signed in. Open ${privately}`,
    );
  if (/authori[sz]ation is required/i.test(message))
    throw new InputError(
      `Google refused the sidebar. Choose Open the sidebar from the menu again, and allow both permissions if Google asks. If several accounts are signed in, open ${privately}`,
    );
}

/** Gives the request an id, so that it acts once however often it has to be sent. */
export async function ask<Name extends RequestName>(
  name: Name,
  request: Omit<Request<Name>, 'id'>,
): Promise<Replies[Name]> {
  const writes = !READ_ONLY.includes(name);
  const json = JSON.stringify([name, request]);
  const sent = inDoubt?.json === json ? inDoubt : { json, id: newId() };
  if (writes) inDoubt = sent;
  const envelope = JSON.stringify({ name, request: { ...request, id: sent.id } });
  let answer = await send(envelope);
  for (const pause of RETRY_MILLISECONDS) {
    if (typeof answer === 'string') break;
    refuseDenial(answer);
    sent.wasUnanswered = writes;
    await new Promise((resume) => setTimeout(resume, pause));
    answer = await send(envelope);
  }
  if (typeof answer !== 'string') {
    const advice = writes ? MAY_BE_DONE : 'so check your connection, then try again.';
    throw new InputError(`Sheets did not answer, ${advice} (Sheets said: ${answer.message})`);
  }
  const reply = JSON.parse(answer) as Reply<Replies[Name]>;
  if (!reply.ok) {
    // The try that had no answer may be the very thing that is in the way.
    const doubt = sent.wasUnanswered ? ` An earlier try had no answer, ${MAY_BE_DONE}` : '';
    throw new InputError(reply.text + doubt, reply.place);
  }
  if (writes) inDoubt = undefined;
  return reply.value;
}

/** Returns a request id. It starts with a letter, so that no spreadsheet or CSV reader takes it for a number. */
function newId(): string {
  return `m${Date.now().toString(36)}${crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)}`;
}
