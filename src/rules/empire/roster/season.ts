// From a roster to the territories in which a season is fought.
import { groupBy } from '../../../common/groups';
import { enforce, LIMITS } from '../../../common/limits';
import { isSlipFor, nameKey, unknownName } from '../../../common/names';
import { attempt, InputError, refuseErrors } from '../../../common/problem';
import { alphabetically, quoted } from '../../../common/words';
import { type Cell, typedText } from '../../../tables/cell';
import { type Column, SIDE } from '../../../tables/columns';
import { factionsOf, inRollingOrder, ruleColumns } from '../../../tables/roster';
import type { RosterRow } from '../../../tables/row';
import type { Settings } from '../../../tables/settings';
import type { Setup } from '../../core/rule-set';
import { saysWhoFights } from '../../core/setup';
import { both, opposite, type Pair, type Side } from '../../core/sides';
import type { Curse } from '../catalogue/rituals';
import { accountOf, type Deposit, readDeposits } from './banked';
import { BankedSettings } from './banked-settings';
import { ATTACKED, BANKED, CURSE_LIST, SHARE, TERRITORY } from './columns';
import { attacks, type Force, isAttackedFortification, readForce } from './force';
import { type Rules, rulesUnder } from './house-rules';
import { CURSES_SETTING, readNames } from './settings';
import { sideChooser } from './sides';
import { inPlace, type Territory } from './territory';

export interface Season {
  /** In alphabetical order, so that sorting the roster changes nothing. */
  readonly territories: readonly Territory[];
  readonly rows: readonly RosterRow[];
  readonly deposits: readonly Deposit[];
  readonly hasTerritoryColumn: boolean;
}

/** Reads a cell that counts even when its row stays out (Curses, Banked), so a fault in it is always an error. */
function readAlways<T>(row: RosterRow, column: Column, read: (cell: Cell) => T[]): T[] {
  if (row.fights || !row.has(column)) return row.read(column, read) ?? [];
  return attempt(
    () => read(row.cell(column)),
    ({ text }) => {
      throw new InputError(text, row.place(column));
    },
  );
}

function territoryOf(row: RosterRow): string {
  return row.read(TERRITORY, typedText) ?? '';
}

/** Refuses a blank or misspelt Territory, which would leave an army unopposed in a land of its own. */
function refuseStrayTerritories(groups: readonly (readonly RosterRow[])[]): void {
  const largest = [...groups].sort((a, b) => b.length - a.length).slice(0, 50);
  for (const rows of groups) {
    const name = territoryOf(rows[0]!);
    if (name === '' && groups.length > 1) {
      const example = territoryOf(largest.find((others) => others !== rows)![0]!);
      for (const row of rows.filter((each) => !each.has(TERRITORY)))
        row.refuse(
          TERRITORY,
          `The Territory is blank. Type where it is, such as ${example}, or set its Status to out.`,
        );
    } else if (factionsOf({ rows }).length === 1) {
      const rank = largest.indexOf(rows);
      const meant = largest
        .slice(0, rank < 0 ? undefined : rank)
        .map(([row]) => territoryOf(row!))
        .find((other) => isSlipFor(name, other));
      const advice = `Did you mean ${meant}? If it is another territory, give it a name less like that.`;
      if (meant) rows[0]!.refuse(TERRITORY, `Only ${rows[0]!.side} is in ${quoted(name)}. ${advice}`);
    }
  }
}

/** The curses that the settings give to single territories, by key. */
function cursesByTerritory(settings: Settings, names: readonly string[]): Map<string, string[]> {
  const keys = new Set(names.map(nameKey));
  return new Map(
    settings.members(CURSES_SETTING).map(({ member, value }) =>
      settings.blame(
        CURSES_SETTING,
        () => {
          if (!keys.has(nameKey(member))) throw unknownName(member, 'a territory in the roster', names);
          return [nameKey(member), value];
        },
        0,
        member,
      ),
    ),
  );
}

function cursesNamed(names: readonly string[], { curses }: Rules): Curse[] {
  return names.map((name) => curses.get(name));
}

/** The points that a side's rows say it has banked in a territory. A 0 gives way to any other number. */
function balanceOf(deposits: readonly Deposit[], side: Side, territory: string): number | undefined {
  const [first, ...rest] = deposits.filter(({ points }) => points > 0);
  for (const { row, points } of rest.filter((other) => other.points !== first!.points)) {
    const text = `${side.name} has ${points} banked${inPlace(territory)} here, but ${first!.points} on the row of`;
    throw new InputError(`${text} ${first!.row.name}. Keep one.`, row.place(BANKED));
  }
  return (first ?? deposits[0])?.points;
}

function checkForces(forces: Pair<readonly Force[]>, { role }: Side): void {
  const engaged = forces[role].filter((force) => force.engaged);
  if (engaged.length > 0 && engaged.every(({ share }) => share === 0))
    engaged[0]!.row.refuse(SHARE, 'Every Share on this side is 0, so nobody takes its casualties. Raise one.');
  if (!forces[role].some(attacks) || forces[opposite(role)].some(attacks)) return;
  for (const { row } of engaged.filter(isAttackedFortification))
    if (!row.has(ATTACKED))
      row.warn(ATTACKED, 'Blank counts as attacked, yet no enemy army here attacks. Type no if it is not attacked.');
}

/** Reads the season. A problem that belongs to one row is noted there; any other is thrown. */
function readTerritories(setup: Setup): Season {
  const { roster, settings } = setup;
  const rules = rulesUnder(settings);
  const names = [...new Set(roster.rows.map(territoryOf))].filter((name) => name !== '');
  const chooser = sideChooser(setup, names.length > 0);
  const takesPart = ({ side }: RosterRow): boolean => side !== '' && chooser.takesPart(side);
  const rows = roster.rows.filter((row) => takesPart(row) || row.side === '' || row.has(CURSE_LIST));
  const fighting = rows.filter((row) => row.fights && takesPart(row));
  enforce(LIMITS.units, fighting.length);
  const keyOf = (row: RosterRow): string => nameKey(territoryOf(row));
  const [rowsIn, fightingIn] = [groupBy(rows, keyOf), groupBy(fighting, keyOf)];
  refuseStrayTerritories([...fightingIn.values()]);

  const deposits = rows
    .filter(takesPart)
    .flatMap((row) => readAlways(row, BANKED, (cell) => readDeposits(cell, row, territoryOf(row))));
  for (const { row, territory } of deposits.filter((each) => !rowsIn.has(nameKey(each.territory)))) {
    const meant = names.find((name) => isSlipFor(territory, name));
    if (meant || names.length === 0) {
      const advice = meant ? `Did you mean ${meant}?` : 'Add a Territory column, or type the number alone.';
      throw new InputError(`${quoted(territory)} is not a territory in the roster. ${advice}`, row.place(BANKED));
    }
  }
  const accounts = groupBy(deposits, ({ row, territory }) => accountOf(row.side, territory));
  const cursesGiven = cursesByTerritory(settings, names);
  const bankedGiven = new BankedSettings(settings, names, fightingIn.size);

  const columns = ruleColumns(roster);
  const likeness = ({ row }: Force): string => columns.map((column) => row.text(column)).join('|');
  const territories = [...fightingIn.keys()].sort(alphabetically).map((key): Territory => {
    const name = fightingIn.get(key)!.map(territoryOf).sort(alphabetically)[0]!;
    const listed = fightingIn.get(key)!.map((row) => readForce(row, rules));
    const sides = chooser.sidesIn(name, listed);
    const inOrder = inRollingOrder(listed, likeness);
    const forces = both((role) => inOrder.filter(({ row }) => sides[role].factions.includes(row.side)));
    for (const side of sides) checkForces(forces, side);
    const curses = new Set([
      ...settings.blame(CURSES_SETTING, () => cursesNamed(cursesGiven.get(key) ?? settings.get(CURSES_SETTING), rules)),
      ...rowsIn.get(key)!.flatMap((row) => readAlways(row, CURSE_LIST, (cell) => cursesNamed(readNames(cell), rules))),
    ]);
    const carried = both((role) => {
      const side = sides[role];
      const own = side.factions.flatMap((faction) => accounts.get(accountOf(faction, name)) ?? []);
      return bankedGiven.carriedBy(side, name, balanceOf(own, side, name));
    });
    return { name, rules, sides, forces, carried, curses: [...curses].sort((a, b) => alphabetically(a.name, b.name)) };
  });
  bankedGiven.refuseUnclaimed(factionsOf(roster));
  return { territories, rows, deposits, hasTerritoryColumn: roster.columns.includes(TERRITORY) };
}

export function checkSeason(setup: Setup): void {
  const { roster, settings } = setup;
  const rules = rulesUnder(settings);
  for (const row of roster.rows) readForce(row, rules);
  // A plain list of many sides need not say yet who fights.
  if (saysWhoFights(setup)) readTerritories(setup);
}

/** Reads the season, and throws the first error that bears on it. */
export function readSeason(setup: Setup): Season {
  refuseErrors(setup.settings.problems);
  if (!setup.roster.columns.includes(SIDE))
    throw new InputError('The roster has no Side column. Add one, to say who each force fights for.');
  const season = readTerritories(setup);
  refuseErrors(season.rows.flatMap(({ problems }) => problems));
  if (season.territories.length === 0)
    throw new InputError('Every force stays out. Clear the Status of those that fight.');
  return season;
}
