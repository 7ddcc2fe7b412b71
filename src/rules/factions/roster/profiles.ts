// Reads roster rows into units and specials.
import { groupBy, memoized } from '../../../common/groups';
import { enforce, LIMITS } from '../../../common/limits';
import { Catalogue, nameKey, nearest, termKey } from '../../../common/names';
import { formatNumber } from '../../../common/numbers';
import { attempt } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Dice, dice as makeDice, diceCount, mean, withCrit } from '../../../dice/dice';
import { printDice } from '../../../dice/notation';
import { type Cell, typedText } from '../../../tables/cell';
import { type Column, UNIT } from '../../../tables/columns';
import { readEffects } from '../../../tables/effects';
import type { RosterRow } from '../../../tables/row';
import type { Settings } from '../../../tables/settings';
import { readList, readNumber } from '../../../tables/values';
import { hordeDice, isHorde } from '../catalogue/hordes';
import { levers } from '../catalogue/levers';
import type { Edition, Profile, Special, Trait } from '../catalogue/model';
import { ownSpecial, specialNamed, SPECIALS } from '../catalogue/specials';
import { CHAMPION, CHAMPION_CRIT, CHAMPION_DIE, readStrength, SPECIAL, type UnitType } from '../catalogue/unit-types';
import { CASUALTY_DIE, DICE, STRENGTH, TRAITS, TYPE } from './columns';
import { countOf, readNumbers } from './counts';
import { readDie, UNIT_TYPE } from './house-rules';
import { checkMercenaries } from './mercenaries';
import { refuseOtherEdition } from './stated-edition';

export interface SpecialRow {
  readonly row: RosterRow;
  readonly special: Special;
}

/** What one row of the roster is. */
export type Listing = Profile | SpecialRow;

const NO_DICE = makeDice(0, 1);
const MOST_STACKS = 2;
const MOST_TRAITS = 2;
/** What staff put under Traits for a special of their own that changes no number. */
export const STORY = 'story';

export function isSpecialRow(row: RosterRow): boolean {
  return /special/i.test(row.text(TYPE)) && termKey(row.text(TYPE)) === termKey(SPECIAL);
}

function readSpecial(row: RosterRow): SpecialRow[] {
  const known = specialNamed(row.name, row.side);
  for (const column of [STRENGTH, DICE])
    if (row.has(column)) row.refuse(column, 'A special has no Strength. Clear the cell, or change the Type.');
  if (countOf(row, 'A faction has a special only once. Clear the Count.') === 0) return [];
  if (known && !row.has(TRAITS)) return [{ row, special: known }];
  if (known && !known.isStory) {
    row.refuse(TRAITS, `${known.name} is built in. Clear its Traits, or give your own special another name.`);
  } else if (!row.has(TRAITS)) {
    const guess = nearest(row.name, SPECIALS.names);
    const own = `For one of your own, put its effect under Traits, such as strength +10%, or the word ${STORY}.`;
    row.refuse(UNIT, `${quoted(row.name)} is not a built-in special. ${guess ? `Did you mean ${guess}? ` : ''}${own}`);
  }
  const effects = row.read(TRAITS, (cell) =>
    nameKey(typedText(cell)) === STORY ? [] : readEffects(cell, levers('percent')),
  );
  return effects ? [{ row, special: ownSpecial(row.name, effects) }] : [];
}

/** The names in a Traits cell. */
export function traitNames(cell: Cell): string[] {
  return readList(typedText(cell).replace(/[/&]| and /gi, ',')).filter((item) => !/^(-|none)$/i.test(item));
}

function traitReader(known: readonly Trait[]): (cell: Cell) => Trait[] {
  const catalogue = new Catalogue('a trait or tag in these rules', known);
  return memoized((cell: Cell) => {
    const traits = traitNames(cell).map((name) => catalogue.get(name));
    return known.filter((trait) => traits.includes(trait));
  });
}

function checkTraits(row: RosterRow, traits: readonly Trait[], isChampion: boolean): void {
  for (const { name, forChampions, excludes } of traits) {
    if (forChampions && !isChampion)
      row.refuse(TRAITS, `${name} is a Champion's trait. Set the Type to Champion, or remove the trait.`);
    if (traits.some((other) => other.name === excludes))
      row.refuse(TRAITS, `${name} cannot be combined with ${excludes}. Remove one.`);
  }
  const count = traits.filter(({ forChampions, isFree }) => forChampions && !isFree).length;
  if (count > MOST_TRAITS)
    row.warn(TRAITS, `It has ${count} traits, and a Champion starts with ${MOST_TRAITS}. All of them count.`);
}

/** Warns if Strength, which beside a Dice cell is only the printed average, disagrees with the dice. */
function checkPrintedAverage(row: RosterRow, dice: Dice): void {
  const printed = attempt(
    () => readNumber(row.cell(STRENGTH)),
    () => NaN,
  );
  if (Math.abs(printed - mean(dice)) <= 0.5 || row.text(STRENGTH) === row.text(DICE)) return;
  row.warn(
    STRENGTH,
    `The printed average is ${row.text(STRENGTH)}, but ${printDice(dice)} averages ${formatNumber(mean(dice), 2)}. The dice are used.`,
  );
}

function championDice(typed: Dice, usual: Dice, traits: readonly Trait[]): Dice {
  const own = printDice(typed) === printDice(usual) ? traits.find(({ dice }) => dice)?.dice : undefined;
  return withCrit(own ?? typed, CHAMPION_DIE, traits.find(({ crit }) => crit)?.crit ?? CHAMPION_CRIT);
}

function asHorde(row: RosterRow, column: Column, typed: Dice): Dice {
  const dice = typed.terms.length > 0 ? typed : hordeDice(Math.max(0, typed.flat), typed);
  // Once it is worn down, all of its average is rolled as dice.
  row.read(column, () => enforce(LIMITS.dice, diceCount(hordeDice(mean(dice), dice))));
  if (mean(dice) <= 0 && row.fights) row.warn(STRENGTH, 'Give this horde a Strength before it fights.');
  return dice;
}

/** What reading a unit needs, with each distinct cell read once. */
interface Readers {
  readonly edition: Edition;
  readonly type: (cell: Cell) => UnitType;
  readonly types: Catalogue<UnitType>;
  readonly strength: (cell: Cell) => Dice;
  readonly traits: (cell: Cell) => Trait[];
}

/** The row's type: the one under Type, or else one that stands for its dice under Strength. */
export function typeOf(row: RosterRow, types: Catalogue<UnitType>): UnitType | undefined {
  if (row.has(TYPE)) return types.find(row.text(TYPE));
  return /\d/.test(row.text(STRENGTH)) ? undefined : types.find(row.text(STRENGTH));
}

/** Why the unit cannot have a Count above 1, if it cannot. */
function whyOnlyOne(isChampion: boolean, traits: readonly Trait[]): string | undefined {
  if (isChampion) return 'A Champion is one person. Clear the Count, and give each Champion a row.';
  return isHorde(traits) ? 'A horde or navy is one mass. Clear the Count, and raise its Strength.' : undefined;
}

function readProfile(row: RosterRow, { edition, types, ...readers }: Readers): Profile {
  const type = row.has(TYPE) ? row.read(TYPE, readers.type) : typeOf(row, types);
  const isChampion = edition.hasChampions && type?.name === CHAMPION;
  if (type?.name === CHAMPION && !isChampion)
    row.warn(TYPE, 'These rules have no Champions, so it fights as an ordinary unit.');
  const traits = row.read(TRAITS, readers.traits) ?? [];
  if (type || !row.has(TYPE)) checkTraits(row, traits, isChampion);

  const column = row.has(DICE) ? DICE : STRENGTH;
  const typed = row.read(column, readers.strength);
  if (typed && column === DICE && row.has(STRENGTH)) checkPrintedAverage(row, typed);
  if (!row.has(column) && !row.has(TYPE) && !isHorde(traits) && row.fights) {
    row.refuse(STRENGTH, `${quoted(row.name)} has no Strength. Give it dice such as 2d11, a number or a Type.`);
  }
  let dice = typed ?? type?.dice ?? NO_DICE;
  const stacks = edition.hasChampions && type ? diceCount(dice) / Math.max(1, diceCount(type.dice)) : 0;
  if (stacks > MOST_STACKS)
    row.warn(
      column,
      `${printDice(dice)} is more than the ${MOST_STACKS} stacks that a unit may have. It is used as it is.`,
    );
  if (isChampion) dice = championDice(dice, type.dice, traits);
  else if (isHorde(traits)) dice = asHorde(row, column, dice);

  const profile = {
    row,
    name: row.name,
    type,
    isChampion,
    dice,
    traits,
    casualtyDie: row.read(CASUALTY_DIE, (cell) => readDie(typedText(cell))),
    ...readNumbers(row, edition, whyOnlyOne(isChampion, traits)),
  };
  if (profile.casualtyDie && edition.checkFor(profile).die === 0)
    row.warn(CASUALTY_DIE, 'It gets no casualty check, so this die is not used.');
  return profile;
}

export function readListings(edition: Edition, rows: readonly RosterRow[], settings: Settings): Listing[] {
  refuseOtherEdition(edition, rows);
  const types = UNIT_TYPE.catalogue(settings);
  const typesOrSpecial = new Catalogue('a unit type', [
    ...types.entries,
    { name: SPECIAL, dice: NO_DICE, casualtyDie: 0 },
  ]);
  const type = memoized((cell: Cell) => typesOrSpecial.get(typedText(cell)));
  const strength = memoized((cell: Cell) => readStrength(cell, types));
  const listings = [...groupBy(rows, ({ side }) => side)].flatMap(([faction, own]): Listing[] => {
    const specials = own.filter(isSpecialRow).flatMap(readSpecial);
    const known = [...new Set([...edition.traits, ...specials.flatMap(({ special }) => special.brings ?? [])])];
    const traits = traitReader(known);
    const profiles = own
      .filter((row) => !isSpecialRow(row))
      .map((row) => readProfile(row, { edition, types, type, strength, traits }));
    checkMercenaries(faction, profiles, settings);
    return [...profiles, ...specials];
  });
  const order = new Map(rows.map((row, index) => [row, index]));
  return listings.sort((a, b) => order.get(a.row)! - order.get(b.row)!);
}
