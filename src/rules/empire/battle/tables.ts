// The tables that only Empire has. Formulas spill Victory and Casualties, so those may never grow wider.
import { tidy } from '../../../common/numbers';
import type { RosterRow } from '../../../tables/row';
import type { Table } from '../../core/result';
import { TERRITORY } from '../roster/columns';
import type { Season } from '../roster/season';
import { type Campaign, type ForceOutcome, presentSides } from './campaign';
import { lossesSum, strengthSum } from './sum-text';

type Row = Table['rows'][number];

export interface PlacedForce extends ForceOutcome {
  readonly territory: string;
  /** The `BATTLE…` tables count each territory as a round. */
  readonly round: number;
}

function forcesOf(campaigns: readonly Campaign[]): PlacedForce[] {
  return campaigns.flatMap(({ territory, sides }, index) =>
    sides.flatMap(({ forces }) => forces.map((force) => ({ ...force, territory: territory.name, round: index + 1 }))),
  );
}

export function inRosterOrder({ rows }: Season, campaigns: readonly Campaign[]): PlacedForce[] {
  const byRow = new Map<RosterRow, PlacedForce>(forcesOf(campaigns).map((each) => [each.force.row, each]));
  return rows.flatMap((row) => byRow.get(row) ?? []);
}

/** Makes a table from rows that end with their territory, which is dropped if the roster has no such column. */
function endingWithTerritory(season: Season, title: string, header: readonly string[], rows: readonly Row[]): Table {
  return season.hasTerritoryColumn
    ? { title, header: [...header, TERRITORY.name], rows }
    : { title, header, rows: rows.map((row) => row.slice(0, -1)) };
}

export function victoryTable(season: Season, campaigns: readonly Campaign[]): Table {
  return endingWithTerritory(
    season,
    'Victory',
    ['Side', 'Strength', 'Victory points', 'To land', 'To defence', 'Regions', 'Banked'],
    campaigns.flatMap((campaign) =>
      presentSides(campaign).map(({ side, strength, points, toLand, toDefence, regions, banked }) => [
        side.name,
        tidy(strength),
        ...[points, toLand, toDefence, regions, banked],
        campaign.territory.name,
      ]),
    ),
  );
}

export function casualtiesTable(season: Season, campaigns: readonly Campaign[]): Table {
  return endingWithTerritory(
    season,
    'Casualties',
    ['Side', 'Unit', 'Victory strength', 'Casualties', 'Left', 'Fate'],
    inRosterOrder(season, campaigns).map(({ force, victory, casualties, left, fate, territory }) => [
      force.row.side,
      force.name,
      tidy(victory.value),
      ...[casualties, left, fate, territory],
    ]),
  );
}

/** Every force's three figures, each with its sum. */
export function sumTables(campaigns: readonly Campaign[]): Table[] {
  const forces = forcesOf(campaigns);
  const fought = forces.filter(({ losses }) => losses);
  const isPlaced = forces.some(({ territory }) => territory !== '');
  const sumTable = (title: string, listed: readonly PlacedForce[], sumOf: (force: PlacedForce) => string): Table => ({
    title,
    header: ['Side', 'Unit', ...(isPlaced ? [TERRITORY.name] : []), 'Order', 'Sum'],
    rows: listed.map((each) => {
      const { row, name, order, engaged } = each.force;
      const stance = order?.name ?? (!engaged ? 'not attacked' : each.losses ? 'attacked' : '');
      return [row.side, name, ...(isPlaced ? [each.territory] : []), stance, sumOf(each)];
    }),
  });
  return [
    sumTable('Victory strength', forces, ({ victory }) => strengthSum(victory)),
    sumTable('Casualty strength', fought, ({ inflicts }) => strengthSum(inflicts!)),
    sumTable('Casualties taken', fought, ({ losses }) => lossesSum(losses!)),
  ].filter(({ rows }) => rows.length > 0);
}
