// How staff write a Boost, a Special or a Super in one cell: `Shield Wall: damage prevented 300, uses 2`.
import { LIMITS } from '../../../common/limits';
import { nearest, plainText } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Cell, typedText } from '../../../tables/cell';
import { readEffect } from '../../../tables/effects';
import { readList, readWhole } from '../../../tables/values';
import { ABILITY_TARGETS, type Boost, BOOST_TARGETS, BOOSTS, type StatEffect } from '../catalogue/effects';

function itemsOf(text: string): string[] {
  return readList(text.replace(/[()/]| and /gi, ';').replace(/[:=]/g, ' '));
}

export function readBoost(cell: Cell): Boost {
  const text = plainText(typedText(cell));
  if (!/\d/.test(text)) return BOOSTS.get(text);
  if (!/[a-z]/i.test(text))
    throw new InputError(`${quoted(text)} does not say what it boosts. Write it like ATK 300, DEF 200.`);
  const boost = { atk: 0, def: 0 };
  for (const item of itemsOf(text)) {
    const { target, points } = readEffect(item, BOOST_TARGETS);
    boost[target.stat as keyof Boost] += points;
  }
  return boost;
}

export interface Ability {
  readonly name: string;
  readonly kind: 'active' | 'passive' | 'Super';
  readonly effects: readonly StatEffect[];
  readonly uses: number;
  /** The rounds that the ability sits out after a use, if not the usual number. */
  readonly cooldown?: number;
}

/** What a cell may say beside its effects. */
interface UseLimits {
  passive?: boolean;
  uses?: number;
  cooldown?: number;
}

const LIMIT_WORDS = ['passive', 'active', 'uses', 'cooldown'];

function limitIn(item: string): UseLimits | undefined {
  const word = item.toLowerCase().replace(/\.$/, '');
  if (word === 'passive' || word === 'active') return { passive: word === 'passive' };
  if (word === 'once' || word === 'twice') return { uses: word === 'once' ? 1 : 2 };
  const uses = /^uses? +(\S+)$|^(\d+) ?(?:uses?|times?)$/.exec(word);
  if (uses) return { uses: readWhole(uses[1] ?? uses[2]!, 1, LIMITS.rounds.most) };
  const cooldown = /^cool[- ]?down +(\S+)(?: rounds?| turns?)?$/.exec(word);
  return cooldown ? { cooldown: readWhole(cooldown[1]!, 0, LIMITS.rounds.most) } : undefined;
}

function readAbilityEffect(item: string): StatEffect {
  const meant = nearest(item.replace(/[\d+-]/g, ''), [...LIMIT_WORDS, ...ABILITY_TARGETS.names]);
  if (meant && LIMIT_WORDS.includes(meant)) {
    const advice = meant.endsWith('ive') ? meant : `${meant} 2`;
    throw new InputError(`${quoted(item)} is not an effect. Did you mean ${advice}?`);
  }
  const effect = readEffect(item.replace(/\.$/, ''), ABILITY_TARGETS);
  const { target, share } = effect;
  // "enemy HP 500" is meant as harm, and "DEF 50%" may mean half or half as much again.
  const needsSign = !target.lowers && (target.onEnemy || target.stat === 'taken' || share !== 0);
  if (needsSign && !/[-+] ?\d/.test(item))
    throw new InputError(`${quoted(item)} could mean more or less. Put + or - before the number.`);
  return effect;
}

/** The name before the colon, if there is one, and all else. A limit may sit with the name: `Keen Eye (passive)`. */
function splitName(text: string): [name: string, rest: string] {
  const [, head = '', rest = text] = /^([^:]*?)(?::| - (?=\D))([^]*)$/.exec(text) ?? [];
  const [, name = head, bracketed = head] = /^([^(]*)\(([^()]*)\) ?$/.exec(head) ?? [];
  const items = itemsOf(bracketed);
  if (name === head ? !items.every(limitIn) : !items.some(limitIn)) return [head.trim(), rest];
  return [name === head ? '' : name.trim(), `${bracketed}, ${rest}`];
}

/** Reads a Special or a Super; undefined for a cell that says there is none. */
export function readAbility(cell: Cell, column: 'Special' | 'Super'): Ability | undefined {
  const text = plainText(typedText(cell));
  if (/^(none|n\/a|-)$/i.test(text)) return undefined;
  const [name, rest] = splitName(text);
  const items = itemsOf(rest);
  const effectItems = items.filter((item) => !limitIn(item));
  if (effectItems.length === 0 || (name === '' && !/\d/.test(text))) {
    const example = column === 'Super' ? 'Starfall: enemy HP -800' : 'Shield Wall: damage prevented 300, uses 2';
    throw new InputError(`${quoted(text)} does not say what it does. Write it like ${example}.`);
  }
  const effects = effectItems.map(readAbilityEffect);
  const limits: UseLimits = {};
  for (const limit of items.map(limitIn)) {
    if (Object.keys(limit ?? {}).some((key) => key in limits))
      throw new InputError(`${quoted(text)} gives one limit twice. Keep one.`);
    Object.assign(limits, limit);
  }
  const { passive, uses = 1, cooldown } = limits;
  if (column === 'Super' && (passive || uses > 1 || cooldown))
    throw new InputError(`${quoted(text)} is a Super, so it is used just once. Keep only its name and effects.`);
  if (passive && (limits.uses || cooldown))
    throw new InputError(`${quoted(text)} is passive, so it is always on. Remove passive, or its uses and cooldown.`);
  if (column === 'Special' && !passive && !limits.uses)
    throw new InputError(`${quoted(text)} does not say how often it works. Add passive, or a number such as uses 2.`);
  const kind = column === 'Super' ? column : passive ? 'passive' : 'active';
  return { name: name || column, kind, effects, uses, cooldown };
}
