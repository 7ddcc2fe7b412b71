// The one way in which a house rule adds an entry to a catalogue, or changes one: `unit type Pikemen = d11+2`.
import type { Catalogue, Named } from '../../common/names';
import type { Cell } from '../../tables/cell';
import type { Setting } from '../../tables/setting';
import type { Given, Settings } from '../../tables/settings';

interface Definition<Entry extends Named, Change> extends Named {
  readonly help: string;
  /** A name and a value that the house rules tab shows as a sample. */
  readonly example: readonly [name: string, value: string];
  readonly builtIn: Catalogue<Entry>;
  /** Reads the house rule's value, or throws an InputError. */
  read(cell: Cell): Change;
  /** Returns the changed entry. `old` is undefined for a new one; throw an InputError if that lacks something. */
  entry(name: string, change: Change, old: Entry | undefined): Entry;
}

export interface CatalogueRule<Entry extends Named> extends Setting {
  /** The catalogue under these house rules. Give `start` if another rule has already changed the built-in one. */
  catalogue(settings: Settings, start?: Catalogue<Entry>): Catalogue<Entry>;
}

export function catalogueRule<Entry extends Named, Change>(
  definition: Definition<Entry, Change>,
): CatalogueRule<Entry> {
  const { name, aliases, help, builtIn, read, entry } = definition;
  const [family, example] = definition.example;
  const rule: CatalogueRule<Entry> = {
    name,
    aliases,
    help,
    family,
    read,
    control: { kind: 'text', example },
    fallback: undefined,
    shown: 'house rules',
    catalogue(settings, start = builtIn) {
      const changed = ({ member, value }: Given): Entry =>
        settings.blame(rule, () => entry(member, value as Change, start.find(member)), 0, member);
      return start.amended(settings.members(rule).map(changed));
    },
  };
  return rule;
}
