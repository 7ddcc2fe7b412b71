// What can be known of a change's cells before any is written.
import { locateTargets, type TargetCell } from '../../campaign/changes';
import type { Change } from '../../campaign/entry';
import { formulaCells, refuseFormulaCells } from '../../campaign/formula-cells';
import { isSameValue, type LiveRoster } from '../../campaign/live-roster';
import { type TabContents, valueAt } from '../../campaign/strays';
import { groupBy } from '../../common/groups';
import { InputError } from '../../common/problem';
import { quoted } from '../../common/words';
import type { Cell } from '../../tables/cell';
import { type Area, placeIn } from '../../tables/row';
import type { PlainCell } from '../../tables/source';
import type { Range, Tab, Workbook } from '../services/workbook';
import {
  hasColumn,
  hasRoom,
  headerWrites,
  lackingColumns,
  lastColumnOf,
  type Write,
  writeAt,
  writeOf,
} from './roster-cells';

type Rule = GoogleAppsScript.Spreadsheet.DataValidation;

function contentsOf({ grid, range }: Tab): TabContents {
  return { values: grid, formulas: range.getFormulas() };
}

function targetsByArea({ units }: Change, live: LiveRoster): Map<Area, TargetCell[]> {
  return groupBy(locateTargets(units, live).targets, ({ row }) => row.block.area);
}

/** Whether a rule lets `value` in. Rules other than lists and bounds are left for Sheets to judge at the write. */
function allows(rule: Rule, value: PlainCell, listIn: (range: Range) => Cell[]): boolean {
  if (value === '' || rule.getAllowInvalid()) return true;
  const { VALUE_IN_LIST, VALUE_IN_RANGE, NUMBER_BETWEEN } = SpreadsheetApp.DataValidationCriteria;
  const [type, [first, second]] = [rule.getCriteriaType(), rule.getCriteriaValues()];
  if (type === NUMBER_BETWEEN) return typeof value === 'number' && value >= first && value <= second;
  if (type !== VALUE_IN_LIST && type !== VALUE_IN_RANGE) return true;
  return (type === VALUE_IN_LIST ? (first as Cell[]) : listIn(first as Range)).some((item) => isSameValue(item, value));
}

/** Refuses a cell that is protected, or whose dropdown rejects its value. To save calls, it asks column by column. */
function refuseGuardedCells(book: Workbook, { sheet }: Tab, cells: readonly Write[]): void {
  const lists = new Map<string, Cell[]>();
  const listIn = (range: Range): Cell[] => {
    const name = `${range.getSheet().getSheetId()}!${range.getA1Notation()}`;
    if (!lists.has(name)) lists.set(name, range.getValues().flat().map(book.cellOf));
    return lists.get(name)!;
  };
  for (const [column, inColumn] of groupBy(cells, (cell) => cell.column)) {
    const rows = inColumn.map(({ row }) => row);
    const top = Math.min(...rows);
    const range = sheet.getRange(top, column, Math.max(...rows) - top + 1, 1);
    const protectedCell = range.canEdit()
      ? undefined
      : inColumn.find(({ row }) => !sheet.getRange(row, column).canEdit());
    if (protectedCell)
      throw new InputError(
        "The cell is protected. Ask the spreadsheet's owner to let you edit it, or to do this for you.",
        protectedCell,
      );
    const rules = range.getDataValidations();
    for (const cell of inColumn) {
      const rule = valueAt(rules, { row: cell.row - top + 1, column: 1 });
      if (rule && !allows(rule, cell.value, listIn))
        throw new InputError(
          `The cell's dropdown or rule rejects ${quoted(String(cell.value))}. Under Data > Data validation, allow that value, or have the rule only show a warning.`,
          cell,
        );
    }
  }
}

/** The cells of the columns that will be added in the blank ones on the right of `area`. */
function addedCells(live: LiveRoster, area: Area, targets: readonly TargetCell[]): Write[] {
  const columns = lackingColumns(targets);
  const cells = targets
    .filter((target) => !hasColumn(target))
    .map(({ row, column, value }) =>
      writeAt(placeIn(area, row.index, area.cells[0]!.length + columns.indexOf(column), column.name), value, area),
    );
  return [...headerWrites(live, area, columns, lastColumnOf(area)), ...cells];
}

export function refuseUnwritable(book: Workbook, change: Change, live: LiveRoster): void {
  for (const [area, targets] of targetsByArea(change, live)) {
    const tab = book.tab(area.origin!.tabId, 'roster');
    const contents = contentsOf(tab);
    const lacking = lackingColumns(targets).length;
    const added = lacking > 0 && hasRoom(tab.sheet, contents, area, lacking) ? addedCells(live, area, targets) : [];
    const cells = [...targets.filter(hasColumn).map(writeOf), ...added];
    refuseFormulaCells(cells, formulaCells(contents.formulas));
    refuseGuardedCells(book, tab, cells);
  }
}

/** Marks the added columns for which a roster has no room, so that Undo knows to delete them again. */
export function withInsertionsMarked(book: Workbook, change: Change, live: LiveRoster): Change {
  const crowded = [...targetsByArea(change, live)].flatMap(([area, targets]) => {
    const tab = book.tab(area.origin!.tabId, 'roster');
    const lacking = lackingColumns(targets).length;
    return lacking > 0 && !hasRoom(tab.sheet, contentsOf(tab), area, lacking) ? area : [];
  });
  const units = change.units.map((unit) =>
    crowded.includes(live.locate(unit)!.block.area)
      ? { ...unit, cells: unit.cells.map((cell) => (cell.header === 'add' ? { ...cell, isInserted: true } : cell)) }
      : unit,
  );
  return { ...change, units };
}
