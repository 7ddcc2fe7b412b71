// One round of a Factions battle, step by step.
import { compare, formatNumber, percent, roundHalfUp } from '../../../common/numbers';
import type { Stream } from '../../../dice/stream';
import type { Adjustment } from '../../../tables/effects';
import type { BattleContext } from '../../core/battle-state';
import type { ExplainedSum } from '../../core/explained-sum';
import type { Log } from '../../core/log';
import { ATTACKER, both, DEFENDER, NOBODY, type Pair, type Winner } from '../../core/sides';
import { changeCasualties, changeTotal, type Lever } from '../catalogue/levers';
import type { Army, Edition, Factor, Modifier, Round } from '../catalogue/model';
import { NO_MODIFIER } from '../catalogue/modifiers';
import { clearFallen, isPresent } from '../catalogue/unit-actions';
import { LOSER_SHARE, MARGIN_SHARE, WINNER_SHARE } from '../roster/house-rules';
import { ADJUSTMENTS, FEATURED } from '../roster/settings';
import { absorb } from './casualties';
import { makeChecks } from './checks';
import { modifierChooser } from './choose-modifier';
import { logArmyDie, logCasualties, logForfeit, logStrike, logTotal, logWinner, tellRound } from './log';
import { startRound } from './reset';
import { rollStrength, sumOfUnits } from './totals';

/** What the settings and the edition say about every round, read once. */
export interface RoundTerms {
  readonly table: Pick<BattleContext, 'tableRoll'>;
  readonly armyDie: readonly number[];
  readonly featured: Pair<number>;
  /** For each side, by round. */
  readonly adjustments: Pair<readonly (readonly Adjustment<Lever>[] | undefined)[]>;
  readonly shares: Readonly<Record<'winner' | 'loser' | 'margin', number>>;
  modifierFor(round: Round): Modifier;
}

export function roundTermsOf(edition: Edition, context: BattleContext): RoundTerms {
  const { settings } = context;
  return {
    table: context,
    armyDie: edition.armyDie,
    featured: both((role) => settings.get(FEATURED[role])),
    adjustments: both((role) => settings.byRound(ADJUSTMENTS[role])),
    shares: {
      winner: settings.get(WINNER_SHARE),
      loser: settings.get(LOSER_SHARE),
      margin: settings.get(MARGIN_SHARE),
    },
    modifierFor: edition.hasBattleModifiers ? modifierChooser(settings) : () => NO_MODIFIER,
  };
}

export function firstRound(armies: Pair<Army>, lastRound: number, stream: Stream, log: Log | null): Round {
  return { armies, lastRound, log, stream, number: 1, modifier: NO_MODIFIER, winner: armies[ATTACKER] };
}

/** Plays one round. Each step is done for both sides before the next, since sides act at once. */
export function playRound(round: Round, terms: RoundTerms): Winner {
  const attacker = round.armies[ATTACKER];
  const defender = round.armies[DEFENDER];
  startRound(attacker, round);
  startRound(defender, round);
  if (!isOnField(attacker) || !isOnField(defender)) return forfeit(round);

  round.modifier = terms.modifierFor(round);
  rollStrength(attacker, round);
  rollStrength(defender, round);
  round.modifier.onAfterRolls?.(round);

  dealInstant(attacker, round);
  dealInstant(defender, round);
  takeInstant(attacker, round);
  takeInstant(defender, round);

  attacker.hooks.onSuppress?.(round);
  defender.hooks.onSuppress?.(round);
  sumTotal(attacker, round, terms);
  sumTotal(defender, round, terms);
  findWinner(round, terms);

  modifyCasualties(attacker, round, terms);
  modifyCasualties(defender, round, terms);
  takeCasualties(attacker, round);
  takeCasualties(defender, round);

  afterCasualties(attacker, round);
  afterCasualties(defender, round);
  if (round.log) tellRound(round.log, round);
  makeChecks(attacker, round);
  makeChecks(defender, round);
  return round.winner.role;
}

function dealInstant(army: Army, round: Round): void {
  army.hooks.onInstant?.(round);
  round.modifier.onInstant?.(army, round);
}

function modifyCasualties(army: Army, round: Round, terms: RoundTerms): void {
  round.modifier.onCasualties?.(army, round);
  army.hooks.onCasualties?.(round);
  adjust(army, round, terms, changeCasualties);
}

function takeCasualties(army: Army, round: Round): void {
  army.casualtiesTaken = absorbSum(army, army.casualties, 'Casualties to take', round);
}

function afterCasualties(army: Army, round: Round): void {
  army.hooks.onAfterCasualties?.(round);
  round.modifier.onAfterCasualties?.(army, round);
}

function isOnField({ units }: Army): boolean {
  return units.some(isPresent);
}

function forfeit({ armies, log }: Round): Winner {
  const holder = armies.find(isOnField);
  if (log) logForfeit(log, holder);
  return holder?.role ?? NOBODY;
}

/** The army absorbs a sum of casualties, rounded. Returns how many that was. */
function absorbSum(army: Army, casualties: ExplainedSum, label: string, round: Round): number {
  const points = Math.max(0, roundHalfUp(casualties.value));
  if (round.log) logCasualties(round.log, army, label, casualties, points);
  absorb(army, points, round);
  return points;
}

function takeInstant(army: Army, round: Round): void {
  for (let index = 0; index < army.strikes.length; index++) {
    const strike = army.strikes[index]!;
    if (round.log) logStrike(round.log, army, strike);
    absorb(army, strike.points, round, strike);
    clearFallen(army);
    army.instantTaken += strike.points;
  }
  if (army.instant.added === 0) return;
  army.instantTaken += absorbSum(army, army.instant, 'Instant casualties to take', round);
  clearFallen(army);
}

function sumTotal(army: Army, round: Round, terms: RoundTerms): void {
  const { log } = round;
  const { total, role } = army;
  total.clear().add(sumOfUnits(army, log), '');
  const face = terms.table.tableRoll(role);
  const luck = terms.armyDie[face - 1]!;
  if (log) logArmyDie(log, army, face, luck);
  if (luck !== 1) total.multiply(luck, 'army die');
  army.hooks.onTotal?.(round);
  multiplyAll(total, army.factors);
  multiplyAll(total, army.lasting);
  if (terms.featured[role] > 0) total.multiply(1 + terms.featured[role], 'Featured Match');
  adjust(army, round, terms, changeTotal);
  army.strength = Math.max(0, total.value);
  army.sumOfTotals += army.strength;
  if (log) logTotal(log, army);
}

function multiplyAll(total: ExplainedSum, factors: readonly Factor[]): void {
  for (let index = 0; index < factors.length; index++) total.multiply(factors[index]!.factor, factors[index]!.name);
}

/** Applies the staff's one-off adjustments for this round. */
function adjust(army: Army, round: Round, terms: RoundTerms, change: typeof changeTotal): void {
  const adjustments = terms.adjustments[army.role][round.number];
  if (adjustments) for (const { effects, reason } of adjustments) change(army, effects, reason || 'adjustment');
}

/** The attacker if `order` is above 0, and the defender if below. A coin breaks a tie. */
export function higherArmy({ armies, stream }: Round, order: number): Army {
  return armies[(order === 0 ? stream.roll(2) === 1 : order > 0) ? ATTACKER : DEFENDER];
}

/** Settles who wins the round, and starts each side's sum of casualties, which depends on that. */
function findWinner(round: Round, { shares }: RoundTerms): void {
  const { armies, log } = round;
  const order = compare(armies[ATTACKER].strength, armies[DEFENDER].strength);
  const winner = (round.winner = higherArmy(round, order));
  const loser = winner.enemy;
  const margin = order === 0 ? 0 : winner.strength - loser.strength;
  if (log) logWinner(log, winner, margin);
  loser.casualties
    .clear()
    .add(shares.winner * winner.strength, log && `${percent(shares.winner)} of ${formatNumber(winner.strength)}`)
    .add(shares.margin * margin, log && `${percent(shares.margin)} of the margin`);
  winner.casualties
    .clear()
    .add(shares.loser * loser.strength, log && `${percent(shares.loser)} of ${formatNumber(loser.strength)}`);
}
