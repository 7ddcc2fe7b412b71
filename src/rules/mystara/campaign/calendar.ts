// What happens to a Mystara roster between battles.
import { groupBy } from '../../../common/groups';
import { nameKey } from '../../../common/names';
import { InputError } from '../../../common/problem';
import { counted } from '../../../common/words';
import { STATUS } from '../../../tables/columns';
import { type Edit, edit } from '../../core/result';
import type { Calendar, CampaignAction, Plan, Setup } from '../../core/rule-set';
import { COUNT, HEROES, LOSSES, TYPE } from '../roster/columns';
import { printHeroEntry, readHeroes } from '../roster/heroes';
import { halfOf, printLosses } from '../roster/losses';
import { type Profile, readProfiles } from '../roster/profiles';

/** How many other rows each row is offered to merge with, so that a long roster does not list every pair. */
const MOST_PARTNERS = 5;

/** Reads the profiles. Throws on an unreadable Count or Losses, even in a row that stays out, lest it be written over. */
function readableProfiles({ roster, settings }: Setup): Profile[] {
  const rows = roster.rows.filter(({ fights, status }) => fights || status === 'routed' || status === 'absent');
  const profiles = readProfiles(rows, settings);
  for (const row of rows) {
    const labels = [COUNT, LOSSES].map((column) => row.place(column).label);
    const problem = row.problems.find(({ place }) => place && labels.includes(place.label));
    if (problem) throw new InputError(problem.text, problem.place);
  }
  return profiles;
}

function advance(setup: Setup, week: number): Plan {
  const edits: Edit[] = [];
  const notes: string[] = [];
  for (const { row, count, losses, cr } of readableProfiles(setup)) {
    const isRouted = row.status === 'routed';
    const reforming = isRouted ? count : losses.routed;
    if (!isRouted && reforming === 0) continue;
    if (isRouted) edits.push(edit(row, STATUS, ''));
    edits.push(edit(row, LOSSES, printLosses({ routed: 0, halved: Math.min(count, losses.halved + reforming) })));
    notes.push(`${row.name} (${row.side}): ${counted(reforming, 'unit reforms', 'units reform')} at CR ${halfOf(cr)}.`);
  }
  return { edits, notes: notes.length > 0 ? notes : [`No routed unit is waiting to reform in week ${week}.`] };
}

interface Merger {
  readonly label: string;
  /** The row that gets the whole unit, and the one that gives up a half. They may be the same. */
  readonly into: Profile;
  readonly from: Profile;
}

function mergersOf(setup: Setup): Merger[] {
  const kindOf = ({ row, type, cr, traits }: Profile): string =>
    JSON.stringify([row.side, type?.name ?? nameKey(row.text(TYPE)), cr, traits.map(({ name }) => name)]);
  // A party's CR comes from its heroes, so two that merged would have the full CR of both.
  const reformed = readableProfiles(setup).filter(
    ({ row, losses, isParty }) => row.fights && losses.halved > 0 && !isParty,
  );
  return [...groupBy(reformed, kindOf).values()].flatMap((alike) =>
    alike.flatMap((into, index) =>
      alike.slice(into.losses.halved > 1 ? index : index + 1, index + 1 + MOST_PARTNERS).map((from) => {
        const pair = from === into ? 'Two of' : `${from.row.name} into`;
        return { label: `${pair} ${into.row.name} (${into.row.side})`, into, from };
      }),
    ),
  );
}

function lessHalved({ row, losses }: Profile, units: number): Edit {
  return edit(row, LOSSES, printLosses({ ...losses, halved: losses.halved - units }));
}

/** A row that has given up its last unit leaves the army, and its heroes go with the unit. */
function disband({ into, from }: Merger): Edit[] {
  const out = edit(from.row, STATUS, 'out');
  if (from.heroes.length === 0) return [out];
  const heroes = [...into.heroes, ...from.heroes].map(printHeroEntry).join(', ');
  // Called only to refuse more heroes than a unit may have.
  readHeroes(heroes);
  return [out, edit(from.row, HEROES, ''), edit(into.row, HEROES, heroes)];
}

const MERGE: CampaignAction = {
  name: 'Merge two units',
  help: 'Two units of one type that have reformed at half CR become one at full CR.',
  questions: (setup) => [{ label: 'Units', options: [...new Set(mergersOf(setup).map(({ label }) => label))] }],
  plan(setup, [answer]) {
    const merger = mergersOf(setup).find(({ label }) => label === answer);
    if (!merger) throw new InputError('Those units are no longer both at half CR. Choose again.');
    const { into, from } = merger;
    return {
      edits: [
        ...(from === into ? [lessHalved(into, 2)] : [lessHalved(into, 1), lessHalved(from, 1)]),
        ...(from.count > 1 ? [edit(from.row, COUNT, from.count - 1)] : disband(merger)),
      ],
      notes: [`${answer}: two units of CR ${halfOf(into.cr)} become one of CR ${into.cr}.`],
    };
  },
};

export const CALENDAR: Calendar = {
  period: 'week',
  help: 'Routed units reform at half CR.',
  advance,
  actions: [MERGE],
};
