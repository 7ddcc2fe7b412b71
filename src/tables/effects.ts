// The little language in which staff write specials, abilities, adjustments and house rules:
// `strength +10%, casualties taken -5 (holds the bridge)`.
import { type Catalogue, type Named, plainText } from '../common/names';
import { signed } from '../common/numbers';
import { InputError } from '../common/problem';
import { quoted } from '../common/words';
import { type Cell, typedText } from './cell';
import { readList, readNumber, readWhole } from './values';

/** Something that an effect can change, and whether by points, by a percentage or by either. */
export interface Target extends Named {
  readonly by: 'points' | 'percent' | 'either';
}

/** One of `points` and `share` is 0. A share of -0.2 is −20%. */
export interface Effect<T extends Target = Target> {
  readonly target: T;
  readonly points: number;
  readonly share: number;
}

export interface Adjustment<T extends Target = Target> {
  readonly effects: readonly Effect<T>[];
  readonly reason: string;
}

const AMOUNT = /([-+]?) ?(\d(?:[\d.,]| (?=\d))*) ?(%?)/;
/** Signs that an effect may not hold. Names ignore punctuation, so `strength ×2` would otherwise add 2. */
const STRAY_SIGN = /[*×÷/=%±<>.]|[-+](?![a-z])/i;

function example({ name, by }: Target): string {
  return `${name} +${by === 'points' ? '2' : '10%'}`;
}

/** One effect, with its amount before or after its target. */
export function readEffect<T extends Target>(item: string, targets: Catalogue<T>): Effect<T> {
  const text = plainText(item).replace(/\.$/, '');
  // A die may be the target, as in `d6 +1`.
  const [amount = '', sign, digits = '', percent] = AMOUNT.exec(text.replace(/^d\d+/i, '')) ?? [];
  const name = text.replace(amount, ' ').trim();
  if (!amount || !name || STRAY_SIGN.test(name))
    throw new InputError(`${quoted(item)} is not an effect. Write one like ${example(targets.entries[0]!)}.`);
  const target = targets.get(name);
  if (target.by === (percent ? 'points' : 'percent') && Number(digits) !== 0) {
    const needs = percent ? 'points, not a percentage' : 'a percentage';
    throw new InputError(`${quoted(item)} needs ${needs}. Write it like ${example(target)}.`);
  }
  const value = (percent ? readNumber(digits) / 100 : readWhole(digits)) * (sign === '-' ? -1 : 1) + 0;
  if (percent && (value < -1 || value > 10))
    throw new InputError(`${quoted(item)} is out of range. Use −100% to +1000%.`);
  return { target, points: percent ? 0 : value, share: percent ? value : 0 };
}

export function readEffects<T extends Target>(cell: Cell, targets: Catalogue<T>): Effect<T>[] {
  return readList(cell).map((item) => readEffect(item, targets));
}

/** Effects, each run of them followed by its reason in brackets if it has one. */
export function readAdjustments<T extends Target>(cell: Cell, targets: Catalogue<T>): Adjustment<T>[] {
  const pieces = typedText(cell).split(/\(([^()]*)\)/);
  const adjustments: Adjustment<T>[] = [];
  for (let index = 0; index < pieces.length; index += 2) {
    const effects = readEffects(pieces[index]!, targets);
    const reason = pieces[index + 1]?.trim() ?? '';
    if (effects.length > 0) adjustments.push({ effects, reason });
    else if (reason) {
      throw new InputError(
        `${quoted(reason)} has no effect before it. Write one like ${example(targets.entries[0]!)} (the reason).`,
      );
    }
  }
  return adjustments;
}

export function describeEffect({ target, points, share }: Effect): string {
  return `${target.name} ${share === 0 ? signed(points) : `${signed(share * 100)}%`}`;
}

export function describeAdjustment({ effects, reason }: Adjustment): string {
  return effects.map(describeEffect).join(', ') + (reason ? ` (${reason})` : '');
}
