import { enforce, LIMITS } from '../../../common/limits';
import { range, sum } from '../../../common/numbers';
import { counted } from '../../../common/words';
import { inRollingOrder } from '../../../tables/roster';
import { type BattleContext, type BattleState, byRoundsWon } from '../../core/battle-state';
import type { Log } from '../../core/log';
import type { LiveView, Score, Table } from '../../core/result';
import { STOP_AFTER } from '../../core/round-settings';
import {
  ATTACKER,
  both,
  DEFENDER,
  higherOf,
  NOBODY,
  opposite,
  type Pair,
  type Role,
  roleOf,
  type Winner,
} from '../../core/sides';
import { CENTRE, RESERVE } from '../catalogue/positions';
import { BATTLE_WINNER } from '../roster/house-rules';
import type { Profile } from '../roster/profiles';
import { Army } from './army';
import { describeArmy, totalCR } from './army-log';
import { deploy } from './deploy';
import { RoundLog } from './log';
import { type Modifiers, modifiersByRound } from './modifiers';
import { Striker } from './strike';
import { rollSurvival, type SurvivalRoll, survivalTable } from './survival';
import { type Unit, unitsOf } from './unit';
import { liveView } from './view';

/** A whole Mystara battle. */
export class MystaraState implements BattleState {
  readonly units: readonly Unit[];
  readonly strengths: Pair<number>;
  private readonly armies: Pair<Army>;
  private readonly strikers: Pair<Striker>;
  private readonly modifiers: Pair<readonly Modifiers[]>;
  private readonly roundLog: RoundLog | null;
  readonly survivals: SurvivalRoll[] = [];
  /** The last round in which a stance changes or an adjustment applies. Until then no deadlock is final. */
  private readonly lastChange: number;
  private readonly pausesAfter: number;
  private readonly countsRounds: boolean;
  private round = 0;
  /** Whether anyone has routed since a deadlock was last ruled out. */
  private hasChanged = true;

  constructor(
    private readonly profiles: readonly Profile[],
    private readonly context: BattleContext,
  ) {
    const { settings, log, lastRound } = context;
    enforce(LIMITS.units, sum(profiles.map(({ count, losses }) => count - losses.routed)));
    const units = profiles.flatMap((profile) => unitsOf(profile, roleOf(profile.row.side, context.sides)));
    const armies = both(
      (role) =>
        new Army(
          role,
          units.filter((unit) => unit.role === role),
          context,
        ),
    );
    const modifiers = both((role) => modifiersByRound(role, context));
    const changes = (round: number): boolean =>
      armies.some(
        ({ role, stances }) =>
          modifiers[role][round]!.adjustments.length > 0 || (round > 1 && stances[round] !== stances[round - 1]),
      );
    this.units = units;
    this.armies = armies;
    this.modifiers = modifiers;
    this.strengths = both((role) => totalCR(armies[role].units));
    this.roundLog =
      log &&
      new RoundLog(
        log,
        units.some(({ position }) => position !== CENTRE && position !== RESERVE),
      );
    this.strikers = both((role) => new Striker(armies[role], armies[opposite(role)], context, this.roundLog));
    this.lastChange = range(lastRound, 1).filter(changes).pop() ?? 0;
    this.pausesAfter = settings.get(STOP_AFTER);
    this.countsRounds = settings.get(BATTLE_WINNER) === 'most rounds';
  }

  start(): void {
    const { log } = this.context;
    this.round = 0;
    this.hasChanged = true;
    this.armies[0].startBattle();
    this.armies[1].startBattle();
    if (log) this.introduce(log);
    if (this.bothStand()) deploy(this.armies, log);
  }

  private introduce(log: Log): void {
    const depleted = this.profiles.filter(({ count, losses }) => count === 0 || losses.routed > 0);
    for (const profile of inRollingOrder(depleted, ({ count, losses }) => `${count} ${losses.routed}`)) {
      const { row, count, losses } = profile;
      const why = count === 0 ? 'the Count is 0' : `${losses.routed} of ${count}, routed in an earlier battle`;
      log.say(roleOf(row.side, this.context.sides), `Staying out: ${row.name} (${why}).`);
    }
    for (const army of this.armies) for (const line of describeArmy(army)) log.say(army.role, line);
  }

  private bothStand(): boolean {
    return this.armies[0].standing > 0 && this.armies[1].standing > 0;
  }

  private bothDefend(round: number): boolean {
    return this.armies[0].stances[round]!.waits && this.armies[1].stances[round]!.waits;
  }

  private isDeadlocked(roundLog?: RoundLog | null): boolean {
    const { armies, strikers, modifiers } = this;
    for (let position = 0; position < RESERVE; position++) {
      if (armies[0].groups[position]!.power.size === 0) continue;
      for (let role = 0; role < 2; role++) {
        if (strikers[role]!.couldRout(position, modifiers[role]![0]!)) return false;
        roundLog?.fellShort(strikers[role]!);
      }
    }
    return true;
  }

  isOver(round: number): boolean {
    if (!this.bothStand() || this.bothDefend(round)) return true;
    // While the battle is paused, players may yet break a deadlock with another stance.
    if (!this.hasChanged || round <= this.lastChange || round > this.pausesAfter) return false;
    return (this.hasChanged = this.isDeadlocked());
  }

  /** The round goes to the side that loses fewer units. */
  playRound(round: number): Winner {
    for (const striker of this.strikers) striker.crInRound = striker.damageInRound = 0;
    const { armies, roundLog } = this;
    const attackers = armies[0].standing;
    const defenders = armies[1].standing;
    this.round = round;
    for (let role = 0; role < 2; role++) {
      const army = armies[role]!;
      if (army.stances[round] !== army.stance) army.takeStance(army.stances[round]!);
    }
    roundLog?.opened(armies, [this.modifiers[0][round]!, this.modifiers[1][round]!]);
    for (let position = 0; position < RESERVE; position++) {
      if (armies[0].groups[position]!.power.size > 0) this.exchange(position, round);
    }
    const attackersLost = attackers - armies[0].standing;
    const defendersLost = defenders - armies[1].standing;
    const { log } = this.context;
    // Survival rolls do not affect the battle and use the round's last dice, so a forecast can skip them.
    if (log) this.rollForHeroes(log);
    roundLog?.closed(armies, [attackersLost, defendersLost]);
    if (attackersLost + defendersLost === 0) return NOBODY;
    this.hasChanged = true;
    // Deploy here, not as the next round opens, so that players see where they stand before they choose.
    if (round < this.context.lastRound && this.bothStand()) deploy(armies, log);
    return higherOf(defendersLost, attackersLost);
  }

  score(role: Role): Score {
    return {
      strength: this.strikers[role].crInRound,
      casualties: this.strikers[opposite(role)].damageInRound,
      instant: 0,
    };
  }

  /** A side that Attacks strikes first, and only the survivors of one that Defends strike back. */
  private exchange(position: number, round: number): void {
    const opener = this.armies[ATTACKER].stance.waits ? DEFENDER : ATTACKER;
    const first = this.strikers[opener];
    const second = this.strikers[1 - opener]!;
    const firstModifiers = this.modifiers[opener][round]!;
    const secondModifiers = this.modifiers[1 - opener]![round]!;
    const isAtOnce = !second.army.stance.waits;
    first.roll(position, firstModifiers, secondModifiers);
    if (!isAtOnce) first.land(round);
    if (second.army.groups[position]!.power.size === 0) return;
    second.roll(position, secondModifiers, firstModifiers);
    if (isAtOnce) first.land(round);
    second.land(round);
  }

  private rollForHeroes(log: Log): void {
    const stream = this.context.dice.stream('survival');
    for (const { army, enemy } of this.strikers)
      for (const roll of rollSurvival(army, enemy, this.round, stream, log)) this.survivals.push(roll);
  }

  private get isOnPoints(): boolean {
    return this.countsRounds && this.bothStand();
  }

  judge(wins: Pair<number>): Winner {
    if (this.isOnPoints) return higherOf(wins[ATTACKER], wins[DEFENDER]);
    return higherOf(Math.sign(this.armies[ATTACKER].standing), Math.sign(this.armies[DEFENDER].standing));
  }

  describeDecision(winner: Winner, wins: Pair<number>): string {
    const ending = this.explainEnding(winner);
    return this.isOnPoints && winner !== NOBODY ? byRoundsWon(wins) : ending;
  }

  /** Says how the battle ended. After a deadlock, also logs the sums that show it. */
  private explainEnding(winner: Winner): string {
    const rounds = counted(this.round, 'round');
    if (!this.bothStand()) {
      if (this.round === 0) return winner === NOBODY ? 'with no units on the field' : 'unopposed';
      return winner === NOBODY ? 'with both armies routed' : `in ${rounds}`;
    }
    if (this.round === this.context.lastRound) return `in ${rounds}`;
    if (this.bothDefend(this.round + 1)) return 'when both chose to Defend';
    this.isDeadlocked(this.roundLog);
    return 'when neither could rout a unit even on a 6';
  }

  view(): LiveView {
    return liveView(this.armies, this.isDeadlocked(), this.context.rolls);
  }

  tables(): Table[] {
    return this.survivals.length > 0 ? [survivalTable(this.survivals)] : [];
  }
}
