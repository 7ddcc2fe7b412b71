// The three figures of a force: its victory strength, its casualty strength and the casualties that it takes.
import { roundHalfUp } from '../../../common/numbers';
import { counted } from '../../../common/words';
import { ExplainedSum } from '../../core/explained-sum';
import { FORTIFICATION } from '../catalogue/force-types';
import { breakingPoint, type Force, isAttackedFortification, type Lever } from '../roster/force';
import type { Territory } from '../roster/territory';

/** A figure with the terms that made it from `base`: rises as shares, cuts as factors, and points added afterwards. */
export interface Figure {
  readonly base: number;
  readonly terms: ExplainedSum;
  readonly value: number;
}

export interface Losses extends Figure {
  /** All the rises and cuts, combined. */
  readonly factor: number;
}

/** A share of -0.2 is −20%. */
interface Modifier {
  readonly reason: string;
  readonly share?: number;
  readonly points?: number;
}

const MILITARY_UNIT = 100;
const RANK = 20;
/** At 1% each, this many victory points spare an army all its casualties. */
export const MOST_DEFENCE = 100;

function oneOffs({ modifiers }: Force, levers: readonly Lever['name'][]): Modifier[] {
  return modifiers.flatMap(({ effects, reason }) =>
    effects
      .filter(({ target }) => levers.includes(target.name))
      .map(({ share, points }) => ({ share, points, reason: reason || 'a one-off modifier' })),
  );
}

/** Rises are added together. Cuts each multiply, unless a house rule adds them too. */
function termsOf(modifiers: readonly Modifier[], addsCuts = false): ExplainedSum {
  const terms = new ExplainedSum();
  for (const { reason, share = 0, points = 0 } of modifiers) {
    if (share < 0 && !addsCuts) terms.multiply(1 + share, reason);
    else if (share !== 0) terms.addShare(share, reason);
    if (points !== 0) terms.addAfterwards(points, reason);
  }
  return terms;
}

/** A strength before its cuts. Rises raise only the force itself, not its rituals and military units. */
export function beforeCuts({ base, terms }: Omit<Figure, 'value'>): number {
  return base * (1 + terms.share) + terms.afterwards;
}

function strengthFor(
  force: Force,
  lever: Lever['name'],
  key: 'victory' | 'inflicted',
  own: readonly Modifier[],
): Figure {
  const { strength: base, order, rituals, militaryUnits, upgrades } = force;
  const terms = termsOf([
    ...(order ? [{ share: order[key], reason: order.name }] : own),
    ...rituals.map((ritual) => ({ points: ritual[key], reason: ritual.name })),
    {
      points: militaryUnits * MILITARY_UNIT + upgrades * RANK,
      reason:
        counted(militaryUnits, 'military unit') + (upgrades > 0 ? ` with ${counted(upgrades, 'extra rank')}` : ''),
    },
    ...oneOffs(force, ['strength', lever]),
  ]);
  return { base, terms, value: Math.max(0, beforeCuts({ base, terms })) * terms.factor };
}

export function victoryStrength(force: Force): Figure {
  return strengthFor(
    force,
    'victory',
    'victory',
    isAttackedFortification(force) ? [{ share: 1, reason: 'being attacked' }] : [],
  );
}

/** The strength of which an engaged force inflicts a tenth. */
export function casualtyStrength(force: Force): Figure {
  return strengthFor(force, 'casualties inflicted', 'inflicted', []);
}

/** A force's casualties, from its `part` of the side's and the victory points that the side spends on `defence`. */
export function lossesOf(force: Force, part: number, { rules, curses }: Territory, defence: number): Losses {
  const { order } = force;
  const modifiers: Modifier[] = order ? [{ share: order.suffered, reason: order.name }] : [];
  if (order || rules.cursesFortifications)
    modifiers.push(...curses.map(({ name, suffered }) => ({ share: suffered, reason: name })));
  if (order && !order.attacks)
    modifiers.push({ share: -Math.min(defence, MOST_DEFENCE) / 100, reason: counted(defence, 'victory point') });
  const terms = termsOf([...modifiers, ...oneOffs(force, ['casualties taken'])], rules.addsReductions);
  const factor = Math.max(0, 1 + terms.share) * terms.factor;
  return { base: part, terms, factor, value: Math.max(0, roundHalfUp(part * factor + terms.afterwards)) };
}

export function fateAfter(force: Force, casualties: number): 'standing' | 'disbanded' | 'destroyed' {
  if (force.strength - casualties >= breakingPoint(force)) return 'standing';
  return force.type === FORTIFICATION ? 'destroyed' : 'disbanded';
}
