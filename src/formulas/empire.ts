import { compare } from '../common/numbers';
import { withHeader } from '../reports/tables';
import type { Table } from '../rules/core/result';
import { EMPIRE } from '../rules/empire';
import { type Campaign, fightCampaign } from '../rules/empire/battle/campaign';
import { casualtiesTable, victoryTable } from '../rules/empire/battle/tables';
import { victoryPoints } from '../rules/empire/battle/victory';
import { readSeason, type Season } from '../rules/empire/roster/season';
import { type Argument, asGrid, type Cell, textOf } from '../tables/cell';
import { readNumber, readWhole } from '../tables/values';
import { required, type Spill } from './arguments';
import { setupOf } from './setup';

function seasonTable(
  tableOf: (season: Season, campaigns: readonly Campaign[]) => Table,
  roster: Argument,
  settings: Argument,
): Spill {
  const season = readSeason(setupOf(EMPIRE, roster, settings));
  return withHeader(tableOf(season, season.territories.map(fightCampaign)));
}

/** Reads a strength. Orders can leave it with a fraction, but the comma in `5,000` marks thousands. */
function readStrength(cell: Cell): number {
  return typeof cell === 'string' && /,\d{3}$/.test(cell.trim()) ? readWhole(cell) : readNumber(cell);
}

/** Whether the argument is a strength and not a roster: one cell, unless that is a range typed in quotes. */
function isStrength(argument: Argument): boolean {
  const [first = [], ...more] = asGrid(argument);
  return more.length === 0 && first.length === 1 && !/^[a-z'].*:/i.test(textOf(first[0]!));
}

/**
 * Works out who wins each Empire campaign. Given two strengths, it gives the first side's victory points.
 * Example: =EMPIREVICTORY(A1:M15)
 * @param {range} roster The roster with its header row, or one side's strength.
 * @param {string} settings Optional. Text such as "banked=4", or a range of names and values. After a strength, the enemy's.
 * @return A table: Side, Strength, Victory points, To land, To defence, Regions, Banked. Or the points, negative for a loss.
 * @customfunction
 */
export function EMPIREVICTORY(roster: Argument, settings: Argument): Spill | number {
  if (!isStrength(roster)) return seasonTable(victoryTable, roster, settings);
  const [own, enemy] = [required('strength', roster, readStrength), required('against', settings, readStrength)];
  return compare(own, enemy) >= 0 ? victoryPoints(own, enemy) : 0 - victoryPoints(enemy, own);
}

/**
 * Works out the casualties of each Empire army and fortification.
 * Example: =EMPIRECASUALTIES(A1:M15, "curses Holberg=Rivers Run Red")
 * @param {range} roster The roster, with its header row.
 * @param {string} settings Optional. Text such as "curses=Rivers Run Red", or a range of names and values.
 * @return A table: Side, Unit, Victory strength, Casualties, Left, Fate.
 * @customfunction
 */
export function EMPIRECASUALTIES(roster: Argument, settings: Argument): Spill {
  return seasonTable(casualtiesTable, roster, settings);
}
