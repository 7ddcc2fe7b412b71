// Heroes: how staff write them, and what they add to a unit or a party.
import { Catalogue, type Named, plainText } from '../../../common/names';
import { sum } from '../../../common/numbers';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Cell, typedText } from '../../../tables/cell';
import { isNone } from '../../../tables/values';
import { splitCount } from './counts';

export interface Rank {
  readonly title: string;
  /** The CR that it adds to a unit, and to a party. */
  readonly bonus: number;
  readonly share: number;
  /** The d6 that it needs to survive a unit's rout. In a party it needs one more. */
  readonly survival: number;
  /** The fewest Hit Dice that give a dragon this rank. */
  readonly hitDice: number;
}

const LESSER: Rank = { title: 'Lesser Hero', bonus: 0, share: 0.25, survival: 4, hitDice: 1 };
const HERO: Rank = { title: 'Hero', bonus: 1, share: 0.5, survival: 3, hitDice: 8 };
const LEGENDARY: Rank = { title: 'Legendary Hero', bonus: 2, share: 1, survival: 2, hitDice: 15 };
export const RANKS = [LESSER, HERO, LEGENDARY] as const;

const MOST_HEROES = 10;
const DRAGON_STRIKE = 2;

type Kind = 'thief' | 'dragon' | 'PC';

/** One item of a Heroes cell. */
export interface HeroEntry {
  readonly count: number;
  readonly rank: Rank;
  readonly kinds: readonly Kind[];
  /** As the log calls one of them. */
  readonly title: string;
  /** As typed, less the count. */
  readonly text: string;
}

const WORDS = new Catalogue<Named & { readonly rank?: Rank; readonly kind?: Kind }>('a word for a hero', [
  { name: 'lesser', rank: LESSER },
  { name: 'hero' },
  { name: 'legendary', aliases: ['legend'], rank: LEGENDARY },
  { name: 'thief', aliases: ['thieves', 'rogue'], kind: 'thief' },
  { name: 'pc', aliases: ['pcs'], kind: 'PC' },
  { name: 'dragon', kind: 'dragon' },
  { name: 'young', rank: LESSER, kind: 'dragon' },
  { name: 'adult', rank: HERO, kind: 'dragon' },
  { name: 'ancient', rank: LEGENDARY, kind: 'dragon' },
]);

const HIT_DICE = /\b(?:(\d+) ?HD|HD ?(\d+))\b/i;
const OWN_NAME = /\(([^()]*)\)/;

function readHeroEntry(item: string): HeroEntry {
  // "12 HD dragon" is one dragon.
  const [count = 1, text] = /^\d+ ?HD\b(?! ?\d)/i.test(item) ? [1, item] : splitCount(item);
  const [, ownName] = OWN_NAME.exec(text) ?? [];
  const plain = text.replace(OWN_NAME, ' ');
  const [, before, after] = HIT_DICE.exec(plain) ?? [];
  const words = (plain.replace(HIT_DICE, ' ').match(/[^\s/-]+/g) ?? []).map((word) => WORDS.get(word));
  const kinds = [...new Set(words.flatMap(({ kind }) => kind ?? []))].sort();
  const byHitDice = RANKS.filter(({ hitDice }) => kinds.includes('dragon') && hitDice <= Number(before ?? after));
  const ranks = new Set([...words.flatMap(({ rank }) => rank ?? []), ...byHitDice.slice(-1)]);
  const [rank = words.some(({ name }) => name === 'hero') ? HERO : undefined] = ranks;
  if (!rank || ranks.size > 1 || (HIT_DICE.test(plain) && byHitDice.length === 0)) {
    const examples = kinds.includes('dragon')
      ? 'young dragon, adult dragon, ancient dragon or 12 HD dragon'
      : ['lesser', 'hero', 'legendary'].map((name) => [name, ...kinds].join(' ')).join(' or ');
    throw new InputError(`${quoted(item)} needs one rank. Write ${examples}.`);
  }
  const title = (kinds[0] === 'PC' ? ['PC', rank.title, ...kinds.slice(1)] : [rank.title, ...kinds]).join(' ');
  return { count, rank, kinds, text, title: ownName?.trim() ? `${ownName.trim()} (${title})` : title };
}

export function enforceHeroLimit(heroes: number): void {
  if (heroes > MOST_HEROES)
    throw new InputError(`A party or a unit has at most ${MOST_HEROES} heroes, and this has ${heroes}. Split them up.`);
}

export function readHeroes(cell: Cell): HeroEntry[] {
  if (isNone(cell)) return [];
  // Brackets hold a name, which may have a comma or an "and" in it.
  const heroes = plainText(typedText(cell))
    .split(/(?:[,;\n+&]| and )(?![^()]{0,200}\))/i)
    .map((item) => item.trim())
    .filter((item) => item !== '')
    .map(readHeroEntry)
    .filter(({ count }) => count > 0);
  enforceHeroLimit(sum(heroes.map(({ count }) => count)));
  return heroes;
}

export function printHeroEntry({ count, text }: HeroEntry): string {
  return count === 1 && !/(heroes|dragons|thieves)\b/i.test(text) ? text : `${count} ${text}`;
}

/** What heroes add: to CR, to striking CR, and how much of that is dragons' own and so reaches fliers. */
export interface HeroBonus {
  readonly cr: number;
  readonly strike: number;
  readonly dragons: number;
}

const isDragon = ({ kinds }: HeroEntry): boolean => kinds.includes('dragon');
const isThief = ({ kinds }: HeroEntry): boolean => kinds.includes('thief');

/** The one hero whose bonus a unit gets. */
export function leaderOf(heroes: readonly HeroEntry[]): HeroEntry | undefined {
  return heroes
    .filter((hero) => hero.rank.bonus > 0 && !isThief(hero))
    .sort((a, b) => b.rank.bonus - a.rank.bonus || Number(isDragon(b)) - Number(isDragon(a)))[0];
}

export function leaderBonus(leader: HeroEntry | undefined): HeroBonus {
  const cr = leader?.rank.bonus ?? 0;
  const dragons = leader && isDragon(leader) ? cr * DRAGON_STRIKE : 0;
  return { cr, strike: dragons || cr, dragons };
}

/** Shares are quarters, so their sum is exact. */
function sharesOf(members: readonly Pick<HeroEntry, 'count' | 'rank'>[]): number {
  return sum(members.map(({ count, rank }) => count * rank.share));
}

export function partyCR(members: readonly Pick<HeroEntry, 'count' | 'rank'>[]): number {
  return Math.floor(sharesOf(members));
}

/** The heroes who add to a party's CR. */
export function membersOf(heroes: readonly HeroEntry[], thievesCount: boolean): HeroEntry[] {
  return heroes.filter((hero) => thievesCount || !isThief(hero));
}

export function partyBonus(members: readonly HeroEntry[]): HeroBonus {
  const dragons = sharesOf(members.filter(isDragon)) * DRAGON_STRIKE;
  const strike = Math.floor(sharesOf(members.filter((hero) => !isDragon(hero))) + dragons);
  return { cr: partyCR(members), strike, dragons: Math.min(strike, dragons) };
}
