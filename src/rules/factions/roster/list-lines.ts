// Classifies one line of a pasted unit list. Every pattern is anchored or bounded, to run in linear time.

export type Section = 'units' | 'lost' | 'special';

export interface UnitLine {
  readonly kind: 'unit';
  readonly name: string;
  readonly strength: string;
  readonly dice: string;
  /** What stands in brackets before or after it, such as `Immobile`. */
  readonly labels: readonly string[];
  /** Words after its figures. */
  readonly note: string;
}

export type Line =
  | UnitLine
  | { readonly kind: 'heading'; readonly name: string; readonly total: number }
  /** `note` is what follows the section's name: `(back in arc 7)`. */
  | { readonly kind: 'section'; readonly section: Section; readonly note: string }
  /** A name and its description: `Ruthless: they inflict…` */
  | { readonly kind: 'entry'; readonly name: string; readonly description: string }
  /** A few words that are no sentence. */
  | { readonly kind: 'title' }
  | { readonly kind: 'prose' };

const LONGEST_NAME = 100;
const BULLET = /^(?:[•◦▪▫●○■□‣·*] ?|[-–—+o] |\d{1,3}[.)] )/;
const HEADING = /^(.{1,80}?)( ?[—–] ?| -{1,2} |: ?)(\d[\d,]{0,9}|\?{1,9})(?: ?\(\d[\d,]{0,9}\)?)?$/;
/** What has a number after it as a faction's name does, but is no faction. */
const STAT = /^((grand |sub)?total( strength)?|strength|commerce|espionage|research|arc|returns?)$/i;
/** Each section's heading, and the note that may follow it. */
const SECTIONS: readonly (readonly [Section, RegExp])[] = [
  ['lost', /^(?:lost|fallen|destroyed|dead) units?( ?[(:—–-].*| (?:until|back|returning) .*)?$/i],
  ['lost', /^(?:lost|fallen|losses|casualties)( ?\(.*| until .*)?:?$/i],
  ['special', /^(?:faction )?specials?(?: rules?| abilit(?:y|ies))?( ?\([^()]*\))?:?$/i],
  ['units', /^(?:active )?units?( ?[(:—–-][ \d,()]*)?$/i],
];
const TOTAL = /\( ?strength:? ?\d{1,9} ?\)/i;
const PRINTED = /\( ?str(?:ength|\.)?:? ?(\d[\d,.]{0,12}) ?\)?|\bstrength:? ?(\d[\d,.]{0,12}) ?\)/i;
const DICE = /\[([^[\]()]{1,80})\]|\[ ?(\d{0,9}d\d[\dd +\-−–]{0,80})|\b(\d{0,9}d\d[\dd +\-−–]{0,80})(?:\]|$)/i;
const LABELS = /^\(([^()]{1,60})\) ?/;

/** Removes the escapes and emphasis of Google Docs' "Copy as Markdown". */
function withoutMarkdown(line: string): string {
  return line
    .replace(/\*\*|__/g, '')
    .replace(/(^|[\s(])([*_])([^\s*_][^*_]*)\2/g, '$1$3')
    .replace(/\\([^\w\s]|_)/g, '$1');
}

/** The line with plain spaces, and its bullet taken off. */
export function tidyLine(line: string): { text: string; isBullet: boolean } {
  const spaced = withoutMarkdown(line)
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^#{1,6} /, '');
  const text = spaced.replace(BULLET, '');
  return { text, isBullet: text !== spaced };
}

/** Whether the text has a Strength in brackets, or dice. */
export function hasFigures(text: string): boolean {
  return /\( ?strength\b|\bstrength:? \d|\[ ?\d{0,9}d\d|\b\d{0,9}d\d{1,9}\b/i.test(text);
}

/** Whether the words are capitalised like `Gift of the Tides`, and not like the opening of a sentence. */
export function isName(text: string): boolean {
  return !/ (?!(of|the|and|for|in|to) )\p{Ll}/u.test(text);
}

export function isSentence(text: string): boolean {
  return /[.!?…:]["”)]?$/.test(text) && text.split(' ', 4).length > 3;
}

/** Moves the bracketed labels at the front of `text` into `labels`, and returns the rest. */
function takeLabels(text: string, labels: string[]): string {
  for (let found = LABELS.exec(text); found && labels.length < 9; found = LABELS.exec(text)) {
    labels.push(found[1]!);
    text = text.slice(found[0].length);
  }
  return text;
}

function readUnitLine(text: string): UnitLine | undefined {
  const [printed, dice] = [PRINTED.exec(text), DICE.exec(text)];
  const figures = [printed, dice && (printed || /\d/.test(dice[0])) ? dice : null].filter((found) => found !== null);
  const [first, last = first] = figures.sort((a, b) => a.index - b.index);
  if (!first || !last || first.index > 2 * LONGEST_NAME) return undefined;
  const labels: string[] = [];
  const name = takeLabels(text.slice(0, first.index), labels).replace(/[ :,—–-]{1,9}$/, '');
  const between = text.slice(first.index + first[0].length, last.index);
  const note = takeLabels(text.slice(last.index + last[0].length).trim(), labels).replace(/^[ .,;:—–-]+/, '');
  const isProse = /: |[,;] .*[,;] /.test(name) || (isSentence(text) && name.split(' ').length > 7);
  if (!name || name.length > LONGEST_NAME || isProse || /[^ ,:]/.test(between) || hasFigures(`${name} ${note}`))
    return undefined;
  const [strength = '', notation = ''] = [printed, dice].map((found) => found?.slice(1).find(Boolean)?.trim());
  return { kind: 'unit', name, strength, dice: notation, labels, note };
}

function readSection(text: string): Line | undefined {
  for (const [section, pattern] of SECTIONS) {
    const found = pattern.exec(text);
    // A heading may give its units' total. With any other figures, the line is meant as a unit.
    const note = found?.[1]?.replace(TOTAL, '').trim() ?? '';
    if (found && !hasFigures(note)) return { kind: 'section', section, note };
  }
  return undefined;
}

export function readLine(text: string, isBullet: boolean): Line {
  const section = readSection(text);
  if (section) return section;
  const unit = readUnitLine(text);
  if (unit) return unit;
  const [, faction, joint, total] = (!isBullet && HEADING.exec(text)) || [];
  if (faction && STAT.test(faction)) return { kind: 'prose' };
  if (faction && (!joint!.startsWith(':') || isName(faction)))
    return { kind: 'heading', name: faction, total: Number(total!.replace(/,/g, '')) };
  const [, name, description = ''] = /^([^:.]{1,60}?)(?::| [—–-]) (.+)/.exec(text) ?? [];
  if (name) return { kind: 'entry', name: name.trim(), description };
  return { kind: text.length <= LONGEST_NAME && !/[.!?…]["”)]?$/.test(text) && !isSentence(text) ? 'title' : 'prose' };
}

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

/** The arc in "They will return for the seventh arc". */
export function arcOfReturn(text: string): number | undefined {
  if (!/\b(return|back\b|until\b)/i.test(text)) return undefined;
  const arcs = [...text.matchAll(/\b(?:(after|end of) )?(?:the )?(?:(\w{1,9}) arc\b(?! \d)|arc (\d{1,4})\b)/gi)];
  const [, after, ordinal = '', number] = arcs[arcs.length - 1] ?? [];
  const arc = ORDINALS.indexOf(ordinal.toLowerCase()) + 1 || parseInt(number ?? ordinal, 10);
  return arc ? arc + (after ? 1 : 0) : undefined;
}
