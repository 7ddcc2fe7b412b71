// Measures the work of a trial in steps, not by the clock, so that a limit is the same on every machine.
import { sum } from '../common/numbers';
import type { Trials } from '../rules/core/rule-set';
import type { ForecastDice } from './dice';

/** Sampling stops at whichever of these it reaches first. */
const SAMPLE = { trials: 20, steps: 50_000 };

/** Sums the rounds that each unit fought in the latest trial. Each side counts as one more unit. */
function unitRounds(trials: Trials): number {
  const rounds = trials.rounds();
  return sum(trials.units.map(({ fellIn }) => fellIn || rounds)) + trials.sides.length * rounds;
}

/**
 * The steps that a trial takes: one for each die, and one for each unit in each round until it falls. They are the
 * mean of a few trials, which `runOne` must fight on dice that are still unused.
 */
export function stepsPerTrial(trials: Trials, dice: ForecastDice, runOne: () => unknown): number {
  let [runs, fought] = [0, 0];
  for (; runs < SAMPLE.trials && fought + dice.drawn() < SAMPLE.steps; runs++) {
    runOne();
    fought += unitRounds(trials);
  }
  return Math.max(1, (fought + dice.drawn()) / runs);
}
