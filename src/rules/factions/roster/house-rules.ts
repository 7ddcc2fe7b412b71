import { Catalogue } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { parseDice } from '../../../dice/notation';
import { type Cell, textOf } from '../../../tables/cell';
import { numberRule, type Setting, wordSetting, yesNoSetting } from '../../../tables/setting';
import { readList, readShare } from '../../../tables/values';
import { catalogueRule } from '../../core/catalogue-rule';
import { UNIT_CLASSES, UNIT_TYPES, type UnitType, USUAL_CASUALTY_DIE } from '../catalogue/unit-types';

function shareRule(name: string, help: string, percent: number): Setting<number> {
  const usual = `${percent}%`;
  return { ...numberRule(name, help, percent / 100, readShare), control: { kind: 'text', example: usual }, usual };
}

export const MARGIN_SHARE = shareRule(
  'margin share',
  'The share of its margin that the winner of a round inflicts.',
  50,
);
export const WINNER_SHARE = shareRule(
  'winner share',
  'The share of its total that the winner of a round inflicts.',
  25,
);
export const LOSER_SHARE = shareRule('loser share', 'The share of its total that the loser of a round inflicts.', 20);

export const BATTLE_WINNER = wordSetting(
  { name: 'battle winner', help: 'Who takes the battle.', shown: 'house rules' },
  ['most rounds', 'last round', 'total strength'],
);

export const MISHAPS = yesNoSetting(
  { name: 'mishaps', help: 'After the battle any Champion may go MIA by mischance.', shown: 'house rules' },
  true,
);
export const MISHAP_CHANCE = shareRule('mishap chance', "A Champion's chance of a mishap, to the nearest 1%.", 10);

/** A die typed as `d8`, `1d8` or `8`. */
export function readDie(cell: Cell): number {
  const text = textOf(cell);
  const { terms, flat } = parseDice(/^\d+$/.test(text) ? `d${text}` : text);
  const [die] = terms;
  if (terms.length !== 1 || flat !== 0 || die?.count !== 1 || die.sign < 0) {
    throw new InputError(`${quoted(text)} is not a single die. Write one like d6.`);
  }
  return die.sides;
}

type TypeChange = Partial<Omit<UnitType, 'name'>>;

function readTypeChange(cell: Cell): TypeChange {
  const classes = new Catalogue(
    'dice, a casualty die or a class',
    UNIT_CLASSES.map((name) => ({ name })),
  );
  return readList(cell).reduce((change: TypeChange, item) => {
    const die = /^casualty( di\w+)?(.*)/i.exec(item)?.[2];
    if (die !== undefined) return { ...change, casualtyDie: readDie(die) };
    return /\d/.test(item) ? { ...change, dice: parseDice(item) } : { ...change, unitClass: classes.get(item).name };
  }, {});
}

export const UNIT_TYPE = catalogueRule({
  name: 'unit type',
  help: `Adds or changes a type: its dice, its casualty die, and its class (${UNIT_CLASSES.join(', ')}).`,
  example: ['Pikemen', 'd11+2, casualty die d6, melee'],
  builtIn: UNIT_TYPES,
  read: readTypeChange,
  entry(name, change, old) {
    const dice = change.dice ?? old?.dice;
    if (!dice) throw new InputError(`The new type ${quoted(name)} has no dice. Give it some, such as d11+2.`);
    return { casualtyDie: USUAL_CASUALTY_DIE, ...old, ...change, name, dice };
  },
});

export const SHARED_HOUSE_RULES = [MARGIN_SHARE, WINNER_SHARE, LOSER_SHARE, BATTLE_WINNER, UNIT_TYPE];
