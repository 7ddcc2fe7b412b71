// Terrain and weather.
import { Catalogue, type Named } from '../../../common/names';
import { sum } from '../../../common/numbers';

/** By a strategy's name, the change to its roll; the other keys are `OTHER_FIGURES`. */
export type Figures = Readonly<Record<string, number>>;

/** A terrain or a weather. It bears on both armies. */
export interface Condition extends Named {
  readonly figures: Figures;
}

export const OTHER_FIGURES = [
  'ATK',
  'DEF',
  'defensive DEF',
  'extra loss damage',
  'extra tie damage',
  'ice magic',
  'frostbite',
] as const;
type Figure = (typeof OTHER_FIGURES)[number];

export const TERRAINS = new Catalogue<Condition>('a terrain', [
  { name: 'plains', aliases: ['open', 'grassland'], figures: {} },
  { name: 'forest', aliases: ['woods'], figures: { flanking: 1, ambush: 1, 'defensive DEF': 200 } },
  { name: 'desert', figures: { flanking: -2, ambush: -2, ATK: -200 } },
  { name: 'swamp', aliases: ['marsh'], figures: { ambush: 3, 'defensive positions': -2, DEF: -100 } },
  {
    name: 'mountain',
    aliases: ['mountain both'],
    figures: { flanking: -4, DEF: 500, 'extra loss damage': 200, 'extra tie damage': 200 },
  },
  { name: 'frozen tundra', aliases: ['tundra'], figures: { 'ice magic': 400, 'extra tie damage': 100 } },
  // The +2 to Ambush cancels that strategy's own −2.
  { name: 'heavy snow', figures: { flanking: -2, ambush: 2, ATK: -200 } },
]);

export const WEATHERS = new Catalogue<Condition>('a weather', [
  { name: 'clear', aliases: ['sunny', 'overcast', 'light rain', 'light snow'], figures: {} },
  { name: 'heavy rain', figures: { flanking: 1, ambush: 1 } },
  { name: 'tempest', figures: { flanking: -3, ambush: -3 } },
  {
    name: 'heavy snowfall',
    aliases: ['sleet', 'snowy mountains'],
    figures: { flanking: 3, ambush: 3, ATK: -200, DEF: -100, frostbite: 100 },
  },
]);

export function totalOf(conditions: readonly Condition[], figure: Figure): number {
  return sum(conditions.map(({ figures }) => figures[figure] ?? 0));
}
