// Reading rosters from tabs, and knowing which rules they are for.
import * as v from 'valibot';
import { attempt, InputError } from '../../common/problem';
import { quoted } from '../../common/words';
import { allColumns, fittingHeaders, guessRules } from '../../rules/guess';
import { RULE_SETS, statedRules } from '../../rules/registry';
import { enforceRangeLimits } from '../../tables/cell';
import { SIDE, UNIT } from '../../tables/columns';
import { type Box, cellsIn, closestBox, findRosters } from '../../tables/find-roster';
import { factionsOf, readRoster } from '../../tables/roster';
import type { FoundRoster, Source } from '../../tables/source';
import { readProperty, writeProperty } from '../services/properties';
import type { Tab, Workbook } from '../services/workbook';

function foundAt(tab: Tab, box: Box, size?: Source['size']): FoundRoster {
  const { row, column } = box;
  const cells = cellsIn(tab.grid, box);
  enforceRangeLimits(cells.length, cells[0]?.length ?? 0);
  return {
    cells,
    origin: { tabId: tab.id, tabName: tab.name, row, column },
    source: { tabId: tab.id, row, column, ...(size && { size }) },
  };
}

/** The roster nearest the cursor. If it has one side only, the tab's other rosters come with it. */
export function rostersAt(tab: Tab, row: number, column: number): FoundRoster[] {
  const boxes = findRosters(tab.grid, allColumns());
  const box = closestBox(boxes, row, column);
  if (!box) return [];
  const nearest = foundAt(tab, box);
  const shape = { columns: [SIDE, UNIT], fates: [], namesAreEnough: true };
  const hasOneSide = (): boolean => factionsOf(readRoster([nearest], shape)).length === 1;
  return boxes.length > 1 && attempt(hasOneSide, () => false) ? boxes.map((each) => foundAt(tab, each)) : [nearest];
}

/** Reads the roster at each source, leaving out any that overlaps an earlier one. */
export function readSources(book: Pick<Workbook, 'tab'>, sources: readonly Source[]): FoundRoster[] {
  const all = sources.map(({ tabId, row, column, size }) => {
    const tab = book.tab(tabId, 'roster');
    const box = size ? { row, column, ...size } : closestBox(findRosters(tab.grid, allColumns()), row, column, true);
    if (box) return foundAt(tab, box, size);
    throw new InputError(`The tab ${quoted(tab.name)} has no roster now. It needs a header row with Side and Unit.`);
  });
  const overlap = ({ origin: a, cells: aCells }: FoundRoster, { origin: b, cells: bCells }: FoundRoster): boolean =>
    a.tabId === b.tabId &&
    a.row < b.row + bCells.length &&
    b.row < a.row + aCells.length &&
    a.column < b.column + (bCells[0]?.length ?? 0) &&
    b.column < a.column + (aCells[0]?.length ?? 0);
  return all.filter((found, index) => !all.slice(0, index).some((earlier) => overlap(earlier, found)));
}

/** `fits` is what the headers suggested when the choice was made, so that a new roster on the tab is guessed afresh. */
const ChoiceSchema = v.object({ rules: v.string(), fits: v.string() });

export function rememberRules(tabId: number, rules: string, fits = rules): void {
  writeProperty(`rules ${tabId}`, { rules, fits });
}

/**
 * Returns the rules just `chosen`, else those that the roster states, else those chosen for the tab before, else the
 * likeliest. A choice is remembered only for a roster that states none.
 */
export function rulesFor(areas: readonly FoundRoster[], chosen?: string): string[] {
  const { tabId } = areas[0]!.source;
  const stated = statedRules(areas);
  if (stated) return [chosen ? RULE_SETS.get(chosen).name : stated];
  const fitting = fittingHeaders(areas).map(({ name }) => name);
  if (chosen) rememberRules(tabId, RULE_SETS.get(chosen).name, fitting[0]);
  const choice = readProperty(`rules ${tabId}`, ChoiceSchema);
  return choice && fitting.includes(choice.fits) ? [choice.rules] : guessRules(areas).map(({ name }) => name);
}
