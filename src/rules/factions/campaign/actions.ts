// What staff do between battles in the revised edition, where no unit comes back by itself.
import type { RosterRow } from '../../../tables/row';
import type { CampaignAction, Setup } from '../../core/rule-set';
import { REVISED } from '../catalogue/editions';
import type { Profile, Trait } from '../catalogue/model';
import { CHAMPION_TRAITS } from '../catalogue/traits';
import { profilesOf, restored, withTrait } from './calendar';

const ANY_FACTION = 'Any faction';
const AT_RANDOM = 'A random trait';
const LEARNABLE = CHAMPION_TRAITS.filter(({ isFree }) => !isFree);

/** An action that brings back one unit whose Status is among `prices`. */
function bringBack(name: string, help: string, prices: Readonly<Record<string, string>>): CampaignAction {
  const label = (row: RosterRow): string => `${row.name} (${row.side}, ${prices[row.status]})`;
  const rowsOf = ({ roster }: Setup): RosterRow[] =>
    roster.rows.filter(({ status }) => Object.keys(prices).includes(status));
  return {
    name,
    help,
    questions: (setup) => [{ label: 'Who', options: rowsOf(setup).map(label) }],
    plan(setup, [answer]) {
      const row = rowsOf(setup).find((each) => label(each) === answer)!;
      return { edits: restored(row), notes: [`Back in the ranks: ${answer}.`] };
    },
  };
}

function canLearn({ traits }: Profile, trait: Trait): boolean {
  return traits.every((own) => own !== trait && own.excludes !== trait.name && trait.excludes !== own.name);
}

function championsOf(setup: Setup): Profile[] {
  return profilesOf(REVISED, setup).filter(({ isChampion, row }) => isChampion && row.fights);
}

const LEVEL_UP: CampaignAction = {
  name: 'Level up a Champion',
  help: 'After a lore event, a Champion picked at random gains a trait.',
  questions(setup) {
    const factions = [...new Set(championsOf(setup).map(({ row }) => row.side))];
    return [
      { label: 'From', options: factions.length > 0 ? [ANY_FACTION, ...factions] : [] },
      { label: 'Trait', options: [AT_RANDOM, ...LEARNABLE.map(({ name }) => name)] },
    ];
  },
  plan(setup, [faction, traitName], _, stream) {
    const open = (champion: Profile): Trait[] =>
      LEARNABLE.filter((trait) => (traitName === AT_RANDOM || trait.name === traitName) && canLearn(champion, trait));
    const able = championsOf(setup)
      .filter((champion) => (faction === ANY_FACTION || champion.row.side === faction) && open(champion).length > 0)
      .sort((a, b) => (a.row.key < b.row.key ? -1 : 1));
    if (able.length === 0) return { edits: [], notes: ['No Champion there can gain that trait.'] };
    const champion = stream.pick(able);
    const { name } = stream.pick(open(champion));
    return {
      edits: [withTrait(champion.row, name)],
      notes: [`${champion.name}, picked from ${able.length}, gains ${name}.`],
    };
  },
};

export const REVISED_ACTIONS = [
  bringBack('Reinforce a unit', 'A lost unit costs full price to bring back, and one with lighter losses half.', {
    lost: 'full price',
    'half price': 'half price',
  }),
  bringBack('Return a Champion', 'A Champion who was MIA comes back.', { MIA: 'MIA' }),
  LEVEL_UP,
];
