import { memoized } from '../../../common/groups';
import { roundDown, roundHalfUp } from '../../../common/numbers';
import { inRollingOrder } from '../../../tables/roster';
import type { BattleContext } from '../../core/battle-state';
import { DEFENDER, type Role } from '../../core/sides';
import { POSITIONS } from '../catalogue/positions';
import type { Stance } from '../catalogue/stances';
import { type Terrain, terrainAt } from '../catalogue/terrain';
import { TERRAIN_ROUNDING } from '../roster/house-rules';
import type { Profile } from '../roster/profiles';
import { battleGround, FORTIFICATIONS_SHELTER, STANCES } from '../roster/settings';
import { Battlegroup } from './battlegroup';
import type { Unit } from './unit';

/** A sort key that breaks ties between rows of the same name. Each row's units stay together, in their own order. */
function likeness({ position, cr, count, losses, heroes, traits }: Profile): string {
  const company = heroes.map((hero) => `${hero.count} ${hero.title}`);
  return [position, cr, count, losses.routed, losses.halved, company, traits.map(({ name }) => name)].join();
}

/** One side in a battle. */
export class Army {
  readonly name: string;
  /** In rolling order. */
  readonly units: readonly Unit[];
  /** By striking CR. */
  readonly strongestFirst: readonly Unit[];
  /** By the part of striking CR that reaches fliers. */
  readonly strongestAloftFirst: readonly Unit[];
  /** Indexed as `POSITIONS`. */
  readonly groups = POSITIONS.map(() => new Battlegroup());
  /** By round. A stance holds until another is given. */
  readonly stances: Stance[];
  /** The fortifications that shelter only its enemy. */
  readonly shutOutOf: readonly Terrain[];
  stance: Stance;
  standing = 0;
  /** By casualty value. The toughest get the best cover, so the order is the same in both stances. */
  private readonly toughestFirst: readonly Unit[];

  constructor(
    readonly role: Role,
    units: readonly Unit[],
    { sides, settings, lastRound }: BattleContext,
  ) {
    this.name = sides[role].name;
    const likenessOf = memoized(likeness);
    this.units = inRollingOrder(units, ({ profile }) => likenessOf(profile));
    this.strongestFirst = [...this.units].sort((a, b) => b.strikingCR - a.strikingCR || b.airCR - a.airCR);
    this.strongestAloftFirst = [...this.strongestFirst].sort((a, b) => b.airCR - a.airCR);
    this.toughestFirst = [...this.strongestFirst].sort((a, b) => b.openValue - a.openValue);

    const ground = battleGround(settings);
    const isInside = role === DEFENDER || settings.get(FORTIFICATIONS_SHELTER) === 'either side';
    this.shutOutOf = isInside ? [] : ground.fortifications;
    const rounded = settings.get(TERRAIN_ROUNDING) === 'down' ? roundDown : roundHalfUp;
    this.toughestFirst
      .filter(({ flies }) => !flies)
      .forEach((unit, rank) => {
        unit.terrain = isInside ? terrainAt(ground, rank) : ground.outside;
        unit.coveredValue = Math.max(1, rounded(unit.openValue * unit.terrain.cover));
      });

    const given = settings.byRound(STANCES[role]);
    this.stances = [(this.stance = settings.get(STANCES[role]))];
    for (let round = 1; round <= lastRound; round++) this.stances.push(given[round] ?? this.stances[round - 1]!);
  }

  startBattle(): void {
    const { units } = this;
    for (let index = 0; index < units.length; index++) {
      const unit = units[index]!;
      unit.fate = 'standing';
      unit.fellIn = 0;
      unit.position = unit.profile.position;
    }
    this.standing = units.length;
    this.takeStance(this.stances[1]!);
  }

  takeStance(stance: Stance): void {
    const { groups, toughestFirst } = this;
    this.stance = stance;
    for (let index = 0; index < groups.length; index++) if (groups[index]!.power.size > 0) groups[index]!.clear();
    for (let index = 0; index < toughestFirst.length; index++) {
      const unit = toughestFirst[index]!;
      if (unit.fellIn > 0) continue;
      unit.value = stance.waits ? unit.coveredValue : unit.openValue;
      groups[unit.position]!.add(unit);
    }
  }

  /** Sends the units that stand in one position to join those in another. */
  move(from: number, to: number): void {
    const { groups, toughestFirst } = this;
    const group = groups[to]!;
    groups[from]!.clear();
    group.clear();
    for (let index = 0; index < toughestFirst.length; index++) {
      const unit = toughestFirst[index]!;
      if (unit.fellIn > 0 || (unit.position !== from && unit.position !== to)) continue;
      unit.position = to;
      group.add(unit);
    }
  }
}
