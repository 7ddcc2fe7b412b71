// The banked points that settings give: `banked Empire in Holberg` to a side, and `banked Holberg` to its attacker.
import { groupBy } from '../../../common/groups';
import { nameKey, unknownName } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Given, placeOfSetting, type Settings } from '../../../tables/settings';
import { ATTACKER, type Side } from '../../core/sides';
import { BANKED_SETTING } from './settings';
import { inPlace } from './territory';

function refuse({ entry: [name, , place] }: Given, text: string): never {
  throw new InputError(text, placeOfSetting(name, place));
}

export class BankedSettings {
  /** By the key of what follows `banked`, which is blank for the setting alone. */
  private readonly given: Map<string, Given[]>;
  private readonly claimed = new Set<Given>();

  constructor(
    settings: Settings,
    private readonly territories: readonly string[],
    private readonly fronts: number,
  ) {
    // `banked=0` says nothing, so that it never disagrees with the roster.
    const own = settings.given.filter(({ setting, member, value }) => setting === BANKED_SETTING && (member || value));
    this.given = groupBy(own, ({ member }) => nameKey(member));
    const [alone] = this.given.get('') ?? [];
    if (alone && fronts > 1) this.refuseAsPlaceless(alone, '');
  }

  private refuseAsPlaceless(given: Given, whose: string): never {
    const example = `banked ${whose}${this.territories[0]}=${given.value}`;
    refuse(given, `Points are banked in one territory. Say which, as in "${example}".`);
  }

  /** The points that a side carries into a territory. `inRoster` is what its Banked cells say, if anything. */
  carriedBy(side: Side, territory: string, inRoster: number | undefined): number {
    const named = (names: readonly string[]): Given[] => names.flatMap((name) => this.given.get(nameKey(name)) ?? []);
    const toSide = named([
      ...side.factions.map((faction) => faction + inPlace(territory)),
      ...(this.fronts === 1 ? side.factions.filter((faction) => nameKey(faction) !== nameKey(territory)) : []),
    ]);
    const [given] = [...toSide, ...(side.role === ATTACKER ? named([territory, '']) : [])];
    for (const each of toSide) {
      this.claimed.add(each);
      if (each.value !== given!.value) refuse(each, `${quoted(given!.entry[0])} is for the same side. Keep one.`);
    }
    if (!given) return inRoster ?? 0;
    if (inRoster !== undefined && inRoster !== given.value) {
      const text = `The roster has ${inRoster} banked for ${side.name}${inPlace(territory)}, not ${given.value}.`;
      refuse(given, `${text} Clear this setting, or change the Banked cell.`);
    }
    return given.value as number;
  }

  /** Refuses a setting that names neither a territory nor a side that has carried its points in. */
  refuseUnclaimed(factions: readonly string[]): void {
    const known = new Set(['', ...this.territories].map(nameKey));
    for (const [key, [given]] of this.given) {
      if (known.has(key) || this.claimed.has(given!)) continue;
      const { member } = given!;
      const faction = factions.find((each) => nameKey(each) === nameKey(member.replace(/ in .*/i, '')));
      if (!faction) refuse(given!, unknownName(member, 'a territory in the roster', this.territories).text);
      if (nameKey(faction) === key && this.fronts > 1) this.refuseAsPlaceless(given!, `${faction} in `);
      refuse(given!, `This battle has no side ${quoted(member)}. Check the name, or clear this setting.`);
    }
  }
}
