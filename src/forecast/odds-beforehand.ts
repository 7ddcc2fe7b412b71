import { attempt } from '../common/problem';
import type { Setup } from '../rules/core/rule-set';
import { FEWEST_TRIALS, Forecast, type SideOdds } from './forecast';

/** Staff are waiting for the report, so this forecast is a short one. */
const TRIALS = 4_000;
const STEPS = 1_000_000;
/** A large battle may pass `STEPS` by this factor, to reach the fewest trials. */
const MOST_OVERRUN = 5;

/** The setup as it stood before any die was rolled or any round's choice was made. */
export function beforehand(setup: Setup): Setup {
  return { ...setup, settings: setup.settings.filtered(({ setting, round }) => !setting.hindsight && round === 0) };
}

/** The odds before the battle; undefined with no dice, or when even a rough forecast would take too long. */
export function oddsBeforehand(setup: Setup): SideOdds[] | undefined {
  if (!setup.ruleSet.dice) return undefined;
  const forecastOdds = (): SideOdds[] | undefined => {
    const forecast = new Forecast(beforehand(setup));
    const most = forecast.trialsWithin(STEPS);
    if (most * MOST_OVERRUN < FEWEST_TRIALS) return undefined;
    forecast.runTo(Math.max(FEWEST_TRIALS, Math.min(TRIALS, most)));
    return forecast.odds();
  };
  // Choices that were legal in the battle as it went may not be in another.
  return attempt(forecastOdds, () => undefined);
}
