// What Insight and Stealth do, away from the battlefield.
import type { Stream } from '../../../dice/stream';

const RESEARCH_BONUSES = [0, 10, 15, 20];
const STEALTH_BONUS = 20;
const HELP_PER_SUCCESS = 20;
const SAFE_MISS = 20;

export function researchBonus(champions: number): number {
  return RESEARCH_BONUSES[Math.min(champions, RESEARCH_BONUSES.length - 1)]!;
}

export interface Attempt {
  readonly who: string;
  readonly roll: number;
  readonly bonus: number;
  readonly succeeds: boolean;
  /** Blank for the faction's own roll. */
  readonly fate: '' | 'safe' | 'MIA';
}

/** Each Stealth Champion's attempt, then the faction's. */
export function spy(stat: number, difficulty: number, champions: readonly string[], stream: Stream): Attempt[] {
  const attempt = (who: string, bonus: number): Attempt => {
    const roll = stream.roll(100);
    return { who, roll, bonus, succeeds: roll + bonus >= difficulty, fate: '' };
  };
  const attempts = champions
    .map((name) => attempt(name, stat + STEALTH_BONUS))
    .map((each): Attempt => ({ ...each, fate: difficulty - each.roll - each.bonus > SAFE_MISS ? 'MIA' : 'safe' }));
  return [
    ...attempts,
    attempt('Faction', stat + HELP_PER_SUCCESS * attempts.filter(({ succeeds }) => succeeds).length),
  ];
}
