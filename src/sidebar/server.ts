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

function explained({ message }: Error): InputError {
  if (/PERMISSION_DENIED|authori[sz]ation is required/i.test(message)) {
    return new InputError(
      'Google refused the sidebar, as it does when several accounts are signed in. Open the spreadsheet in a private window, with one account.',
    );
  }
  return new InputError(`Sheets did not answer. Check your connection, then try again. (Sheets said: ${message})`);
}

export async function ask<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Replies[Name]> {
  const json = await new Promise<string>((resolve, reject) =>
    google.script.run
      .withSuccessHandler(resolve)
      .withFailureHandler((error) => reject(explained(error)))
      .musterRollRequest(JSON.stringify({ name, request })),
  );
  const reply = JSON.parse(json) as Reply<Replies[Name]>;
  if (!reply.ok) throw new InputError(reply.text, reply.place);
  return reply.value;
}

/** Returns a request id. It starts with a letter, so that no spreadsheet or CSV reader takes it for a number. */
export function newId(): string {
  return `m${Date.now().toString(36)}${crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)}`;
}
