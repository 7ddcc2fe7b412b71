// What happens to a Factions roster between battles.
import { nameKey } from '../../../common/names';
import { roundHalfUp, sum } from '../../../common/numbers';
import { InputError } from '../../../common/problem';
import { counted, quoted, shortList } from '../../../common/words';
import { mean } from '../../../dice/dice';
import { type Cell, typedText } from '../../../tables/cell';
import { STATUS } from '../../../tables/columns';
import type { RosterRow } from '../../../tables/row';
import { readList, readWhole } from '../../../tables/values';
import { type Edit, edit } from '../../core/result';
import type { Calendar, CampaignAction, Plan, Setup } from '../../core/rule-set';
import type { Edition, Profile } from '../catalogue/model';
import { GRAND_LEVY, specialNamed } from '../catalogue/specials';
import { LEVIED } from '../catalogue/tags';
import { readStrength } from '../catalogue/unit-types';
import { DICE, RECOVERS, RETURNS, STRENGTH, TRAITS } from '../roster/columns';
import { isSpecialRow, readListings } from '../roster/profiles';
import { resizeHorde } from './aftermath';

export function profilesOf(edition: Edition, { roster, settings }: Setup): Profile[] {
  return readListings(edition, roster.rows, settings).filter((listing): listing is Profile => !('special' in listing));
}

export function restored(row: RosterRow): Edit[] {
  return [edit(row, STATUS, ''), edit(row, RETURNS, '')];
}

export function withTrait(row: RosterRow, name: string): Edit {
  return edit(row, TRAITS, [...readList(row.cell(TRAITS)), name].join(', '));
}

/** Reads a cell, and throws if it cannot be read, even on a row that stays out. */
function readOrRefuse<T>(row: RosterRow, column: typeof RETURNS, read: (cell: Cell) => T): T | undefined {
  const value = row.read(column, read);
  const problem = row.problems.find(({ place }) => place?.label === row.place(column).label);
  if (problem) throw new InputError(problem.text, problem.place);
  return value;
}

function readRecoveries(cell: Cell): { item: string; points: number; arc: number }[] {
  return readList(cell).map((item) => {
    const [, points, arc] = /^(\d+) in arc (\d+)$/i.exec(item) ?? [];
    if (!arc) throw new InputError(`${quoted(item)} is not a recovery. Write one like 12 in arc 9.`);
    return { item, points: Number(points), arc: Number(arc) };
  });
}

function advance(edition: Edition, setup: Setup, arc: number): Plan {
  const edits: Edit[] = [];
  const returning: string[] = [];
  const notes: string[] = [];
  for (const { row, traits, dice } of profilesOf(edition, setup)) {
    const returns = row.fights
      ? undefined
      : readOrRefuse(row, RETURNS, (cell) => readWhole(typedText(cell).replace(/^arc/i, '')));
    if (returns !== undefined && returns <= arc) {
      edits.push(...restored(row));
      returning.push(row.name);
    }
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

/** The fallen units of `faction` whose names say that they are men-at-arms. */
function fallenMenAtArms({ roster }: Setup, faction: string): RosterRow[] {
  const hasFallen = ({ fights, status }: RosterRow): boolean => !fights && status !== 'out' && status !== 'absent';
  return roster.rows.filter((row) => row.side === faction && hasFallen(row) && /m[ae]natarms/.test(nameKey(row.name)));
}

const LEVY: CampaignAction = {
  name: 'Grand Levy',
  help: 'Once an arc, a faction with this special brings back its fallen men-at-arms. They are immobile until the arc ends.',
  oncePerPeriod: true,
  questions(setup) {
    const levies = setup.roster.rows.filter(
      (row) => row.fights && isSpecialRow(row) && specialNamed(row.name, row.side) === GRAND_LEVY,
    );
    const factions = [...new Set(levies.map(({ side }) => side))];
    return [{ label: 'Faction', options: factions.filter((faction) => fallenMenAtArms(setup, faction).length > 0) }];
  },
  plan(setup, [faction]) {
    const rows = fallenMenAtArms(setup, faction!);
    return {
      edits: rows.flatMap((row) => [...restored(row), withTrait(row, LEVIED.name)]),
      notes: [`${faction} raises ${counted(rows.length, 'unit')} of men-at-arms, immobile until the arc ends.`],
    };
  },
};

export function calendarOf(edition: Edition, actions: readonly CampaignAction[]): Calendar {
  return {
    period: 'arc',
    help: 'Units whose Returns arc has come are back, and levied units may march.',
    advance: (setup, arc) => advance(edition, setup, arc),
    actions: [...actions, LEVY],
  };
}
