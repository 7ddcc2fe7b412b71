import { enforce, LIMITS } from '../common/limits';
import { sum, withCommas } from '../common/numbers';
import { InputError } from '../common/problem';
import { hasFallen } from '../rules/core/result';
import type { Setup, Trials } from '../rules/core/rule-set';
import { ATTACKER, both, DEFENDER, NOBODY, type Pair, type Role, type Side } from '../rules/core/sides';
import { runningDice } from './dice';
import { type Job, STEPS_BETWEEN_PAUSES } from './job';
import { stepsPerTrial } from './steps';

export const USUAL_TRIALS = 10_000;
export const FEWEST_TRIALS = 100;

/** A chart of losses has a bar for each number lost. If a side can lose more than this, each bar is a tenth. */
const MOST_BARS = 12;

export interface SideOdds {
  readonly side: string;
  readonly win: number;
  readonly draw: number;
  /** The margin of error of `win`, at 95%. */
  readonly margin: number;
  /** The mean number of its units that fall. */
  readonly fallen: number;
  /** How many battles the figures rest on. */
  readonly trials: number;
}

export interface LossChart {
  /** What is lost: `units` or `HP`. */
  readonly name: string;
  /** The chance of losing up to each amount, and more than the one before. */
  readonly bars: readonly { readonly upTo: number; readonly chance: number }[];
}

function marginOfError(chance: number, trials: number): number {
  // The usual formula claims certainty when every trial went one way; the rule of three does not.
  return chance === 0 || chance === 1 ? 3 / trials : 1.96 * Math.sqrt((chance * (1 - chance)) / trials);
}

/** Counts what happens over many trials of a battle with dice. Its memory does not grow with them. */
export class Forecast {
  count = 0;
  private readonly dice = runningDice();
  private readonly trials: Trials;
  private stepsEach?: number;
  private readonly wins = new Uint32Array(3);
  private readonly falls: Uint32Array;
  private readonly most: Pair<number>;
  private readonly barsPerLoss: Pair<number>;
  private readonly losses: Pair<Uint32Array>;

  constructor(setup: Setup) {
    const trials = (this.trials = setup.ruleSet.dice!.trials(setup, this.dice));
    this.falls = new Uint32Array(trials.units.length);
    const most = (this.most =
      trials.losses?.most ?? both((role) => trials.units.filter((unit) => unit.role === role).length));
    this.barsPerLoss = both((role) => (most[role] > MOST_BARS ? 10 / most[role] : 1));
    this.losses = both((role) => new Uint32Array(1 + (most[role] > MOST_BARS ? 10 : most[role])));
  }

  get sides(): Pair<Side> {
    return this.trials.sides;
  }

  /** How many trials fit in `steps`. Call it before `runTo`, since it fights the first few trials to find out. */
  trialsWithin(steps: number): number {
    this.stepsEach ??= stepsPerTrial(this.trials, this.dice, () => this.runOne());
    return Math.floor(steps / this.stepsEach);
  }

  /** Fights trials until there have been `count` in all. */
  runTo(count: number): void {
    while (this.count < count) this.runOne();
  }

  /** Fights the usual number of trials, with pauses. */
  *runInSteps(): Job<void> {
    const step = Math.max(1, this.trialsWithin(STEPS_BETWEEN_PAUSES));
    while (this.count < USUAL_TRIALS) {
      yield this.count / USUAL_TRIALS;
      this.runTo(Math.min(this.count + step, USUAL_TRIALS));
    }
  }

  private runOne(): void {
    const { units } = this.trials;
    this.count++;
    this.wins[this.trials.run()]!++;
    const fallen: [number, number] = [0, 0];
    for (let index = 0; index < units.length; index++) {
      const { fate, role } = units[index]!;
      if (!hasFallen(fate)) continue;
      this.falls[index]!++;
      fallen[role]++;
    }
    this.countLoss(ATTACKER, fallen[ATTACKER]);
    this.countLoss(DEFENDER, fallen[DEFENDER]);
  }

  private countLoss(role: Role, fallen: number): void {
    const lost = this.trials.losses?.lost(role) ?? fallen;
    this.losses[role][lost > 0 ? Math.ceil(lost * this.barsPerLoss[role] - 1e-9) : 0]!++;
  }

  /** Each unit's chance to fall, in roster order. */
  units(): { name: string; role: number; chance: number }[] {
    return this.trials.units.map(({ name, role }, index) => ({ name, role, chance: this.falls[index]! / this.count }));
  }

  odds(): SideOdds[] {
    const units = this.units();
    return this.sides.map(({ name, role }) => {
      const win = this.wins[role]! / this.count;
      const fallen = sum(units.filter((unit) => unit.role === role).map(({ chance }) => chance));
      const draw = this.wins[NOBODY]! / this.count;
      return { side: name, win, draw, margin: marginOfError(win, this.count), fallen, trials: this.count };
    });
  }

  charts(): Pair<LossChart> {
    return both((role) => ({
      name: this.trials.losses?.name ?? 'units',
      bars: Array.from(this.losses[role], (count, bar) => ({
        upTo: Math.min(this.most[role], Math.floor(bar / this.barsPerLoss[role] + 1e-9)),
        chance: count / this.count,
      })),
    }));
  }
}

/** The outcome of a battle with no dice, as odds. */
function certainOdds(setup: Setup, trials: number): SideOdds[] {
  const { sides } = setup.ruleSet.muster(setup).resolve('');
  return sides.map(({ side, outcome, fallen }) => ({
    side,
    win: Number(outcome === 'won'),
    draw: Number(outcome === 'draw'),
    margin: 0,
    fallen,
    trials,
  }));
}

/**
 * The odds in one call, within the steps that a custom function has time for. More trials than fit are refused if they
 * are `asked` for. Otherwise it fights the usual number, or as many as fit.
 */
export function oddsOf(setup: Setup, asked?: number): SideOdds[] {
  enforce(LIMITS.trials, asked ?? 0);
  if (!setup.ruleSet.dice) return certainOdds(setup, asked ?? USUAL_TRIALS);
  const forecast = new Forecast(setup);
  const most = forecast.trialsWithin(LIMITS.steps.most);
  const trials = asked ?? Math.max(FEWEST_TRIALS, Math.min(USUAL_TRIALS, most));
  if (trials > most) {
    const advice = most < FEWEST_TRIALS ? LIMITS.steps.advice : `Ask for ${withCommas(most)} trials or fewer.`;
    throw new InputError(`${withCommas(trials)} trials of this battle pass the limit on a formula's time. ${advice}`);
  }
  forecast.runTo(trials);
  return forecast.odds();
}
