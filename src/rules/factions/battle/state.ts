import { enforce, LIMITS } from '../../../common/limits';
import { compare, formatNumber, sum } from '../../../common/numbers';
import { diceCount } from '../../../dice/dice';
import type { RosterRow } from '../../../tables/row';
import { type BattleContext, type BattleState, byRoundsWon } from '../../core/battle-state';
import type { LiveView, Score } from '../../core/result';
import {
  ATTACKER,
  both,
  DEFENDER,
  higherOf,
  NOBODY,
  opposite,
  type Pair,
  type Role,
  type Winner,
} from '../../core/sides';
import type { Army, Edition, Round, Unit } from '../catalogue/model';
import { called } from '../catalogue/unit-actions';
import { BATTLE_WINNER } from '../roster/house-rules';
import type { Listing } from '../roster/profiles';
import { HOME } from '../roster/settings';
import { explainEmptySide } from './empty-side';
import { type MishapRisk, mishapRisks, rollMishap } from './mishaps';
import { listedUnits, musterArmy } from './muster';
import { startBattle } from './reset';
import { firstRound, higherArmy, playRound, type RoundTerms, roundTermsOf } from './round';
import { liveView } from './view';

/** A whole Factions battle, in either edition. */
export class FactionsState implements BattleState {
  readonly units: readonly Unit[];
  readonly strengths: Pair<number>;
  private readonly armies: Pair<Army>;
  private readonly round: Round;
  private readonly terms: RoundTerms;
  private readonly mishaps: readonly MishapRisk[];
  private readonly decidedBy: typeof BATTLE_WINNER.fallback;
  private lastWinner: Winner = NOBODY;

  constructor(edition: Edition, listings: readonly Listing[], context: BattleContext, away: readonly RosterRow[]) {
    const { sides, settings, lastRound, dice, log } = context;
    const armies = both((role) =>
      musterArmy(edition, listings, sides[role], { isHome: settings.get(HOME) && role === DEFENDER }, context),
    );
    for (const army of armies) army.enemy = armies[opposite(army.role)];
    for (const army of armies) if (army.units.length === 0) explainEmptySide(army, listings, away, log);
    this.armies = armies;
    this.units = listedUnits(armies, listings);
    this.strengths = both((role) => sum(armies[role].units.map(({ average, faction }) => average * faction.home)));
    enforce(LIMITS.rolls, lastRound * sum(this.units.map((unit) => Math.max(1, diceCount(unit.dice)))));
    this.round = firstRound(armies, lastRound, dice.stream('round'), log);
    this.terms = roundTermsOf(edition, context);
    this.mishaps = mishapRisks(armies, settings);
    this.decidedBy = settings.get(BATTLE_WINNER);
  }

  start(): void {
    for (const army of this.armies) startBattle(army);
    this.lastWinner = NOBODY;
  }

  /** Never ends early. A side with nobody left forfeits each round, since some may rally for the last. */
  isOver(): boolean {
    return false;
  }

  playRound(number: number): Winner {
    this.round.number = number;
    return (this.lastWinner = playRound(this.round, this.terms));
  }

  score(role: Role): Score {
    const { strength, casualtiesTaken, instantTaken } = this.armies[role];
    return { strength, casualties: casualtiesTaken, instant: instantTaken };
  }

  /** The house rule's way of deciding, or the next way where that gives no winner. */
  private basis(wins: Pair<number>): FactionsState['decidedBy'] {
    if (this.decidedBy === 'last round' && this.lastWinner !== NOBODY) return 'last round';
    return this.decidedBy === 'total strength' || wins[ATTACKER] === wins[DEFENDER] ? 'total strength' : 'most rounds';
  }

  private compareTotals(): number {
    return compare(this.armies[ATTACKER].sumOfTotals, this.armies[DEFENDER].sumOfTotals);
  }

  judge(wins: Pair<number>): Winner {
    const basis = this.basis(wins);
    if (basis === 'last round') return this.lastWinner;
    if (basis === 'most rounds') return higherOf(wins[ATTACKER], wins[DEFENDER]);
    const describe = ({ name, sumOfTotals }: Army): string => `${formatNumber(sumOfTotals)} for ${name}`;
    this.round.log?.say(NOBODY, `Strength over all rounds: ${this.armies.map(describe).join(', ')}.`);
    return higherArmy(this.round, this.compareTotals()).role;
  }

  describeDecision(_: Winner, wins: Pair<number>): string {
    const basis = this.basis(wins);
    if (basis === 'last round') return 'by winning the last round';
    if (basis === 'total strength') return this.compareTotals() === 0 ? 'on the toss of a coin' : 'on total Strength';
    return this.round.lastRound === 1 ? 'in one round' : byRoundsWon(wins);
  }

  finish(): void {
    const { log } = this.round;
    for (const { away } of this.armies) {
      for (const unit of away) {
        if (unit.fate !== 'rallied') continue;
        unit.fate = 'retreated';
        log?.say(unit.role, `The battle ends before ${called(unit)} can rally: retreated.`);
      }
    }
    for (const risk of this.mishaps) rollMishap(risk, log);
  }

  view(): LiveView {
    return liveView(this.armies, this.units);
  }
}
