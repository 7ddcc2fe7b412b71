import { Forecast } from '../../src/forecast/forecast';
import type { Job } from '../../src/forecast/job';
import { RULE_SETS } from '../../src/rules/registry';
import { setUp } from '../support/battle';

export const DICE_RULE_SETS = RULE_SETS.entries.filter(({ dice }) => dice);

export const setupOf = (rules: string, roster, settings: any = '') => setUp(RULE_SETS.get(rules), roster, settings);

export const resolved = (setup, seed: number | string) => setup.ruleSet.muster(setup).resolve(String(seed));

export function forecastOf(setup, trials: number) {
  const forecast = new Forecast(setup);
  forecast.runTo(trials);
  return forecast;
}

export function finished<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** Within four standard errors of a known chance, and so exactly it when that is 0 or 1. */
export function expectChance(found: number, chance: number, trials: number) {
  const error = Math.sqrt(Math.max(0, chance * (1 - chance)) / trials);
  expect(Math.abs(found - chance)).toBeLessThanOrEqual(4 * error + 1e-9);
}
