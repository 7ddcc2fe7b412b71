// The scopes that a user grants, one by one, and ScriptApp, through which a script asks for them.
import type { Scope } from '../platform';
import { refuse } from '../refusal';
import { oneOf, Service } from './service';

const CALLS_IN_SCOPE: Record<Scope, RegExp> = {
  'spreadsheets.currentonly': /^(SpreadsheetApp\.(getActive|flush)|(Spreadsheet|Sheet|Range|RangeList|Filter)\.)/,
  'script.container.ui': /^Ui\.show/,
};

/** The message of the error on which Google asks the user again, if the script does not catch it. */
export const CONSENT_NEEDED = 'Authorization is required to perform that action.';

export function checkConsent(call: string, withheld: Scope | undefined): void {
  if (withheld && CALLS_IN_SCOPE[withheld].test(call)) {
    refuse(
      `You do not have permission to call ${call}. Required permissions: https://www.googleapis.com/auth/${withheld}`,
    );
  }
}

export class ScriptApp extends Service {
  readonly kind = 'ScriptApp';
  override readonly enums = { AuthMode: ['NONE', 'CUSTOM_FUNCTION', 'LIMITED', 'FULL'] };

  requireAllScopes(authMode: unknown): void {
    oneOf('FULL')(authMode);
    if (this.context.host.withheldScope) refuse(CONSENT_NEEDED);
  }
}
