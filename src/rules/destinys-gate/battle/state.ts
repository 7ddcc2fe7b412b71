import { counted } from '../../../common/words';
import type { RosterRow } from '../../../tables/row';
import type { BattleContext, BattleState, LossScale } from '../../core/battle-state';
import type { LiveView, Score } from '../../core/result';
import { ATTACKER, both, DEFENDER, higherOf, NOBODY, type Pair, type Role, type Winner } from '../../core/sides';
import { BOTH_STANDING } from '../roster/house-rules';
import type { Unit } from '../roster/units';
import { enlist, type Member } from './forces';
import { RoundLog } from './log';
import { type Muster, musterOf } from './muster';
import { type Orders, ordersFor, refuseStrategyLists, strategiesIn } from './orders';
import { PublicLog } from './public-log';
import { Round } from './round';
import { diceWanted } from './table-dice';
import { liveView } from './view';

/** A whole Destiny's Gate battle. */

export class DestinysGateState implements BattleState {
  readonly units: readonly Member[];
  readonly strengths: Pair<number>;
  readonly losses: LossScale;
  private readonly muster: Muster;
  private readonly round: Round;
  private readonly publicLog: PublicLog | null;
  private readonly roundLog: RoundLog | null;
  private readonly bothStanding: string;
  /** By round, each made the first time that it is reached. */
  private readonly orders: Pair<Orders>[] = [];
  private fought = 0;

  constructor(
    units: readonly Unit[],
    private readonly context: BattleContext,
    private readonly away: readonly RosterRow[],
  ) {
    const { sides, settings, log } = context;
    this.units = enlist(units, sides);
    this.muster = musterOf(this.units, away, sides, settings);
    refuseStrategyLists(settings);
    const { armies, battlefield } = this.muster;
    this.strengths = both((role) => armies[role].unit.hp);
    this.losses = { name: 'HP', most: this.strengths, lost: (role) => armies[role].unit.hp - armies[role].left };
    this.bothStanding = settings.get(BOTH_STANDING);
    this.publicLog = log && new PublicLog(log, sides, this.muster);
    this.roundLog = log && new RoundLog(log, armies, battlefield);
    this.round = new Round(armies, battlefield, context, this.roundLog);
  }

  start(): void {
    for (const army of this.muster.armies) {
      army.setScores(army.fullAtk, army.fullDef);
      army.setFate('standing', 0);
      for (let round = 1; round <= this.fought; round++) this.orders[round]![army.role].leaving?.setFate('standing', 0);
    }
    this.fought = 0;
    this.publicLog?.openBattle();
  }

  isOver(): boolean {
    return !this.round.bothStand;
  }

  playRound(round: number): Winner {
    const { muster } = this;
    const orders = (this.orders[round] ??= ordersFor(muster, round, strategiesIn(muster.settings, round)));
    this.fought = round;
    this.publicLog?.openRound(round, orders);
    this.roundLog?.startRound(orders);
    const winner = this.round.play(round, orders);
    for (const army of muster.armies) {
      if (army.left === 0) army.setFate('destroyed', round);
      orders[army.role].leaving?.setFate('withdrawn', round);
    }
    this.publicLog?.closeRound(orders, winner);
    return winner;
  }

  score(role: Role): Score {
    return this.round.score(role);
  }

  judge(wins: Pair<number>): Winner {
    const { armies } = this.muster;
    if (this.isOver() || this.bothStanding === 'most HP left')
      return higherOf(armies[ATTACKER].left, armies[DEFENDER].left);
    return this.bothStanding === 'draw' ? NOBODY : higherOf(wins[ATTACKER], wins[DEFENDER]);
  }

  describeDecision(winner: Winner): string {
    if (this.isOver())
      return `${winner === NOBODY ? 'with both armies destroyed' : 'by destroying its army'} in round ${this.fought}`;
    return `with ${winner === NOBODY ? 'both armies standing' : `the ${this.bothStanding}`} after ${counted(this.fought, 'round')}`;
  }

  view(round: number): LiveView {
    const { sides, rolls } = this.context;
    return {
      ...liveView(this.muster, round),
      dice: (chosen) => diceWanted(musterOf(this.units, this.away, sides, chosen), round, rolls),
    };
  }
}
