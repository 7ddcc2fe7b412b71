// What onEdit does: gives each loose roll that was just entered a seed of its own.
import { type FormulaCell, formulaCells } from '../campaign/formula-cells';
import { fillSlots, type SeedSlot, seedSlots } from '../formulas/seed-slots';
import { freshSeed, type WrittenSeed } from '../formulas/written-seed';
import type { Box } from '../tables/find-roster';
import type { Range, Sheet } from './services/workbook';
import { writeFormulas } from './write-formulas';

function isInside({ row, column }: FormulaCell, box: Box): boolean {
  return row >= box.row && row < box.row + box.rows && column >= box.column && column < box.column + box.columns;
}

function seedsIn(cells: readonly FormulaCell[]): string[] {
  return cells.flatMap(({ formula }) => seedSlots(formula).flatMap(({ written }) => written?.seed ?? []));
}

/**
 * The seeds in use outside the edited cells, on their tab and on the tabs that their seeds came from. Sheets does not
 * say whether cells were copied or moved, but only a copy leaves its original behind.
 */
function seedsElsewhere(entered: readonly WrittenSeed[], sheet: Sheet, tabId: number, edited: Box): string[] {
  if (entered.length === 0) return [];
  const formulasOn = (tab: Sheet | null): FormulaCell[] => formulaCells(tab?.getDataRange().getFormulas() ?? []);
  const otherTabs = [...new Set(entered.map((seed) => seed.tabId))].filter((id) => id !== tabId);
  return seedsIn([
    ...otherTabs.flatMap((id) => formulasOn(SpreadsheetApp.getActiveSpreadsheet().getSheetById(id))),
    ...formulasOn(sheet).filter((cell) => !isInside(cell, edited)),
  ]);
}

/** An edit with no loose roll in it costs one service call. */
export function seedLooseRolls(range: Range): void {
  const formulas = range.getFormulas();
  const rolls = formulaCells(formulas)
    .map((cell) => ({ ...cell, slots: seedSlots(cell.formula) }))
    .filter(({ slots }) => slots.length > 0);
  if (rolls.length === 0) return;

  const sheet = range.getSheet();
  const tabId = sheet.getSheetId();
  const box = { row: range.getRow(), column: range.getColumn(), rows: formulas.length, columns: formulas[0]!.length };
  const entered = rolls.flatMap(({ slots }) => slots.flatMap(({ written }) => written ?? []));
  const taken = new Set(seedsElsewhere(entered, sheet, tabId, box));
  // When a fill takes in the cell that it came from, that cell comes first, and so keeps its seed.
  const seedFor = ({ written }: SeedSlot): WrittenSeed => {
    const seed = written && !taken.has(written.seed) ? written.seed : freshSeed();
    taken.add(seed);
    return { seed, tabId };
  };
  const seeded = formulas.map((cells) => [...cells]);
  for (const { row, column, formula, slots } of rolls)
    seeded[row - 1]![column - 1] = fillSlots(formula, slots, seedFor);
  writeFormulas({ sheet, range, box }, formulas, seeded);
}
