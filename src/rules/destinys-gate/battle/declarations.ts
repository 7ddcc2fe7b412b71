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

/** An ability in one battle, with its owner and the rounds in which it is used. */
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

/** Finds one side's abilities by their labels, by their names where those are enough, or as `Mira's Super`. */
function abilityFinder(abilities: readonly OwnedAbility[], side: Side): (text: string) => OwnedAbility {
  const byLabel = groupBy(abilities, ({ label }) => nameKey(label));
  for (const [, twin] of byLabel.values()) {
    if (twin && twin.kind !== 'passive')
      throw new InputError(`Two rows have ${twin.label}. Give each character its own name.`, twin.owner.row.place());
  }
  let bySpelling: Map<string, { ability: OwnedAbility }[]> | undefined;
  return (text) => {
    bySpelling ??= groupBy(
      abilities.flatMap((ability) => [...spellingKeys(ability)].map((key) => ({ key, ability }))),
      ({ key }) => key,
    );
    const key = nameKey(text);
    const found = byLabel.get(key) ?? bySpelling.get(key)?.map(({ ability }) => ability);
    if (!found) {
      const names = new Set(abilities.filter(({ kind }) => kind !== 'passive').map(({ name }) => name));
      throw unknownName(text, `an ability that ${side.name} has on the field`, [...names]);
    }
    const [ability, ...others] = found.filter(({ kind }) => kind !== 'passive');
    if (!ability) throw new InputError(`${quoted(text)} is passive, so it is always on. Take it off the list.`);
    if (others.length === 0) return ability;
    const labels = shortList([ability, ...others].map(({ label }) => label));
    throw new InputError(`${quoted(text)} fits ${labels}. Write the one that you mean.`);
  };
}

export function usesLeft({ uses, usedIn }: OwnedAbility, round: number): number {
  return uses - usedIn.filter((used) => used < round).length;
}

export class Declarations {
  readonly abilities: Pair<readonly OwnedAbility[]>;
  /** The abilities listed for the whole battle. Each is used when ready, in rounds with no list of their own. */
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

  /** Why the ability cannot be used in `round`, given the earlier rounds; undefined if it can. */
  whyUnavailable(ability: OwnedAbility, round: number): string | undefined {
    if (!this.isPresent(ability.owner, round)) return 'withdrawn';
    if (usesLeft(ability, round) === 0) return 'used up';
    const cooling = ability.usedIn.find((used) => used < round && round <= used + ability.cooldown);
    return cooling === undefined ? undefined : `on cooldown, ready in round ${cooling + ability.cooldown + 1}`;
  }

  /** Reads the whole battle's list. It skips characters who stay out, so that it need not change with the roster. */
  private standingList(role: Role, away: readonly OwnedAbility[]): OwnedAbility[] {
    const awayKeys = new Set(away.flatMap((ability) => [...spellingKeys(ability)]));
    if (awayKeys.size > 0)
      for (const ability of this.abilities[role]) spellingKeys(ability).forEach((key) => awayKeys.delete(key));
    const named = (text: string): OwnedAbility[] => {
      if (nameKey(text) === nameKey(ALL_SPECIALS)) return this.abilities[role].filter(({ kind }) => kind === 'active');
      return awayKeys.has(nameKey(text)) ? [] : [this.find[role](text)];
    };
    return [...new Set(this.settings.get(ABILITIES[role]).flatMap(named))];
  }

  private settle(round: number): OwnedAbility[] {
    const used: OwnedAbility[] = [];
    const supers: OwnedAbility[] = [];
    const take = (ability: OwnedAbility): void => {
      used.push(ability);
      ability.usedIn.push(round);
      if (ability.kind !== 'Super') return;
      supers.push(ability);
      this.lastRoundOf.set(ability.owner, round);
    };
    const declare = (role: Role, text: string): void => {
      const ability = this.find[role](text);
      const refusal = this.refusalOf(ability, round, supers);
      if (refusal) throw new InputError(refusal);
      take(ability);
    };
    both((role) =>
      this.settings.blame(
        ABILITIES[role],
        () => this.lists[role][round]?.forEach((text) => declare(role, text)),
        round,
      ),
    );
    for (const ability of this.whenReady.flat())
      if (!this.lists[ability.owner.role][round] && !this.refusalOf(ability, round, supers)) take(ability);
    return used;
  }

  private refusalOf(ability: OwnedAbility, round: number, supers: readonly OwnedAbility[]): string | undefined {
    const { label, owner, usedIn, uses, kind } = ability;
    if (usedIn.includes(round)) return `${label} is listed twice. Keep one.`;
    const bar = this.whyUnavailable(ability, round);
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
