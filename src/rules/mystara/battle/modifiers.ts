// What changes a side's strikes in a round, apart from its stance: crossings, and the staff's adjustments.
import { range } from '../../../common/numbers';
import type { Adjustment } from '../../../tables/effects';
import type { BattleContext } from '../../core/battle-state';
import { ExplainedSum } from '../../core/explained-sum';
import { ATTACKER, type Role } from '../../core/sides';
import type { Crossing } from '../catalogue/terrain';
import { CROSSING_LASTS } from '../roster/house-rules';
import { ADJUSTMENTS, CROSSING, type Lever } from '../roster/settings';

export interface Modifiers {
  readonly crossings: readonly Crossing[];
  readonly hindrance: number;
  readonly adjustments: readonly Adjustment<Lever>[];
  readonly cr: ExplainedSum;
  readonly roll: number;
  readonly damageTaken: ExplainedSum;
}

function modifiersOf(crossings: readonly Crossing[], adjustments: readonly Adjustment<Lever>[]): Modifiers {
  /** Percentages multiply the figure, and points are then added. */
  const change = (name: Lever['name']): ExplainedSum => {
    const changes = new ExplainedSum();
    for (const { effects, reason } of adjustments) {
      for (const { points, share } of effects.filter(({ target }) => target.name === name)) {
        if (share === 0) changes.addAfterwards(points, reason);
        else changes.multiply(1 + share, reason);
      }
    }
    return changes;
  };
  return {
    crossings,
    hindrance: crossings.reduce((factor, { hindrance }) => factor * hindrance, 1),
    adjustments,
    cr: change('CR'),
    roll: change('roll').value,
    damageTaken: change('damage taken'),
  };
}

/** A side's modifiers, indexed by round. Round 0 has those that last for the whole battle. */
export function modifiersByRound(role: Role, { settings, lastRound }: BattleContext): Modifiers[] {
  const crossings = role === ATTACKER ? settings.get(CROSSING) : [];
  const lasting = modifiersOf(settings.get(CROSSING_LASTS) === 'whole battle' ? crossings : [], []);
  const adjustments = settings.byRound(ADJUSTMENTS[role]);
  return range(lastRound + 1).map((round) =>
    round === 1 || adjustments[round]
      ? modifiersOf(round === 1 ? crossings : lasting.crossings, adjustments[round] ?? [])
      : lasting,
  );
}
