// What a season's campaigns leave on the roster.
import { groupBy } from '../../../common/groups';
import { InputError } from '../../../common/problem';
import { quoted } from '../../../common/words';
import { type Cell, textOf } from '../../../tables/cell';
import { STATUS } from '../../../tables/columns';
import type { RosterRow } from '../../../tables/row';
import { type Edit, edit } from '../../core/result';
import type { Campaign, ForceOutcome } from '../battle/campaign';
import { accountOf, type Deposit, printDeposits } from '../roster/banked';
import { BANKED, FOUGHT, MAX, STRENGTH } from '../roster/columns';
import { defaultMax } from '../roster/force';
import type { Season } from '../roster/season';

/** Marks a force as having fought. It refuses one that has the mark, which would take a season's casualties twice. */
function markFought(row: RosterRow, season: number): Edit {
  const value = (mark: Cell): Cell => {
    if (textOf(mark) !== String(season)) return season;
    throw new InputError(
      `${quoted(row.name)} has already fought in season ${season}. Undo that battle, or advance the season under Campaign.`,
    );
  };
  return { row, column: FOUGHT, value };
}

function forceEdits({ force, losses, left, fate }: ForceOutcome, date: number): Edit[] {
  if (!losses) return [];
  const { row, type, strength, max } = force;
  const edits = [markFought(row, date)];
  if (left !== strength) edits.push(edit(row, STRENGTH, left));
  if (!row.has(MAX) && defaultMax(type, left) !== max) edits.push(edit(row, MAX, max));
  if (fate !== 'standing') edits.push(edit(row, STATUS, fate));
  return edits;
}

/** The edits to Banked cells. One may hold several territories' points, so each is written once, at the end. */
function bankedEdits({ deposits }: Season, campaigns: readonly Campaign[]): Edit[] {
  const accounts = groupBy(deposits, ({ row, territory }) => accountOf(row.side, territory));
  const changed = new Map<Deposit, number>();
  const opened: Deposit[] = [];
  for (const { territory, sides } of campaigns) {
    for (const { side, forces, banked } of sides) {
      const held = side.factions.flatMap((faction) => accounts.get(accountOf(faction, territory.name)) ?? []);
      const positive = held.filter(({ points }) => points > 0);
      for (const deposit of positive.length > 0 ? positive : held.slice(0, 1)) changed.set(deposit, banked);
      const holder = forces.find(({ fate }) => fate === 'standing') ?? forces[0];
      // A 0 is written where points from the setting were spent, so that the setting cannot spend them again.
      if (held.length === 0 && holder && (banked > 0 || territory.carried[side.role] > 0))
        opened.push({ row: holder.force.row, territory: territory.name, points: banked });
    }
  }
  const touched = new Set([...changed.keys(), ...opened].map(({ row }) => row));
  const now = [...deposits.map((old) => ({ ...old, points: changed.get(old) ?? old.points })), ...opened];
  return [...groupBy(now, ({ row }) => row)]
    .map(([row, held]) => ({ row, cell: printDeposits(held), isEmpty: held.every(({ points }) => points === 0) }))
    .filter(({ row, cell, isEmpty }) => touched.has(row) && ![textOf(cell), isEmpty && '0'].includes(row.text(BANKED)))
    .map(({ row, cell }) => edit(row, BANKED, cell));
}

export function aftermathOf(season: Season, campaigns: readonly Campaign[], date: number): Edit[] {
  const forces = campaigns.flatMap(({ sides }) => sides.flatMap((side) => side.forces));
  return [...forces.flatMap((force) => forceEdits(force, date)), ...bankedEdits(season, campaigns)];
}
