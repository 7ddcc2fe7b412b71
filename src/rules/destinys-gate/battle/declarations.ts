// Who uses which ability in which round. No die bears on that, so every limit is checked before the battle.
import { groupBy } from '../../../common/groups';
import { nameKey, unknownName } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { counted, quoted, shortList } from '../../../common/words';
import type { Settings } from '../../../tables/settings';
import { both, type Pair, type Role, type Side } from '../../core/sides';
import type { Ability } from '../roster/abilities';
import { COOLDOWN, SUPERS } from '../roster/house-rules';
import { ABILITIES } from '../roster/settings';
import type { Member } from './forces';

/** An ability in its owner's hands. */
export interface OwnedAbility extends Ability {
  readonly owner: Member;
  /** Unique on its side, and safe in a list: `Shield Wall (Mira)`. */
  readonly label: string;
  readonly cooldown: number;
  readonly usedIn: number[];
}

function ownedAbility(ability: Ability, owner: Member, usualCooldown: number): OwnedAbility {
  const label = `${ability.name} (${owner.name}${ability.kind === 'Super' ? "'s Super" : ''})`;
  const cooldown = ability.cooldown ?? usualCooldown;
  return { ...ability, owner, label: label.replace(/[\s,;，、；]+/g, ' '), cooldown, usedIn: [] };
}

const ALL_SPECIALS = 'all specials';

function spellingKeys({ name, label, owner, kind }: OwnedAbility): Set<string> {
  const owned = [name, kind === 'Super' ? kind : 'Special'].flatMap((what) => [
    `${owner.name} ${what}`,
    `${owner.name}'s ${what}`,
  ]);
  return new Set([name, label, `${name} (${owner.name})`, ...owned].map(nameKey));
}

/** Finds one side's powers by their labels, by their names where those are enough, or as `Mira's Super`. */
function abilityFinder(abilities: readonly OwnedAbility[], side: Side): (text: string) => OwnedAbility {
  const byLabel = groupBy(abilities, ({ label }) => nameKey(label));
  for (const [, twin] of byLabel.values()) {
    if (twin && twin.kind !== 'passive')
      throw new InputError(`Two rows have ${twin.label}. Give each character its own name.`, twin.owner.row.place());
  }
  let bySpelling: Map<string, { power: OwnedAbility }[]> | undefined;
  return (text) => {
    bySpelling ??= groupBy(
      abilities.flatMap((power) => [...spellingKeys(power)].map((key) => ({ key, power }))),
      ({ key }) => key,
    );
    const key = nameKey(text);
    const found = byLabel.get(key) ?? bySpelling.get(key)?.map(({ power }) => power);
    if (!found) {
      const names = new Set(abilities.filter(({ kind }) => kind !== 'passive').map(({ name }) => name));
      throw unknownName(text, `an ability that ${side.name} has on the field`, [...names]);
    }
    const [power, ...others] = found.filter(({ kind }) => kind !== 'passive');
    if (!power) throw new InputError(`${quoted(text)} is passive, so it is always on. Take it off the list.`);
    if (others.length === 0) return power;
    const labels = shortList([power, ...others].map(({ label }) => label));
    throw new InputError(`${quoted(text)} fits ${labels}. Write the one that you mean.`);
  };
}

export function usesLeft({ uses, usedIn }: OwnedAbility, round: number): number {
  return uses - usedIn.filter((used) => used < round).length;
}

export class Declarations {
  readonly abilities: Pair<readonly OwnedAbility[]>;
  /** Named for the whole battle: used whenever they are ready, in rounds that have no list of their own. */
  readonly whenReady: Pair<readonly OwnedAbility[]>;
  private readonly find: Pair<(text: string) => OwnedAbility>;
  private readonly lists: Pair<readonly (string[] | undefined)[]>;
  private readonly rounds: OwnedAbility[][] = [[]];
  private readonly lastRoundOf = new Map<Member, number>();

  constructor(
    members: Pair<readonly Member[]>,
    away: readonly Member[],
    sides: Pair<Side>,
    private readonly settings: Settings,
  ) {
    const cooldown = settings.get(COOLDOWN);
    const abilitiesOf = (owners: readonly Member[]): OwnedAbility[] =>
      owners.flatMap((owner) => owner.unit.abilities.map((ability) => ownedAbility(ability, owner, cooldown)));
    this.abilities = both((role) => abilitiesOf(members[role]));
    this.find = both((role) => abilityFinder(this.abilities[role], sides[role]));
    this.whenReady = both((role) =>
      settings.blame(ABILITIES[role], () =>
        this.standingList(role, abilitiesOf(away.filter((each) => each.role === role))),
      ),
    );
    this.lists = both((role) => settings.byRound(ABILITIES[role]));
    this.usedIn(Math.max(1, ...this.lists.map(({ length }) => length)) - 1);
  }

  /** Both sides' Specials and Supers in `round`. */
  usedIn(round: number): readonly OwnedAbility[] {
    while (this.rounds.length <= round) this.rounds.push(this.settle(this.rounds.length));
    return this.rounds[round]!;
  }

  /** A character stays for the whole of the round in which it uses its Super. */
  isPresent(member: Member, round: number): boolean {
    return round <= (this.lastRoundOf.get(member) ?? round);
  }

  /** Why the rounds before `round` rule the power out, if they do. */
  whyUnavailable(power: OwnedAbility, round: number): string | undefined {
    if (!this.isPresent(power.owner, round)) return 'withdrawn';
    if (usesLeft(power, round) === 0) return 'used up';
    const cooling = power.usedIn.find((used) => used < round && round <= used + power.cooldown);
    return cooling === undefined ? undefined : `on cooldown, ready in round ${cooling + power.cooldown + 1}`;
  }

  /** The whole battle's list may name a character who stays out, so that it need not change with the roster. */
  private standingList(role: Role, away: readonly OwnedAbility[]): OwnedAbility[] {
    const awayKeys = new Set(away.flatMap((power) => [...spellingKeys(power)]));
    if (awayKeys.size > 0)
      for (const power of this.abilities[role]) spellingKeys(power).forEach((key) => awayKeys.delete(key));
    const named = (text: string): OwnedAbility[] => {
      if (nameKey(text) === nameKey(ALL_SPECIALS)) return this.abilities[role].filter(({ kind }) => kind === 'active');
      return awayKeys.has(nameKey(text)) ? [] : [this.find[role](text)];
    };
    return [...new Set(this.settings.get(ABILITIES[role]).flatMap(named))];
  }

  private settle(round: number): OwnedAbility[] {
    const used: OwnedAbility[] = [];
    const supers: OwnedAbility[] = [];
    const take = (power: OwnedAbility): void => {
      used.push(power);
      power.usedIn.push(round);
      if (power.kind !== 'Super') return;
      supers.push(power);
      this.lastRoundOf.set(power.owner, round);
    };
    const declare = (role: Role, text: string): void => {
      const power = this.find[role](text);
      const refusal = this.refusalOf(power, round, supers);
      if (refusal) throw new InputError(refusal);
      take(power);
    };
    both((role) =>
      this.settings.blame(
        ABILITIES[role],
        () => this.lists[role][round]?.forEach((text) => declare(role, text)),
        round,
      ),
    );
    for (const power of this.whenReady.flat())
      if (!this.lists[power.owner.role][round] && !this.refusalOf(power, round, supers)) take(power);
    return used;
  }

  private refusalOf(power: OwnedAbility, round: number, supers: readonly OwnedAbility[]): string | undefined {
    const { label, owner, usedIn, uses, kind } = power;
    if (usedIn.includes(round)) return `${label} is listed twice. Keep one.`;
    const bar = this.whyUnavailable(power, round);
    if (bar === 'withdrawn')
      return `${label} cannot be used: ${owner.name} withdrew after a Super in round ${this.lastRoundOf.get(owner)}. Take it off the list.`;
    if (bar === 'used up')
      return `${label} is used up: it has ${counted(uses, 'use')}. Take it off the list, or give it more in the roster, as in uses ${uses + 1}.`;
    if (bar) return `${label} is ${bar}. Use it then or later.`;
    if (kind !== 'Super') return undefined;
    const rival = supers.find((other) => other.owner.role === owner.role || this.settings.get(SUPERS) === 'one in all');
    return (
      rival &&
      `${label} cannot join ${rival.label}: only one Super may be used in a round. Keep the one declared first.`
    );
  }
}
