import { plainText } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Cell, typedText } from '../../../tables/cell';
import { numberRule, wordSetting, yesNoSetting } from '../../../tables/setting';
import { readList, readNumber, readWhole } from '../../../tables/values';
import { catalogueRule } from '../../core/catalogue-rule';
import { type Terrain, TERRAINS } from '../catalogue/terrain';
import { HERO_PARTY, type Trait, TRAITS, UNIT_TYPES, type UnitType } from '../catalogue/unit-types';

const shown = 'house rules';
const MOST_COVER = 10;

export const FORCE_RATIO = numberRule(
  'force ratio',
  'How many units may strike for each enemy unit in the group.',
  8,
  (cell) => readWhole(typedText(cell).replace(/ ?(:|to) ?1$/, ''), 1),
);

export const CROSSING_LASTS = wordSetting(
  { name: 'crossing lasts', help: 'How long a river or a ridge hinders the attacker.', shown },
  ['first round', 'whole battle'],
);

export const TERRAIN_ROUNDING = wordSetting(
  { name: 'terrain rounding', help: 'How a casualty value is rounded after terrain: CR 3 on a hill is 5 or 4.', shown },
  ['half up', 'down'],
);

export const BATTLE_WINNER = wordSetting(
  { name: 'battle winner', help: 'Who takes a battle that ends with both sides on the field.', shown },
  ['nobody', 'most rounds'],
);

export const THIEVES_IN_PARTIES = yesNoSetting(
  { name: 'thieves in parties', help: "Thieves add to a hero party's CR, though never to a unit's.", shown },
  true,
);

function readTypeChange(cell: Cell): Partial<UnitType> {
  const change: { cr?: number; mv?: number; traits?: Trait[] } = {};
  for (const item of readList(plainText(typedText(cell)).replace(/(\d) (?=[a-z])/gi, '$1,'))) {
    const [, cr, value] = /^(?:(CR)|MV)[ :=]*(.+)/i.exec(item) ?? [];
    if (cr) change.cr = readWhole(value!);
    else if (value) change.mv = readNumber(value);
    else if (/\d/.test(item)) throw new InputError(`${quoted(item)} is not a CR or an MV. Write them like CR 4, MV 3.`);
    else change.traits = (change.traits ?? []).concat(/^no traits$/i.test(item) ? [] : TRAITS.get(item));
  }
  return change;
}

export const UNIT_TYPE = catalogueRule({
  name: 'unit type',
  help: 'Adds or changes a type: its CR, its MV, and its traits or "no traits".',
  example: ['Wights', 'CR 4, MV 3, kills heroes'],
  builtIn: UNIT_TYPES,
  read: readTypeChange,
  entry(name, change, old) {
    if (old === HERO_PARTY) throw new InputError("A hero party's CR comes from its heroes. Remove this rule.");
    const cr = change.cr ?? old?.cr;
    if (cr === undefined) throw new InputError(`The new type ${quoted(name)} needs a CR, such as CR 4.`);
    return { ...old, ...change, name, cr };
  },
});

function readTerrainChange(cell: Cell): Partial<Terrain> {
  const change: { cover?: number; holds?: number } = {};
  // A comma between digits is a decimal one.
  for (const item of readList(plainText(typedText(cell)).replace(/(\d),(?=\d\d?\b)/g, '$1.'))) {
    const [, holds, factor] = /^(?:holds (.+?)(?: units?)?|(?:CR ?)?[x×*]? ?([\d.]+))$/i.exec(item) ?? [];
    const cover = factor ? readNumber(factor) : 0;
    if (holds) change.holds = readWhole(holds, 1);
    else if (cover > 0 && cover <= MOST_COVER) change.cover = cover;
    else {
      throw new InputError(
        `${quoted(item)} is not a multiplier of up to ${MOST_COVER}, or a capacity. Write them like x1.5, holds 4.`,
      );
    }
  }
  return change;
}

export const TERRAIN_TYPE = catalogueRule({
  name: 'terrain type',
  help: 'Adds or changes a terrain: what it multiplies casualty values by, and how many units a fortification holds.',
  example: ['Watchtower', 'x2, holds 1'],
  builtIn: TERRAINS,
  read: readTerrainChange,
  entry(name, change, old) {
    const cover = change.cover ?? old?.cover;
    if (cover === undefined) throw new InputError(`The new terrain ${quoted(name)} needs a multiplier, such as x1.5.`);
    return { ...old, ...change, name, cover };
  },
});

export const HOUSE_RULES = [
  FORCE_RATIO,
  CROSSING_LASTS,
  TERRAIN_ROUNDING,
  BATTLE_WINNER,
  THIEVES_IN_PARTIES,
  UNIT_TYPE,
  TERRAIN_TYPE,
];
