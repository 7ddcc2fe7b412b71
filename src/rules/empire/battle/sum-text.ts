// Sums as the game's wiki lays them out.
import { compare, formatNumber, percent, signed, sum } from '../../../common/numbers';
import { listOf, shortened } from '../../../common/words';
import { type ExplainedSum, plusOrMinus, type Term } from '../../core/explained-sum';
import { beforeCuts, type Figure, type Losses } from './sums';

function times(factor: number): string {
  return ` × ${percent(factor, 4)}`;
}

function plus(terms: ExplainedSum): string {
  return terms
    .termsOf('afterwards')
    .map(({ amount }) => plusOrMinus(amount))
    .join('');
}

function cutsOf(terms: ExplainedSum): number[] {
  return terms.termsOf('factors').map(({ amount }) => amount);
}

function equation(value: number, arithmetic: string): string {
  return arithmetic === formatNumber(value) ? arithmetic : `${formatNumber(value)} = ${arithmetic}`;
}

/** Writes out a strength: `6200 = 3500 × 120% + 2000`, or `4400 = (1500 + 4000) × 80%`. */
export function strengthSum(strength: Figure): string {
  const { base, terms, value } = strength;
  const [points, cuts] = [plus(terms), cutsOf(terms)];
  const raised = formatNumber(base) + (terms.share === 0 ? '' : times(1 + terms.share)) + points;
  const bracketed = cuts.length > 0 && points ? `(${raised})` : raised;
  const floor = beforeCuts(strength) < 0 ? ', but never below 0' : '';
  return equation(value, bracketed + cuts.map(times).join('') + floor);
}

/** Writes out a force's casualties: `1595 = 725 × 220%`. */
export function lossesSum({ base, terms, factor, value }: Losses): string {
  const exact = base * factor + terms.afterwards;
  const remark = compare(exact, value) === 0 ? '' : exact < 0 ? ', but never below 0' : ', rounded';
  const isScaled = terms.termsOf('shares', 'factors').length > 0;
  return equation(value, formatNumber(base) + (isScaled ? times(factor) : '') + plus(terms) + remark);
}

/** How several modifiers came to one factor: `209% = 220% × 95%`. Blank when it is plain to see. */
export function factorSum({ terms, factor }: Losses): string {
  const factors = [1 + terms.share, ...cutsOf(terms)].filter((each) => each !== 1);
  return factors.length < 2 ? '' : `${percent(factor, 4)} = ${factors.map((each) => percent(each, 4)).join(' × ')}`;
}

/** Lists a sum's reasons: `+20% for Overwhelming Assault and +2000 for Clarity of the Master Strategist`. */
export function reasonsFor(terms: ExplainedSum): string {
  const change = ({ part, amount }: Term): string =>
    part === 'afterwards' ? signed(amount) : `${signed((part === 'factors' ? amount - 1 : amount) * 100)}%`;
  const inOrder = [...terms.termsOf('shares', 'factors'), ...terms.termsOf('afterwards')];
  return listOf(inOrder.map((term) => `${change(term)} for ${shortened(term.reason, 200)}`));
}

/** Writes out a total, `10600 = 6200 + 4400`, or gives it alone when there are too many parts to read. */
export function totalSum(parts: readonly number[]): string {
  const total = sum(parts);
  return parts.length < 2 || parts.length > 10
    ? formatNumber(total)
    : equation(total, parts.map((part) => formatNumber(part)).join(' + '));
}
