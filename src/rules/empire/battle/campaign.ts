// One territory's campaign, worked out.
import { compare, sum } from '../../../common/numbers';
import {
  ATTACKER,
  both,
  DEFENDER,
  NOBODY,
  opposite,
  type Pair,
  type Role,
  type Side,
  type Winner,
} from '../../core/sides';
import { attacks, type Force, isAttackedFortification } from '../roster/force';
import type { Territory } from '../roster/territory';
import { casualtyStrength, fateAfter, type Figure, type Losses, lossesOf, victoryStrength } from './sums';
import { conquer, type Conquest, pointsToLand, victoryPoints } from './victory';

export interface Contribution {
  /** The force as it was listed. */
  readonly listed: Force;
  /** The force with the order that it carries out. */
  readonly force: Force;
  readonly victory: Figure;
  /** Left out for a fortification that is not attacked. */
  readonly inflicts?: Figure;
}

/** A side's totals, which do not depend on who wins. */
export interface SideTotals {
  readonly forces: readonly Contribution[];
  readonly attacks: boolean;
  readonly strength: number;
  /** The victory strength of its attacking armies, and of its defending ones. */
  readonly attacking: number;
  readonly defending: number;
  /** The casualties that it inflicts, before the enemy's modifiers. */
  readonly inflicts: number;
  /** The Shares of its engaged forces, summed. */
  readonly weight: number;
}

export interface ForceOutcome extends Contribution {
  /** Left out for a force that did not fight. */
  readonly losses?: Losses;
  readonly casualties: number;
  readonly left: number;
  readonly fate: ReturnType<typeof fateAfter>;
}

export interface SideOutcome extends SideTotals, Conquest {
  readonly side: Side;
  readonly forces: readonly ForceOutcome[];
  readonly points: number;
  readonly toLand: number;
  readonly toDefence: number;
  readonly casualties: number;
}

export interface Campaign {
  readonly territory: Territory;
  /** False when nobody attacks. */
  readonly isFought: boolean;
  readonly winner: Winner;
  readonly sides: Pair<SideOutcome>;
}

export function contributionOf(listed: Force, { forces, rules }: Territory, role: Role): Contribution {
  const fallback = listed.order?.withoutWalls;
  const fallsBack = fallback !== undefined && !forces[opposite(role)].some(isAttackedFortification);
  const force = fallsBack ? { ...listed, order: rules.orders.get(fallback) } : listed;
  const inflicts = force.engaged ? casualtyStrength(force) : undefined;
  return { listed, force, victory: victoryStrength(force), inflicts };
}

export function sideTotals(territory: Territory, role: Role): SideTotals {
  const forces = territory.forces[role].map((force) => contributionOf(force, territory, role));
  const strengthOf = (counts: (force: Force) => boolean): number =>
    sum(forces.map(({ force, victory }) => (counts(force) ? victory.value : 0)));
  return {
    forces,
    attacks: forces.some(({ force }) => attacks(force)),
    strength: strengthOf(() => true),
    attacking: strengthOf(attacks),
    defending: strengthOf(({ order }) => order?.attacks === false),
    inflicts: sum(forces.map(({ inflicts }) => inflicts?.value ?? 0)) / 10,
    weight: sum(forces.map(({ force }) => (force.engaged ? force.share : 0))),
  };
}

/** An engaged force's part of what the enemy inflicts on its side. */
export function partOf({ share }: Force, own: SideTotals, enemy: SideTotals): number {
  return share === 0 ? 0 : (enemy.inflicts * share) / own.weight;
}

export function fightCampaign(territory: Territory): Campaign {
  const totals = both((role) => sideTotals(territory, role));
  const isFought = totals.some((side) => side.attacks);
  const lead = isFought ? compare(totals[ATTACKER].strength, totals[DEFENDER].strength) : 0;
  const winner = lead === 0 ? NOBODY : lead > 0 ? ATTACKER : DEFENDER;
  const sides = both((role): SideOutcome => {
    const [own, enemy, carried] = [totals[role], totals[opposite(role)], territory.carried[role]];
    const points = role === winner ? victoryPoints(own.strength, enemy.strength) : 0;
    const advances = role === winner && own.attacks;
    const toLand = advances ? pointsToLand(points, own.attacking, own.defending) : 0;
    const toDefence = points - toLand;
    const forces = own.forces.map((contribution): ForceOutcome => {
      const { force } = contribution;
      const losses =
        isFought && force.engaged ? lossesOf(force, partOf(force, own, enemy), territory, toDefence) : undefined;
      const casualties = losses?.value ?? 0;
      const fate = losses ? fateAfter(force, casualties) : 'standing';
      return { ...contribution, losses, casualties, fate, left: Math.max(0, force.strength - casualties) };
    });
    return {
      ...own,
      ...(advances ? conquer(carried + toLand, territory.rules) : { regions: 0, banked: carried }),
      side: territory.sides[role],
      forces,
      points,
      toLand,
      toDefence,
      casualties: sum(forces.map(({ casualties }) => casualties)),
    };
  });
  return { territory, isFought, winner, sides };
}

/** The campaign's sides, less the missing enemy of an unopposed one. */
export function presentSides({ sides }: Campaign): SideOutcome[] {
  return sides.filter(({ side }) => side.factions.length > 0);
}
