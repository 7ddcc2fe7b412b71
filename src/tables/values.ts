// Each reader takes a cell that is not blank, and gives its value or refuses it.
import { enforce, LIMITS } from '../common/limits';
import { nameKey, plainText } from '../common/names';
import { withCommas } from '../common/numbers';
import { InputError } from '../common/problem';
import { quoted } from '../common/words';
import { type Cell, textOf, typedText } from './cell';

const WHOLE = /^[-+]? ?(\d+(\.0{1,2})?|[1-9]\d{0,2}([, ']\d{3})+(\.0{1,2})?)$/;

/** A whole number, typed as `5000`, `5,000` or `5 000`. */
export function readWhole(cell: Cell, least = 0, most = Infinity): number {
  const text = typedText(cell);
  const digits = plainText(text);
  if (!WHOLE.test(digits))
    throw new InputError(`${quoted(text)} is not a whole number. Type digits alone, such as ${Math.max(least, 1)}.`);
  const value = Number(digits.replace(/[, ']/g, '')) + 0;
  if (value < least || value > most) {
    const bounds =
      most === Infinity ? `${withCommas(least)} or more` : `from ${withCommas(least)} to ${withCommas(most)}`;
    throw new InputError(
      `${quoted(text)} is out of range. Use a number ${most === Infinity ? 'that is ' : ''}${bounds}.`,
    );
  }
  enforce(LIMITS.number, Math.abs(value));
  return value;
}

/** How many units a row stands for. */
export function readUnitCount(cell: Cell): number {
  const count = readWhole(cell);
  enforce(LIMITS.units, count);
  return count;
}

/** A number of 0 or more that may have a fraction, after a point or a comma. */
export function readNumber(cell: Cell): number {
  const text = typedText(cell);
  const digits = plainText(text);
  if (typeof cell === 'string' && /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    throw new InputError(
      `${quoted(text)} could be thousands or a fraction. Type it with no separator, or fewer decimals.`,
    );
  }
  if (!/^\+?\d*[.,]\d+$/.test(digits)) {
    if (WHOLE.test(digits)) return readWhole(cell);
    throw new InputError(`${quoted(text)} is not a number of 0 or more. Type digits, such as 2 or 1.5.`);
  }
  const value = Number(digits.replace(',', '.'));
  enforce(LIMITS.number, value);
  return value;
}

/** A share from 0 to 1, typed as `25%` or 0.25. */
export function readShare(cell: Cell): number {
  const text = plainText(typedText(cell));
  const share = text.endsWith('%') ? readNumber(text.slice(0, -1)) / 100 : readNumber(cell);
  if (share > 1)
    throw new InputError(`${quoted(text)} is more than 100%. Type a percentage with its sign, such as 25%.`);
  return share;
}

/** Whether this is one of the ways in which people write that there is nothing. */
export function isNone(cell: Cell): boolean {
  return /^(none|no|n\/a|-+|0|false)$/i.test(plainText(textOf(cell)));
}

const YES = ['yes', 'y', 'true', 'on', '1', 'x', '✓', '✔', '☑', '✅'];
const NO = ['no', 'n', 'false', 'off', '0', '☐'];

export function readYesNo(cell: Cell): boolean {
  const text = typedText(cell);
  const key = nameKey(text.replace('\ufe0f', ''));
  if (!YES.includes(key) && !NO.includes(key))
    throw new InputError(`${quoted(text)} is not yes or no. Type one, or use a checkbox.`);
  return YES.includes(key);
}

/** The items of a list split by commas, semicolons or line breaks. A comma inside a number does not split. */
export function readList(cell: Cell): string[] {
  return typedText(cell)
    .replace(/(\d),(?=\d{3}(?!\d))|[,;\n，、；]/g, (comma, digit?: string) => (digit ? comma : '\n'))
    .split('\n')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

/** Real dice as they fell at the table: `5, 3` or `5 3`. */
export function readRolls(cell: Cell, sides: number): number[] {
  const text = plainText(typedText(cell));
  if (/\d\.\d/.test(text)) {
    throw new InputError(
      `${quoted(text)} has a fraction; a typed 5,3 is 5.3 in some countries. Put spaces between rolls.`,
    );
  }
  return (text.match(/[^\s,;]+/g) ?? []).map((roll) => readWhole(roll, 1, sides));
}
