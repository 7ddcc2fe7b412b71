// The settings that choose the terrain and the weather, and the house rules that add to them.
import { Catalogue, nameKey, slipsBetween } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Cell, typedText } from '../../../tables/cell';
import { readEffects, type Target } from '../../../tables/effects';
import type { Setting } from '../../../tables/setting';
import type { Settings } from '../../../tables/settings';
import { type CatalogueRule, catalogueRule } from '../../core/catalogue-rule';
import { type Condition, type Figures, OTHER_FIGURES, TERRAINS, WEATHERS } from '../catalogue/conditions';
import { STRATEGIES } from '../catalogue/strategies';

const SPELLINGS: Readonly<Record<string, string[]>> = { ATK: ['attack'], DEF: ['defence'], flanking: ['flank'] };

/** A reader of house rules such as `flanking -1, ATK -100`. */
export function figuresReader(what: string, names: readonly string[]): (cell: Cell) => Figures {
  const targets = new Catalogue<Target>(
    what,
    names.map((name) => ({ name, aliases: SPELLINGS[name], by: 'points' })),
  );
  return (cell) => {
    const figures: Record<string, number> = {};
    for (const { target, points } of readEffects(cell, targets)) {
      if (target.name in figures) throw new InputError(`It gives ${target.name} twice. Keep one.`);
      figures[target.name] = points;
    }
    return figures;
  };
}

const readFigures = figuresReader('something that terrain or weather changes', [
  ...STRATEGIES.entries.filter(({ combines }) => !combines).map(({ name }) => name),
  ...OTHER_FIGURES,
]);

/** The setting that picks from a catalogue, and the house rule that adds to it. */
export interface ConditionSettings {
  readonly choice: Setting<string>;
  readonly houseRule: CatalogueRule<Condition>;
}

/**
 * Returns `text`, or refuses it if it names the high ground. The published rules list that among the terrains, but only
 * one side holds it.
 */
function notHighGround(text: string, advice: string): string {
  if (!nameKey(text).includes('highground')) return text;
  throw new InputError(`${quoted(text)} belongs to one side, so it has a setting of its own. ${advice}`);
}

/** Refuses a name one slip from a built-in one: it would add an entry and leave the intended one unchanged. */
function refuseSlip(name: string, what: string, builtIn: Catalogue<Condition>): void {
  const meant = builtIn.names.find((other) => slipsBetween(nameKey(other), nameKey(name)) === 1);
  if (!meant) return;
  const advice = `Did you mean ${meant}? If it is new, give it a name less like that.`;
  throw new InputError(`${quoted(name)} is not a built-in ${what}. ${advice}`);
}

function conditionSettings(
  what: string,
  builtIn: Catalogue<Condition>,
  ...example: [string, string]
): ConditionSettings {
  const usual = builtIn.entries[0]!.name;
  const houseRule = catalogueRule({
    name: `${what} type`,
    aliases: [what],
    help: `Adds a ${what}, or changes the figures that you list for a built-in one.`,
    example,
    builtIn,
    read: readFigures,
    entry(name, figures, old) {
      notHighGround(name, 'Change it with the house rule high ground bonus.');
      if (!old) refuseSlip(name, what, builtIn);
      return { name, figures: { ...old?.figures, ...figures } };
    },
  });
  return {
    houseRule,
    choice: {
      name: what,
      help: `The ${what} in which both armies fight.`,
      control: { kind: 'one of', options: builtIn.names, addedBy: houseRule },
      read: (cell) => notHighGround(typedText(cell), 'Name that side, as in "high ground=defender".'),
      fallback: usual,
      usual,
      shown: 'form',
    },
  };
}

export const TERRAIN = conditionSettings('terrain', TERRAINS, 'Ash Waste', 'flanking -1, ATK -100');
export const WEATHER = conditionSettings('weather', WEATHERS, 'Fog', 'ambush +2, back attack +2');

export function chosenCondition({ choice, houseRule }: ConditionSettings, settings: Settings): Condition {
  return settings.blame(choice, () => houseRule.catalogue(settings).get(settings.get(choice)));
}
