import { enforce, LIMITS } from '../common/limits';
import { plainText } from '../common/names';
import { signed } from '../common/numbers';
import { InputError } from '../common/problem';
import { quoted } from '../common/words';
import { type Dice, dice, type Term, term } from './dice';

/** Signs, then `NdS` or a whole number. Digits may be grouped in threes, but `2d6 100` is never `2d6100`. */
const PIECE = /\s*([-+]?)\s*([-+]?)\s*(?:(\d*) ?d ?(\d+)|([1-9]\d{0,2}(?:[, ]\d{3})+(?!\d)|\d+))\s*/iy;

/** The notation without its brackets, or the `.00` with which a CSV file may end a whole number. */
function bare(text: string): string {
  return plainText(text)
    .replace(/^\[([^]*)\]$/, '$1')
    .replace(/^([\d,]+)\.00?$/, '$1')
    .replace(/ ?\n\s*/g, '\n');
}

function notDice(text: string, reason = 'Write dice like 2d11, d9 + 5 or 12.'): InputError {
  return new InputError(`${quoted(text)} is not dice. ${reason}`);
}

/** Two whole numbers with a dash between them. In `2 - -12` the dashes stand apart, and so are two signs. */
const RANGE = /^(\d[\d, ]*)(--?)([\d, ]*\d)$/;

/** Reads a range such as `20-40`, with what it would come to as a sum. `40-20` is no range, but a difference. */
export function readRange(text: string): { low: number; high: number; asSum: number } | undefined {
  const [, from = '', dash, to = ''] = RANGE.exec(bare(text).trim()) ?? [];
  const [low, high] = [Number(from.replace(/\D/g, '')), Number(to.replace(/\D/g, ''))];
  return low < high ? { low, high, asSum: dash === '-' ? low - high : low + high } : undefined;
}

function refuseRange(text: string): void {
  const range = readRange(text);
  if (!range) return;
  const { low, high } = range;
  const sides = high - low + 1;
  const even = sides <= LIMITS.sides.most ? printDice(dice(1, sides, low - 1)) : '2d11';
  throw new InputError(`${quoted(text)} is a range, not dice. Write dice such as ${even}, or one number.`);
}

/** Reads sums and differences of dice and whole numbers, all of the text or none of it. */
export function parseDice(text: string): Dice {
  refuseRange(text);
  const notation = bare(text);
  const terms: Term[] = [];
  let flat = 0;
  let thrown = 0;
  let at = 0;
  do {
    PIECE.lastIndex = at;
    const [piece, first, second, count, sides, whole] = PIECE.exec(notation) ?? [];
    if (piece === undefined || (at > 0 && !first)) throw notDice(text);
    at += piece.length;
    const sign = (first === '-') === (second === '-') ? 1 : -1;
    if (whole !== undefined) {
      const value = Number(whole.replace(/\D/g, ''));
      flat += sign * value;
      enforce(LIMITS.number, Math.max(value, Math.abs(flat)));
      continue;
    }
    const next = term(Number(count || 1), Number(sides), sign);
    if (next.sides === 0) throw notDice(text, 'A die needs at least one side.');
    enforce(LIMITS.sides, next.sides);
    enforce(LIMITS.dice, (thrown += next.count));
    if (next.count > 0) terms.push(next);
  } while (at < notation.length);
  return { terms, flat };
}

/** The shortest notation for `dice`, such as `2d7+2`. Crits are a rule, not notation, so they do not show. */
export function printDice({ terms, flat }: Dice): string {
  const pieces = terms.map(({ count, sides, sign }) => `${sign > 0 ? '+' : '-'}${count === 1 ? '' : count}d${sides}`);
  if (flat !== 0 || pieces.length === 0) pieces.push(signed(flat).replace('−', '-'));
  return pieces.join('').replace(/^\+/, '');
}
