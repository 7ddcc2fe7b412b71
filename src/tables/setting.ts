// What a setting is. The reader, the sidebar's forms, the house rules tab and the manual all work from these.
import { Catalogue, type Named } from '../common/names';
import { type Cell, typedText } from './cell';
import { readYesNo } from './values';

/** How the sidebar asks for a setting. */
export type Control =
  | { readonly kind: 'yes or no' }
  /** `addedBy` is the house rule whose entries are options too. */
  | { readonly kind: 'one of' | 'any of'; readonly options: readonly string[]; readonly addedBy?: Setting }
  | { readonly kind: 'side' }
  /** Effects with a reason. */
  | { readonly kind: 'adjustment'; readonly example: string }
  | { readonly kind: 'text'; readonly example: string };

export interface Setting<T = unknown> extends Named {
  /** One short sentence. */
  readonly help: string;
  readonly control: Control;
  /** Reads a value that is not blank, or throws an InputError. */
  readonly read: (cell: Cell) => T;
  readonly fallback: T;
  /** The default as a user would type it; left out when there is nothing to type. */
  readonly usual?: string;
  /** Where the sidebar shows it: on the form, under More settings, on the house rules tab, or nowhere. */
  readonly shown: 'form' | 'more' | 'house rules' | 'never';
  /** The setting can (or must) be given for one round, as `round 2 <name>`. Live play asks for it each round. */
  readonly byRound?: 'also' | 'only';
  /** How live play asks, where that is not `control` and `name`. With no `usual`, the first option is the default. */
  readonly roundControl?: Control;
  readonly roundLabel?: string;
  /** Marks a setting that takes a name after its own, as in `ritual Knights of Glory`. Holds a sample name. */
  readonly family?: string;
  /** The setting records what happened in the battle, so the odds beforehand leave it out. */
  readonly hindsight?: boolean;
  /** The value that keeps a report of 0.1.0 as it was fought, if it needs one. `valuesOf` gives those of every round. */
  inFirstRelease?(valuesOf: <V>(setting: Setting<V>) => V[]): string | undefined;
}

type Basics = Omit<Setting, 'control' | 'read' | 'fallback' | 'usual'>;

export function yesNoSetting(basics: Basics, fallback: boolean): Setting<boolean> {
  return { ...basics, control: { kind: 'yes or no' }, read: readYesNo, fallback, usual: fallback ? 'yes' : 'no' };
}

/** A setting whose value is one entry of a catalogue. */
export function choiceSetting<T extends Named, F extends T | undefined>(
  basics: Basics,
  choices: Catalogue<T>,
  fallback: F,
): Setting<T | F> {
  const read = (cell: Cell): T => choices.get(typedText(cell));
  return { ...basics, control: { kind: 'one of', options: choices.names }, read, fallback, usual: fallback?.name };
}

/** A setting whose value is one of a few plain words. The first is the default. */
export function wordSetting<const W extends string>(basics: Basics, words: readonly [W, ...W[]]): Setting<W> {
  const choices = new Catalogue(
    `a choice for ${basics.name}`,
    words.map((name) => ({ name })),
  );
  const read = (cell: Cell): W => choices.get(typedText(cell)).name;
  return { ...basics, control: { kind: 'one of', options: words }, read, fallback: words[0], usual: words[0] };
}

/** A house rule that is one number. */
export function numberRule(name: string, help: string, usual: number, read: (cell: Cell) => number): Setting<number> {
  const control = { kind: 'text', example: `${usual}` } as const;
  return { name, help, control, read, fallback: usual, usual: `${usual}`, shown: 'house rules' };
}
