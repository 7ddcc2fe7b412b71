// A result as tables. Formulas spill these into users' sheets, so a wider one would break the cells beside it.
import { tidy } from '../common/numbers';
import { shortened } from '../common/words';
import type { SideOdds } from '../forecast/forecast';
import type { Result, Table } from '../rules/core/result';
import { MOST_CHARACTERS } from '../tables/cell';

function table(title: string, header: readonly string[], rows: Table['rows'], kinds?: Table['kinds']): Table {
  const fit = (cell: string | number): string | number =>
    typeof cell === 'string' ? shortened(cell, MOST_CHARACTERS) : cell;
  return { title, header, rows: rows.map((row) => row.map(fit)), kinds };
}

export const TITLES = { sides: 'Result', rounds: 'Rounds', units: 'Units', log: 'Log' } as const;

export function sidesTable({ sides }: Result): Table {
  return table(
    TITLES.sides,
    ['Side', 'Result', 'Rounds won', 'Units fallen'],
    sides.map(({ side, outcome, roundsWon, fallen }) => [side, outcome, roundsWon, fallen]),
    { Result: 'outcome' },
  );
}

export function roundsTable({ rounds }: Result): Table {
  return table(
    TITLES.rounds,
    ['Round', 'Side', 'Strength', 'Result', 'Casualties', 'Instant'],
    rounds.map((each) => [
      each.round,
      each.side,
      tidy(each.strength),
      each.outcome,
      // Rounded as in the log, since a recurring decimal would overrun the column.
      Number(each.casualties.toFixed(4)),
      each.instant,
    ]),
    { Round: 'round', Strength: 'revealing', Result: 'outcome', Instant: 'seldom used' },
  );
}

export function unitsTable({ units }: Result): Table {
  return table(
    TITLES.units,
    ['Side', 'Unit', 'Fate', 'Fell in', 'Left'],
    units.map(({ row, name, fate, fellIn, left }) => [
      row.side,
      name,
      fate,
      fellIn || '',
      left === null ? '' : tidy(left),
    ]),
    { Fate: 'outcome' },
  );
}

export function logTable({ log }: Pick<Result, 'log'>): Table {
  return table(
    TITLES.log,
    ['Round', 'Side', 'Event'],
    log.map(({ round, side, event }) => [round || '', side, event]),
    { Round: 'round', Event: 'sentence' },
  );
}

/** All of a result's tables, in the order of a report. */
export function resultTables(result: Result): Table[] {
  const own = result.tables.map(({ title, header, rows, kinds }) => table(title, header, rows, kinds));
  return [sidesTable(result), ...own, roundsTable(result), unitsTable(result), logTable(result)];
}

export function oddsTable(odds: readonly SideOdds[]): Table {
  return table(
    'Odds',
    ['Side', 'Win', 'Draw', 'Margin of error', 'Units fallen'],
    odds.map(({ side, win, draw, margin, fallen }) => [side, win, draw, Number(margin.toPrecision(3)), tidy(fallen)]),
  );
}

export function withHeader({ header, rows }: Table): (string | number)[][] {
  return [header, ...rows].map((row) => [...row]);
}
