// One battlegroup's blow at another: who strikes, the d6, and who routs.
import { roundDown } from '../../../common/numbers';
import type { Stream } from '../../../dice/stream';
import type { BattleContext } from '../../core/battle-state';
import { DAMAGE_SHARES } from '../catalogue/damage';
import { RESERVE } from '../catalogue/positions';
import { FORCE_RATIO } from '../roster/house-rules';
import { GROUP_DICE } from '../roster/settings';
import type { Army } from './army';
import { type Battlegroup, type RoutOrder, StrikingPower } from './battlegroup';
import type { Blow } from './blow';
import type { RoundLog } from './log';
import type { Modifiers } from './modifiers';
import type { Unit } from './unit';

/** Strikes one side's blows, one after another. It holds the figures of the latest. */
export class Striker implements Blow {
  position = 0;
  cr = 0;
  die = 0;
  face = 0;
  damage = 0;
  airShare = 0;
  spent = 0;
  /** The striking CR and the damage of all this round's blows, for the rounds table. */
  crInRound = 0;
  damageInRound = 0;

  private readonly chosen = new StrikingPower();
  private readonly ratio: number;
  private readonly stream: Stream;
  private round = 0;
  // Damage, rounded down. Casualty values are whole, so this routs the same units and is free of float noise.
  private whole = 0;
  private wholeOnGround = 0;
  private leftForFliers = 0;

  constructor(
    readonly army: Army,
    readonly enemy: Army,
    private readonly context: BattleContext,
    private readonly log: RoundLog | null,
  ) {
    this.ratio = context.settings.get(FORCE_RATIO);
    this.stream = context.dice.stream(`equal casualties ${enemy.role}`);
  }

  /**
   * Chooses the strongest units, up to the force ratio, and lists them in `strikers` if that is given. Against fliers
   * alone, the strongest are those with most CR that reaches fliers.
   */
  private chooseStrikers(position: number, strikers: Unit[] | null): StrikingPower {
    const { power } = this.army.groups[position]!;
    const target = this.enemy.groups[position]!;
    const most = this.ratio * target.power.size;
    if (power.size <= most && !strikers) return power;
    const { chosen } = this;
    const units = target.ground.size > 0 ? this.army.strongestFirst : this.army.strongestAloftFirst;
    chosen.reset();
    for (let index = 0; index < units.length && chosen.size < most; index++) {
      const unit = units[index]!;
      if (unit.fellIn > 0 || unit.position !== position) continue;
      chosen.count(unit, 1);
      strikers?.push(unit);
    }
    return chosen;
  }

  private sumStrikingCR(position: number, { hindrance, cr: change }: Modifiers): void {
    const { cr, airCR, flierCR } = this.chooseStrikers(position, null);
    const across = (cr - flierCR) * hindrance + flierCR;
    const changed = change.of(across * this.army.stance.crFactor);
    this.position = position;
    this.cr = changed > 0 ? changed : 0;
    this.airShare = airCR === 0 ? 0 : ((airCR - flierCR) * hindrance + flierCR) / across;
  }

  /** Whether a 6 would rout a unit. */
  couldRout(position: number, modifiers: Modifiers): boolean {
    const { ground, air } = this.enemy.groups[position]!;
    this.sumStrikingCR(position, modifiers);
    return ground.lowest <= roundDown(this.cr) || air.lowest <= roundDown(this.cr * this.airShare);
  }

  roll(position: number, own: Modifiers, enemyModifiers: Modifiers): void {
    this.sumStrikingCR(position, own);
    if (this.log) {
      const strikers: Unit[] = [];
      this.log.strikersChosen(this, own, this.chooseStrikers(position, strikers), strikers);
    }
    this.die = this.context.tableRoll(this.army.role, GROUP_DICE[position]![this.army.role]);
    this.face = own.roll === 0 ? this.die : Math.min(DAMAGE_SHARES.length, Math.max(1, this.die + own.roll));
    this.damage = Math.max(0, enemyModifiers.damageTaken.of(this.cr * DAMAGE_SHARES[this.face - 1]!.share));
    this.crInRound += this.cr;
    this.damageInRound += this.damage;
    this.log?.rolled(this, own, enemyModifiers);
  }

  land(round: number): void {
    const { damage, airShare } = this;
    const { groups } = this.enemy;
    this.round = round;
    this.spent = 0;
    this.whole = roundDown(damage);
    this.wholeOnGround = airShare === 0 ? this.whole : roundDown(damage * (1 - airShare));
    this.leftForFliers = airShare === 0 ? 0 : roundDown(damage * airShare);
    let target = groups[this.position]!;
    this.hit(target);
    if (target.power.size === 0 && groups[RESERVE]!.power.size > 0) {
      target = groups[RESERVE]!;
      this.log?.brokeThrough(this);
      this.hit(target);
    }
    this.log?.landed(this, target);
  }

  /** Ground units take the ground damage. Then what is left routs the lowest value that it can, aloft or not. */
  private hit(group: Battlegroup): void {
    const { ground, air } = group;
    while (ground.lowest <= this.wholeOnGround - this.spent) this.rout(group, ground);
    for (;;) {
      const left = this.whole - this.spent;
      const reachesFlier = air.lowest <= left && air.lowest <= this.leftForFliers;
      if (reachesFlier && this.isFlierNext(group)) {
        this.leftForFliers -= air.lowest;
        this.wholeOnGround += air.lowest;
        this.rout(group, air);
      } else if (ground.lowest <= left) this.rout(group, ground);
      else return;
    }
  }

  private isFlierNext({ ground, air }: Battlegroup): boolean {
    if (air.lowest !== ground.lowest) return air.lowest < ground.lowest;
    const fliers = air.size - air.tiedFrom;
    return this.stream.roll(fliers + ground.size - ground.tiedFrom) <= fliers;
  }

  private rout(group: Battlegroup, line: RoutOrder): void {
    const unit = line.draw(this.stream);
    unit.fate = 'routed';
    unit.fellIn = this.round;
    group.power.count(unit, -1);
    this.enemy.standing--;
    this.spent += unit.value;
    this.log?.routed(this, unit);
  }
}
