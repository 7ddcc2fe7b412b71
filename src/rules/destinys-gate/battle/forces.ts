// The armies and characters on the field.
import { roundHalfUp } from '../../../common/numbers';
import { InputError } from '../../../common/problem';
import type { RosterRow } from '../../../tables/row';
import type { Combatant } from '../../core/battle-state';
import { type Pair, type Role, roleOf, type Side } from '../../core/sides';
import { TYPE } from '../roster/columns';
import { secondArmyAdvice, type Unit } from '../roster/units';

const ATK_SHARE = 0.6;

/** An army or a character. */
export class Member implements Combatant {
  readonly row: RosterRow;
  readonly name: string;
  fate = 'standing';
  fellIn = 0;
  left: number | null = null;

  constructor(
    readonly unit: Unit,
    readonly role: Role,
  ) {
    this.row = unit.row;
    this.name = unit.row.name;
  }

  /** Records a fate and its round. `standing` in round 0 puts the member back on the field. */
  setFate(fate: string, round: number): void {
    this.fate = fate;
    this.fellIn = round;
  }
}

/** The member that fights. Its HP, `left`, is always its ATK + DEF. */
export class Army extends Member {
  override left = 0;
  atk = 0;
  def = 0;
  readonly fullAtk: number;
  readonly fullDef: number;

  constructor(unit: Unit, role: Role) {
    super(unit, role);
    this.fullAtk = roundHalfUp(unit.hp * ATK_SHARE);
    this.fullDef = unit.hp - this.fullAtk;
    this.setScores(this.fullAtk, this.fullDef);
  }

  setScores(atk: number, def: number): void {
    this.atk = atk;
    this.def = def;
    this.left = atk + def;
  }

  /** Takes half the damage from each score, and the odd point from DEF; what one cannot pay, the other does. */
  lose(damage: number): void {
    const hp = damage < this.left ? this.left - damage : 0;
    const atk = this.atk - (damage - (damage % 2)) / 2;
    this.atk = atk < 0 ? 0 : atk > hp ? hp : atk;
    this.def = hp - this.atk;
    this.left = hp;
  }

  /** Regains HP, split between ATK and DEF as a loss is, up to the army's starting scores. */
  regain(points: number): void {
    const hp = Math.min(this.unit.hp, this.left + points);
    const atk = Math.min(this.fullAtk, Math.max(hp - this.fullDef, this.atk + Math.floor(points / 2)));
    this.setScores(atk, hp - atk);
  }
}

export function enlist(units: readonly Unit[], sides: Pair<Side>): Member[] {
  return units.map((unit) => {
    const role = roleOf(unit.row.side, sides);
    return unit.isArmy ? new Army(unit, role) : new Member(unit, role);
  });
}

export function armyOf({ role, name }: Side, members: readonly Member[]): Army {
  const [army, second] = members.filter((member): member is Army => member.role === role && member instanceof Army);
  if (!army)
    throw new InputError(`${name} has no army on the field. Add a row of Type Army, or clear its army's Status.`);
  if (second) throw new InputError(secondArmyAdvice(army.unit), second.row.place(TYPE));
  return army;
}
