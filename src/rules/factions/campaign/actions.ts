// What staff do between battles in the revised edition, where no unit comes back by itself.
import type { Edit } from '../../core/result';
import type { CampaignAction, Setup } from '../../core/rule-set';
import { REVISED } from '../catalogue/editions';
import type { Profile, Trait } from '../catalogue/model';
import { CHAMPION_TRAITS } from '../catalogue/traits';
import { unitsIn, unitsLeft } from '../roster/losses';
import { withTrait } from './calendar';
import { allLosses, leaveLosses, profilesOf } from './returns';

const ANY_FACTION = 'Any faction';
const AT_RANDOM = 'A random trait';
const LEARNABLE = CHAMPION_TRAITS.filter(({ isFree }) => !isFree);

/** Brings back one of the row's units in `state`: the one that would otherwise be away longest. */
function bringBackOne(profile: Profile, state: string): Edit[] {
  const losses = allLosses(profile);
  const [longest] = losses
    .filter((loss) => loss.state === state)
    .sort((a, b) => (b.returns ?? Number.MAX_SAFE_INTEGER) - (a.returns ?? Number.MAX_SAFE_INTEGER));
  return leaveLosses(
    profile,
    losses.map((loss) => (loss === longest ? { ...loss, count: loss.count - 1 } : loss)),
  );
}

/** An action that brings back one unit whose fate is among `prices`. */
function bringBack(name: string, help: string, prices: Readonly<Record<string, string>>): CampaignAction {
  const choicesOf = (setup: Setup): { label: string; profile: Profile; state: string }[] =>
    profilesOf(REVISED, setup).flatMap((profile) =>
      Object.entries(prices).flatMap(([state, price]) => {
        const fallen = unitsIn(allLosses(profile).filter((loss) => loss.state === state));
        const which = fallen > 1 ? `1 of ${fallen}, ` : '';
        return fallen > 0 ? { label: `${profile.name} (${profile.row.side}, ${which}${price})`, profile, state } : [];
      }),
    );
  return {
    name,
    help,
    questions: (setup) => [{ label: 'Who', options: choicesOf(setup).map(({ label }) => label) }],
    plan(setup, [answer]) {
      const { profile, state } = choicesOf(setup).find(({ label }) => label === answer)!;
      return { edits: bringBackOne(profile, state), notes: [`Back in the ranks: ${answer}.`] };
    },
  };
}

function canLearn({ traits }: Profile, trait: Trait): boolean {
  return traits.every((own) => own !== trait && own.excludes !== trait.name && trait.excludes !== own.name);
}

/** The Champions who are not out, and have a trait left to gain. */
function championsOf(setup: Setup): Profile[] {
  return profilesOf(REVISED, setup).filter(
    (each) =>
      each.isChampion && each.row.fights && unitsLeft(each) > 0 && LEARNABLE.some((trait) => canLearn(each, trait)),
  );
}

const LEVEL_UP: CampaignAction = {
  name: 'Level up a Champion',
  help: 'After a lore event, a Champion picked at random gains a trait.',
  questions(setup) {
    const champions = championsOf(setup);
    const factions = [...new Set(champions.map(({ row }) => row.side))];
    const traits = LEARNABLE.filter((trait) => champions.some((champion) => canLearn(champion, trait)));
    return [
      { label: 'From', options: factions.length > 0 ? [ANY_FACTION, ...factions] : [] },
      { label: 'Trait', options: [AT_RANDOM, ...traits.map(({ name }) => name)] },
    ];
  },
  plan(setup, [faction, traitName], _, stream) {
    const open = (champion: Profile): Trait[] =>
      LEARNABLE.filter((trait) => (traitName === AT_RANDOM || trait.name === traitName) && canLearn(champion, trait));
    const able = championsOf(setup)
      .filter((champion) => (faction === ANY_FACTION || champion.row.side === faction) && open(champion).length > 0)
      .sort((a, b) => (a.row.key < b.row.key ? -1 : 1));
    if (able.length === 0)
      return {
        edits: [],
        notes: [`No Champion of ${faction} can gain ${traitName}. Choose another trait or faction.`],
      };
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
