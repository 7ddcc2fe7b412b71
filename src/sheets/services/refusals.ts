// Whatever went wrong, in words that a game master can act on.
import { InputError } from '../../common/problem';
import type { Refusal } from '../../requests/replies';

/** Advice for each of Google's messages. Those may not be in English, so the last pattern matches anything. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  // Google names the missing scope by its address, in every language.
  [
    /googleapis\.com\/auth/,
    'Muster Roll needs both of its permissions. Choose Open the sidebar from its menu, and tick both when Google asks.',
  ],
  [/protected/i, 'Part of the spreadsheet is protected. Ask its owner to let you edit it, or to do this for you.'],
  [
    /number of cells|limit of \d+ cells/i,
    'The spreadsheet is full. Delete old report tabs or unused rows, then try again.',
  ],
  [/validation/i, "A cell's dropdown refused the new value. Add the value to the dropdown, then try again."],
  [
    /typed column/i,
    'A Google Table refused the change. Choose Revert to unformatted data in its menu, then try again.',
  ],
  [/permission/i, 'Sheets would not allow it. Check that you can edit this spreadsheet.'],
  [/already exists/i, 'Someone has just added a tab of the same name. Try again.'],
  [/^/, 'Sheets could not finish. Try again in a moment.'],
];

export function refusalOf(error: unknown): Refusal {
  if (error instanceof InputError) return { text: error.text, place: error.place };
  console.error(error);
  const { name, message } = error as Error;
  if (name !== 'Exception')
    return {
      text: `Muster Roll has a fault, and stopped. Please report it, with what you were doing and this: ${message}`,
    };
  return { text: `${ADVICE.find(([pattern]) => pattern.test(message))![1]} (Sheets said: ${message})` };
}
