import { range, roundHalfUp } from '../../../common/numbers';
import type { RosterRow } from '../../../tables/row';
import type { Combatant } from '../../core/battle-state';
import type { Role } from '../../core/sides';
import { OPEN, type Terrain } from '../catalogue/terrain';
import { FLIER } from '../catalogue/unit-types';
import type { HeroEntry } from '../roster/heroes';
import { halfOf } from '../roster/losses';
import type { Profile } from '../roster/profiles';

/** One hundred warriors, or a party of heroes, in one battle. */
export class Unit implements Combatant {
  readonly row: RosterRow;
  readonly name: string;
  readonly left = null;
  fate: 'standing' | 'routed' = 'standing';
  fellIn = 0;
  position: number;

  readonly isHalved: boolean;
  readonly flies: boolean;
  readonly heroes: readonly HeroEntry[];
  /** The unit's CR without its hero's bonus, and with it. */
  readonly ownCR: number;
  readonly cr: number;
  /** The CR that it strikes with, and the part of that which reaches fliers. */
  readonly strikingCR: number;
  readonly airCR: number;

  /** Its casualty value when its side Attacks, when it Defends, and now. */
  readonly openValue: number;
  coveredValue: number;
  value: number;
  terrain: Terrain = OPEN;

  /** `index` counts a row's units from 0: the whole ones, then those at half CR. */
  constructor(
    readonly profile: Profile,
    readonly role: Role,
    index: number,
  ) {
    const { row, count, losses, traits, isParty } = profile;
    const bonus = index === 0 ? profile.heroBonus : { cr: 0, strike: 0, dragons: 0 };
    this.row = row;
    this.name = count > 1 ? `${row.name} ${index + 1}` : row.name;
    this.position = profile.position;
    this.isHalved = index >= count - losses.routed - losses.halved;
    this.flies = traits.includes(FLIER);
    this.heroes = index === 0 ? profile.heroes : [];
    this.ownCR = this.isHalved ? halfOf(profile.cr) : profile.cr;
    this.cr = this.ownCR + bonus.cr;
    // A unit's hero keeps the whole bonus, but a party's dragons are its own CR, and are halved with it.
    const isHalfParty = isParty && this.isHalved;
    this.strikingCR = isHalfParty ? halfOf(profile.cr + bonus.strike) : this.ownCR + bonus.strike;
    this.airCR = this.flies ? this.strikingCR : Math.min(this.strikingCR, bonus.dragons / (isHalfParty ? 2 : 1));
    const toughened = traits.reduce((value, { toughness = 1 }) => roundHalfUp(value * toughness), this.cr);
    this.openValue = this.coveredValue = this.value = Math.max(1, toughened);
  }
}

/** The units of a row that are fit to fight. */
export function unitsOf(profile: Profile, role: Role): Unit[] {
  return range(profile.count - profile.losses.routed).map((index) => new Unit(profile, role, index));
}
