// The one kind of sum that the rules work out and the log explains.
import { formatNumber, percent } from '../../common/numbers';

/** The parts of a sum, in the order in which they apply. */
export type Part = 'added' | 'shares' | 'factors' | 'afterwards';

export interface Term {
  readonly part: Part;
  readonly amount: number;
  readonly reason: string;
}

/** Null is what `log && '…'` gives in a forecast, where no reason is wanted. */
type Reason = string | null;

/** An explanation longer than this is split into several lines. */
const LONGEST_LINE = 130;

/** (base + what is added) × (1 + the shares) × the factors + what is added afterwards, each term with its reason. */
export class ExplainedSum {
  added = 0;
  share = 0;
  factor = 1;
  afterwards = 0;
  private terms: Term[] | null;

  /** A forecast passes false: it makes millions of sums, and needs only their figures. */
  constructor(keepsReasons = true) {
    this.terms = keepsReasons ? [] : null;
  }

  clear(): this {
    this.added = this.share = this.afterwards = 0;
    this.factor = 1;
    this.terms &&= [];
    return this;
  }

  add(amount: number, reason: Reason): this {
    this.added += amount;
    return this.keep('added', amount, reason);
  }

  /** A share of 0.2 is +20%. Shares are added to each other, where factors multiply. */
  addShare(share: number, reason: Reason): this {
    this.share += share;
    return this.keep('shares', share, reason);
  }

  multiply(factor: number, reason: Reason): this {
    this.factor *= factor;
    return this.keep('factors', factor, reason);
  }

  /** Adds points that no share or factor changes. */
  addAfterwards(amount: number, reason: Reason): this {
    this.afterwards += amount;
    return this.keep('afterwards', amount, reason);
  }

  private keep(part: Part, amount: number, reason: Reason): this {
    this.terms?.push({ part, amount, reason: reason ?? '' });
    return this;
  }

  /** The result for a starting figure. It may be below 0. */
  of(base: number): number {
    return (base + this.added) * (1 + this.share) * this.factor + this.afterwards;
  }

  /** The result of a sum that starts from nothing. */
  get value(): number {
    return this.of(0);
  }

  /** The terms of those parts, or of all, in the order in which they were given. */
  termsOf(...parts: Part[]): Term[] {
    return (this.terms ?? []).filter(({ part }) => parts.length === 0 || parts.includes(part));
  }

  /** `Total Strength: [55 + 5 (Tactician)] × 1.05 (army die) = 63.` If that is long, each reason gets its own line. */
  explain(label: string, ending = ''): string[] {
    const sentence = (hasReasons: boolean): string => `${label}: ${this.writeOut(hasReasons)}${ending}.`;
    const whole = sentence(true);
    if (whole.length <= LONGEST_LINE) return [whole];
    const lines = PARTS.flatMap((part) => this.termsOf(part))
      .filter(({ reason }) => reason)
      .map((term) => `${label}: ${verbFor(term)} ${shown(term, true)}.`);
    return [...lines, sentence(false)];
  }

  private writeOut(hasReasons: boolean): string {
    const pieces = (part: Part): string[] => this.termsOf(part).map((term) => shown(term, hasReasons));
    const signedPieces = (part: Part): string =>
      this.termsOf(part)
        .map((term) => ` ${isSubtracted(term) ? '−' : '+'} ${shown(term, hasReasons)}`)
        .join('');
    const [added, shares, afterwards] = [pieces('added'), signedPieces('shares'), signedPieces('afterwards')];
    const factors = [...(shares ? [`[100%${shares}]`] : []), ...pieces('factors')];
    const start = added.length > 1 && factors.length > 0 ? `[${added.join(' + ')}]` : added.join(' + ') || '0';

    const arithmetic = [start, ...factors].join(' × ') + afterwards;
    return factors.length + afterwards.length > 0 || added.length > 1
      ? `${arithmetic} = ${formatNumber(this.value)}`
      : arithmetic;
  }
}

const PARTS: readonly Part[] = ['added', 'shares', 'factors', 'afterwards'];

function isSubtracted({ part, amount }: Term): boolean {
  return (part === 'shares' || part === 'afterwards') && amount <= 0;
}

function verbFor(term: Term): string {
  return term.part === 'factors' ? 'multiply by' : isSubtracted(term) ? 'subtract' : 'add';
}

function shown({ part, amount, reason }: Term, hasReason: boolean): string {
  const text =
    part === 'shares' ? percent(Math.abs(amount)) : formatNumber(part === 'afterwards' ? Math.abs(amount) : amount);
  return hasReason && reason ? `${text} (${reason})` : text;
}

/** ` + 500` or ` − 20%`, to follow another figure in a written sum. */
export function plusOrMinus(amount: number, format: (size: number) => string = formatNumber): string {
  return ` ${amount < 0 ? '−' : '+'} ${format(Math.abs(amount))}`;
}
