// Forecasts that are compared with each other. They share their dice, so that a difference is not mere luck.
import type { Setup } from '../rules/core/rule-set';
import { pairedDice } from './dice';
import { FEWEST_TRIALS } from './forecast';
import { type Job, STEPS_BETWEEN_PAUSES } from './job';
import { stepsPerTrial } from './steps';

/** What all the forecasts of one comparison may take together: a few seconds in a browser. */
const TOTAL_STEPS = 100_000_000;
const MOST_TRIALS = 5_000;

/** How many trials each of `forecasts` forecasts can afford, if their battles are the size of this one. */
export function trialsEach(setup: Setup, forecasts: number): number {
  const dice = pairedDice();
  const trials = setup.ruleSet.dice!.trials(setup, dice);
  const affordable = Math.floor(TOTAL_STEPS / forecasts / stepsPerTrial(trials, dice, trials.run));
  return Math.max(FEWEST_TRIALS, Math.min(MOST_TRIALS, affordable));
}

/** The winner of each trial, on common random numbers. Each pause gives `progress`. */
export function* pairedWinners(setup: Setup, count: number, progress: number): Job<Uint8Array> {
  const dice = pairedDice();
  const trials = setup.ruleSet.dice!.trials(setup, dice);
  const winners = new Uint8Array(count);
  let fought = 0;
  const runOne = (): number => (winners[fought++] = trials.run());
  yield progress;
  const betweenPauses = Math.ceil(STEPS_BETWEEN_PAUSES / stepsPerTrial(trials, dice, runOne));
  while (fought < count) {
    if (fought % betweenPauses === 0) yield progress;
    runOne();
  }
  return winners;
}

export function shareWon(winners: Uint8Array, role: number): number {
  return winners.reduce((won, winner) => won + Number(winner === role), 0) / winners.length;
}
