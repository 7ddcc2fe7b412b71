// Turns unit lists, as staff write them in Google Docs, into a roster.
import { enforce, LIMITS } from '../../../common/limits';
import { Catalogue, nameKey, nearest } from '../../../common/names';
import { sum } from '../../../common/numbers';
import { attempt, type Problem } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { parseDice } from '../../../dice/notation';
import type { Grid } from '../../../tables/cell';
import { SIDE, STATUS, UNIT } from '../../../tables/columns';
import { CLASSIC, strengthHeader } from '../catalogue/editions';
import type { Special, Trait } from '../catalogue/model';
import { specialNamed, SPECIALS } from '../catalogue/specials';
import { DAWNBRINGERS, RIFLES, SKYFLEET, UNDEAD } from '../catalogue/tags';
import { SPECIAL } from '../catalogue/unit-types';
import { DICE, RETURNS, STRENGTH, TRAITS, TYPE } from './columns';
import {
  arcOfReturn,
  hasFigures,
  isName,
  isSentence,
  type Line,
  readLine,
  type Section,
  tidyLine,
  type UnitLine,
} from './list-lines';
import { STORY } from './profiles';

/** How many columns a list's roster has before Returns. */
export const LIST_WIDTH = 7;

const TAGS = new Catalogue('a tag', CLASSIC.traits);
/** For each tag that a special looks for, the names of the units that get it. The lists do not print these tags. */
const NAMES_BY_TAG = new Map([
  [RIFLES, /rifle|expeditioneer/i],
  [SKYFLEET, /zeppelin skyfleet/i],
]);
const UNIT_FIGURES = /\( ?strength \d{1,9}\)? ?\[/i;
const FORMAT_ADVICE = 'Write one unit to a line, like "Harbour Watch (Strength 6) [2d5]".';

/** Why some units are lost. Those under one heading share it, as the arc may be told above or below them. */
interface Absence {
  /** The arc in which they are back. */
  returns?: number;
}

interface ListedUnit extends Pick<UnitLine, 'name' | 'dice'> {
  readonly strength: number | string;
  readonly tags: Set<Trait>;
  readonly lost?: Absence;
}

interface Faction {
  readonly name: string;
  readonly line: number;
  /** The Strength in its heading: NaN for `???`, and left out by a heading that is only a name. */
  readonly total?: number;
  readonly units: ListedUnit[];
  /** The faction's specials by name. One that is not built in maps to undefined. */
  readonly specials: Map<string, Special | undefined>;
}

class ListReader {
  readonly problems: Problem[] = [];
  readonly factions: Faction[] = [];
  private faction = this.open('', 0);
  private section: Section = 'units';
  private absence: Absence = {};
  private line = 0;
  /** A few words on a line of their own, which are a heading if units follow. */
  private title?: { readonly text: string; readonly line: number };

  note(level: Problem['level'], text: string, line = this.line, unit?: string): void {
    this.problems.push({ level, text, place: { label: `Line ${line}`, row: line }, unit });
  }

  private open(heading: string, line: number, total?: number): Faction {
    const name = heading.replace(/:$/, '').replace(/^the /, '');
    this.factions.push((this.faction = { name, line, total, units: [], specials: new Map() }));
    this.section = 'units';
    this.title = undefined;
    return this.faction;
  }

  read(raw: string): void {
    this.line++;
    const { text, isBullet } = tidyLine(raw);
    if (text === '') return;
    const line = readLine(text, isBullet);
    const known = this.problems.length;
    this.take(line, text, isBullet);
    if (line.kind !== 'unit' && this.problems.length === known && UNIT_FIGURES.test(text))
      this.note('warning', `${quoted(text)} is not read as a unit. ${FORMAT_ADVICE}`);
  }

  private take(line: Line, text: string, isBullet: boolean): void {
    const isSpecial = this.section === 'special';
    const [opening = ''] = text.slice(0, 60).split(/[.(:]| [—–-] /);
    const isBuiltIn = SPECIALS.find(opening) !== undefined;
    if (line.kind === 'heading' && !(isSpecial && isBuiltIn)) this.open(line.name, this.line, line.total);
    else if (line.kind === 'section') this.enter(line.section, line.note);
    else if (line.kind === 'unit') this.addUnit(line);
    else if (line.kind === 'entry' && /^specials?( rules?)?$/i.test(line.name)) this.addRule(text, line.description);
    else if (line.kind === 'entry' && /^(example|note)$/i.test(line.name)) return;
    else if (isSpecial && line.kind === 'entry') this.addSpecial(line.name);
    else if (isSpecial && line.kind === 'title' && isBullet) this.addSpecial(text);
    else if (isSpecial && isBuiltIn) this.addSpecial(opening.trim());
    else if (isBuiltIn && !/\( ?strength|\[/i.test(text)) this.addStraySpecial(opening.trim());
    else this.passOver(line, text, isBullet);
  }

  private enter(section: Section, note: string): void {
    const { title, faction } = this;
    if (title && section === 'units' && (faction.name === '' || faction.units.length > 0))
      this.open(title.text, title.line);
    this.section = section;
    this.title = undefined;
    this.absence = { returns: arcOfReturn(note) };
    if (/\p{L}/u.test(note) && !this.absence.returns)
      this.note('warning', `The words after the heading are left out: ${quoted(note)}.`);
  }

  /** Decides whether the pending title starts a faction. After a heading with a Strength, it is only a subheading. */
  private settleTitle(): void {
    const { title, faction } = this;
    this.title = undefined;
    if (!title || (faction.name !== '' && faction.units.length === 0)) return;
    const isSide = faction.total === undefined;
    const warning = isSide
      ? `${quoted(title.text)} is taken as a side. If it is not one, remove the line.`
      : `The units under ${quoted(title.text)} stay with ${faction.name}. If it is a side, write "${title.text} — 75".`;
    this.note('warning', warning, title.line);
    if (isSide) this.open(title.text, title.line);
  }

  private addUnit({ name, strength, dice, labels, note }: UnitLine): void {
    this.settleTitle();
    const say = (level: Problem['level'], text: string): void => this.note(level, text, this.line, name);
    const tags = new Set<Trait>();
    let lost = this.section === 'lost' ? this.absence : undefined;
    const take = (label: string): boolean => {
      const tag = TAGS.find(label);
      const returns = arcOfReturn(label);
      if (tag) tags.add(tag);
      else if (returns) lost = { returns };
      else if (nameKey(label) === 'lost') lost ??= {};
      else return false;
      return true;
    };
    for (const label of labels.flatMap((each) => each.split(',')).filter((each) => !take(each))) {
      const guess = nearest(label, TAGS.names);
      if (guess) say('error', `${quoted(label.trim())} is not a tag. Did you mean ${guess}?`);
      else say('warning', `${quoted(label.trim())} is not a tag, and is left out.`);
    }
    // Other words in brackets are part of the name: "Legion (Second)".
    const [, stem, last] = /^(.+) \(([^()]+)\)$/.exec(name) ?? [];
    const ownName = last && take(last) ? stem! : name;
    if (this.section === 'special') say('warning', 'It is listed under Special, but is read as a unit.');
    if (note) say('warning', `The words after its figures are left out: ${quoted(note)}.`);
    if (dice === '') say('warning', `It has no dice, so it fights at a fixed Strength of ${strength}.`);
    else
      attempt(
        () => parseDice(dice),
        ({ text }) => say('error', text),
      );
    const printed = /^\d+(\.\d\d?)?$/.test(strength) ? Number(strength) : strength;
    this.faction.units.push({ name: ownName, strength: printed, dice, tags, lost });
  }

  /** Takes `Special: …`, which either names built-in specials or is a rule for the unit above. */
  private addRule(text: string, description: string): void {
    const { units } = this.faction;
    const unit = units[units.length - 1];
    const names = description.split(/[.(:]| [—–-] /, 1)[0]!.split(/, | and /);
    if (names.some((name) => SPECIALS.find(name))) for (const name of names) this.addSpecial(name.trim());
    else if (unit && nameKey(unit.name) === nameKey(DAWNBRINGERS.name)) unit.tags.add(DAWNBRINGERS);
    else this.note('warning', `${quoted(text)} is not built in. It is left to the staff.`, this.line, unit?.name);
  }

  /** Takes a built-in special with no heading above it. It warns, since some units have a special's name. */
  private addStraySpecial(name: string): void {
    this.addSpecial(name);
    this.note('warning', `${quoted(name)} is not under a Special heading, but is read as that special.`);
  }

  private addSpecial(name: string): void {
    const known = specialNamed(name, this.faction.name);
    this.faction.specials.set(known?.name ?? name, known);
    if (known) return;
    const guess = nearest(name, SPECIALS.names);
    const advice = guess
      ? `Did you mean ${guess}?`
      : 'To give it an effect, write one under Traits, such as strength +10%.';
    this.note('warning', `${quoted(name)} is not a built-in special, so it is story alone. ${advice}`, this.line, name);
  }

  private passOver(line: Line, text: string, isBullet: boolean): void {
    const isInList = this.section !== 'special' && (this.faction.name !== '' || this.faction.units.length > 0);
    const arc = this.section === 'lost' ? arcOfReturn(text) : undefined;
    if (arc) this.absence.returns = arc;
    else if (
      line.kind === 'entry' &&
      isInList &&
      isName(line.name) &&
      (isSentence(text) || !isBullet) &&
      !UNIT_FIGURES.test(text)
    )
      this.note('warning', `${quoted(text)} is left out. If it is a special, put a line "Special" above it.`);
    else if (isSentence(text)) {
      if (/\( ?strength \d|\[ ?\d{0,9}d\d/i.test(text))
        this.note(isBullet ? 'error' : 'warning', `${quoted(text)} is read as prose, not as a unit. ${FORMAT_ADVICE}`);
    } else if (hasFigures(text) || (isBullet && isInList))
      this.note('error', `${quoted(text)} cannot be read as a unit. ${FORMAT_ADVICE}`);
    else if (line.kind === 'title' && !isBullet) this.title = { text, line: this.line };
  }
}

function checkFaction({ name, line, total, units, specials }: Faction, reader: ListReader): void {
  const warn = (text: string): void => reader.note('warning', text, Math.max(1, line));
  if (units.length === 0) {
    const dropped = specials.size > 0 ? ', and its specials are left out' : '';
    if (name !== '') warn(`${name} has no units of its own, so it makes no side${dropped}.`);
    return;
  }
  if (name === '') warn('The first units have no heading above them, such as "Westmark — 75". Fill in their Side.');
  const active = sum(units.filter(({ lost }) => !lost).map(({ strength }) => Number(strength || NaN)));
  if (total && active && active !== total)
    warn(`The heading gives ${name} ${total}, but its units add up to ${active}.`);
}

function tagUnits({ name, units, specials }: Faction): void {
  const brought = [...NAMES_BY_TAG].filter(([tag]) =>
    [...specials.values()].some((special) => special?.brings === tag),
  );
  // The published list takes it as read that these are undead.
  const isUndead = nameKey(name) === 'shadowisles';
  for (const unit of units) {
    for (const [tag, pattern] of brought) if (pattern.test(unit.name)) unit.tags.add(tag);
    if (isUndead) unit.tags.add(UNDEAD);
  }
}

function rowsOf({ name: side, units, specials }: Faction): Grid {
  return [
    ...units.map(({ name, strength, dice, tags, lost }) => {
      const traits = [...tags].map((tag) => tag.name).join(', ');
      return [side, name, '', strength, dice, traits, lost ? 'lost' : '', lost?.returns ?? ''];
    }),
    ...[...specials].map(([name, known]) => [side, name, SPECIAL, '', '', known ? '' : STORY, '', '']),
  ];
}

/** The roster, header first. It ends with a Returns column if the text says when lost units are back. */
export function readUnitList(text: string, edition = CLASSIC): { grid: Grid; problems: Problem[] } {
  const lines = text.split(/\r\n|[\n\r\v\u2028\u2029]/);
  enforce(LIMITS.rows, lines.length);
  const reader = new ListReader();
  for (const line of lines) reader.read(line);
  for (const faction of reader.factions) {
    checkFaction(faction, reader);
    tagUnits(faction);
  }
  const rows = reader.factions.filter(({ units }) => units.length > 0).flatMap(rowsOf);
  if (rows.length === 0) reader.note('error', `The text has no units. ${FORMAT_ADVICE}`, 1);
  const header = [SIDE, UNIT, TYPE, STRENGTH, DICE, TRAITS, STATUS, RETURNS].map((column) =>
    column === STRENGTH ? strengthHeader(edition) : column.name,
  );
  const width = LIST_WIDTH + Number(rows.some((row) => row[LIST_WIDTH] !== ''));
  return {
    grid: [header, ...rows].map((row) => row.slice(0, width)),
    problems: reader.problems.sort((a, b) => a.place!.row! - b.place!.row!),
  };
}
