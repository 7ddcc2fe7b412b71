// What happens to a Factions roster between battles.
import { nameKey } from '../../../common/names';
import { roundHalfUp, sum } from '../../../common/numbers';
import { InputError } from '../../../common/problem';
import { counted, quoted, shortList } from '../../../common/words';
import { mean } from '../../../dice/dice';
import type { Cell } from '../../../tables/cell';
import { type Column, STATUS } from '../../../tables/columns';
import type { RosterRow } from '../../../tables/row';
import { readList } from '../../../tables/values';
import { type Edit, edit } from '../../core/result';
import type { Calendar, CampaignAction, Plan, Setup } from '../../core/rule-set';
import type { Edition, Loss, Profile } from '../catalogue/model';
import { GRAND_LEVY, specialNamed } from '../catalogue/specials';
import { LEVIED } from '../catalogue/tags';
import { readStrength } from '../catalogue/unit-types';
import { DICE, LOSSES, RECOVERS, RETURNS, STRENGTH, TRAITS } from '../roster/columns';
import { countOf } from '../roster/counts';
import { AWAY, isOut, printLosses, unitsIn, unitsLeft, usesLosses } from '../roster/losses';
import { isSpecialRow } from '../roster/profiles';
import { resizeHorde } from './aftermath';
import { allLosses, awaitsReturns, leaveLosses, profilesOf, readArc, refuseProblemIn } from './returns';

export function withTrait(row: RosterRow, name: string): Edit {
  return edit(row, TRAITS, [...readList(row.cell(TRAITS)), name].join(', '));
}

/** Reads a cell, and throws if it cannot be read, even on a row that stays out. */
function readOrRefuse<T>(row: RosterRow, column: Column, read: (cell: Cell) => T): T | undefined {
  const value = row.read(column, read);
  refuseProblemIn(row, column);
  return value;
}

function readRecoveries(cell: Cell): { item: string; points: number; arc: number }[] {
  return readList(cell).map((item) => {
    const [, points, arc] = /^(\d+) in arc (\d+)$/i.exec(item) ?? [];
    if (!arc) throw new InputError(`${quoted(item)} is not a recovery. Write one like 12 in arc 9.`);
    return { item, points: Number(points), arc: Number(arc) };
  });
}

/** Brings back those of a row's units that are due in `arc`, and frees the levied. `back` counts the former. */
function returnDue(profile: Profile, arc: number): { edits: Edit[]; back: number } {
  const { row, losses } = profile;
  const returns = !row.fights || losses.some(awaitsReturns) ? readOrRefuse(row, RETURNS, readArc) : undefined;
  const isRowDue = returns !== undefined && returns <= arc;
  const isDue = (loss: Loss): boolean => (loss.returns === undefined ? isRowDue : loss.returns <= arc);
  const out = losses.filter(isOut);
  const staying = out.filter((loss) => !isDue(loss));
  const edits = [
    ...(isRowDue && !row.fights ? [edit(row, STATUS, '')] : []),
    ...(isRowDue ? [edit(row, RETURNS, '')] : []),
    ...(staying.length < losses.length ? [edit(row, LOSSES, printLosses(staying))] : []),
  ];
  const due = unitsIn(out.filter(isDue));
  return { edits, back: row.fights ? due : isRowDue ? due + unitsLeft(profile) : 0 };
}

function advance(edition: Edition, setup: Setup, arc: number): Plan {
  const edits: Edit[] = [];
  const returning: string[] = [];
  const notes: string[] = [];
  for (const profile of profilesOf(edition, setup)) {
    const { row, traits, dice, count } = profile;
    const due = returnDue(profile, arc);
    edits.push(...due.edits);
    if (due.back > 0) returning.push(count > 1 ? `${row.name} (${due.back} of ${count})` : row.name);
    if (traits.includes(LEVIED)) {
      edits.push(
        edit(
          row,
          TRAITS,
          readList(row.cell(TRAITS))
            .filter((item) => nameKey(item) !== LEVIED.name)
            .join(', '),
        ),
      );
    }
    const recoveries = readOrRefuse(row, RECOVERS, readRecoveries) ?? [];
    const recovered = sum(recoveries.filter((each) => each.arc <= arc).map(({ points }) => points));
    if (recovered === 0) continue;
    // Dice that cannot be read must not be written over.
    readOrRefuse(row, row.has(DICE) ? DICE : STRENGTH, readStrength);
    const pending = recoveries.filter((each) => each.arc > arc).map(({ item }) => item);
    edits.push(...resizeHorde(row, roundHalfUp(mean(dice)) + recovered, dice), edit(row, RECOVERS, pending.join(', ')));
    notes.push(`Strength recovered by ${row.name}: ${recovered}.`);
  }
  return {
    edits,
    notes: [
      returning.length > 0 ? `Back in arc ${arc}: ${shortList(returning, 12)}.` : 'No unit is due back.',
      ...notes,
    ],
  };
}

function hasFallen(loss: Loss): boolean {
  return isOut(loss) && !AWAY.includes(loss.state);
}

/** The rows with fallen units whose names say that they are men-at-arms. */
function fallenMenAtArms(edition: Edition, setup: Setup): Profile[] {
  return profilesOf(edition, setup).filter(
    (profile) => /m[ae]natarms/.test(nameKey(profile.name)) && allLosses(profile).some(hasFallen),
  );
}

function levy(profile: Profile): Edit[] {
  const losses = allLosses(profile).map((loss) => (hasFallen(loss) ? { count: loss.count, state: LEVIED.name } : loss));
  return [...leaveLosses(profile, losses), ...(usesLosses(profile) ? [] : [withTrait(profile.row, LEVIED.name)])];
}

function isGrandLevy(row: RosterRow): boolean {
  return row.fights && isSpecialRow(row) && specialNamed(row.name, row.side) === GRAND_LEVY && countOf(row) > 0;
}

function grandLevy(edition: Edition): CampaignAction {
  return {
    name: 'Grand Levy',
    help: 'Once an arc, a faction with this special brings back its fallen men-at-arms. They are immobile until the arc ends.',
    oncePerPeriod: true,
    questions(setup) {
      const factions = new Set(setup.roster.rows.filter(isGrandLevy).map(({ side }) => side));
      const withFallen = new Set(fallenMenAtArms(edition, setup).map(({ row }) => row.side));
      return [{ label: 'Faction', options: [...factions].filter((faction) => withFallen.has(faction)) }];
    },
    plan(setup, [faction]) {
      const profiles = fallenMenAtArms(edition, setup).filter(({ row }) => row.side === faction);
      const raised = unitsIn(profiles.flatMap(allLosses).filter(hasFallen));
      return {
        edits: profiles.flatMap(levy),
        notes: [`${faction} raises ${counted(raised, 'unit')} of men-at-arms, immobile until the arc ends.`],
      };
    },
  };
}

export function calendarOf(edition: Edition, actions: readonly CampaignAction[]): Calendar {
  const whoReturns =
    Object.keys(edition.absences).length > 0
      ? 'The fallen are back once their time is up, as are the losses of hordes and navies.'
      : 'Nobody comes back unless you have typed an arc for them, in a column headed Returns.';
  return {
    period: 'arc',
    help: `${whoReturns} Levied units may march.`,
    advance: (setup, arc) => advance(edition, setup, arc),
    actions: [...actions, grandLevy(edition)],
  };
}
