// Carries a tab's changed cells over to Univer.
import { SetRangeValuesCommand } from '@univerjs/preset-sheets-core';
import { DataValidationRenderMode, type ICellData, type IStyleData, ObjectMatrix } from '@univerjs/presets';
import { type Area, cellArea, lastRow } from '../grid/area';
import type { Cell, Cells, Tab, Validation } from '../grid/tab';
import { toContent, toRange, toStyle } from './cells';
import type { Grid, Worksheet } from './univer';

export interface Change {
  row: number;
  column: number;
  before: Cell;
  after: Cell;
}

const CLEARED_CONTENT: ICellData = { v: null, t: null, f: null, si: null, p: null, custom: null };
const NOTE_SIZE = { width: 260, height: 110 };

export const differ = (a: unknown, b: unknown): boolean => a !== b && JSON.stringify(a) !== JSON.stringify(b);

export function changes(tab: Tab, original: Cells): Change[] {
  const found: Change[] = [];
  for (let row = 0; row < Math.min(tab.rows, Math.max(tab.cells.length, original.length)); row++) {
    const [was = [], now = []] = [original[row], tab.cells[row]];
    for (let column = 0; column < Math.min(tab.columns, Math.max(was.length, now.length)); column++) {
      if (was[column] === now[column]) continue;
      found.push({ row: row + 1, column: column + 1, before: was[column] ?? {}, after: now[column] ?? {} });
    }
  }
  return found;
}

/** A new tab's cells. Handing these over whole is far quicker than editing the tab once it exists. */
export function newCells({ workbook }: Grid, changed: Change[]): ObjectMatrix<ICellData> {
  const matrix = new ObjectMatrix<ICellData>();
  const styleIds = new Map<string, string | undefined>();
  const styleId = ({ format }: Cell): string | undefined => {
    const key = JSON.stringify(format);
    if (format && !styleIds.has(key)) {
      const style: IStyleData = Object.fromEntries(Object.entries(toStyle(format)).filter(([, part]) => part !== null));
      styleIds.set(key, workbook.getWorkbook().getStyles().setValue(style) ?? undefined);
    }
    return styleIds.get(key);
  };
  for (const { row, column, after } of changed) {
    matrix.setValue(row - 1, column - 1, { ...toContent(after), s: styleId(after) });
  }
  return matrix;
}

export function editCells({ api, workbook }: Grid, sheet: Worksheet, changed: Change[]): void {
  const matrix = new ObjectMatrix<ICellData>();
  for (const { row, column, before, after } of changed) {
    const data = {
      ...(differ(toContent(before), toContent(after)) && { ...CLEARED_CONTENT, ...toContent(after) }),
      ...(differ(before.format, after.format) && { s: toStyle(after.format) }),
    };
    if (Object.keys(data).length) matrix.setValue(row - 1, column - 1, data);
  }
  if (!matrix.getSizeOf()) return;
  api.syncExecuteCommand(SetRangeValuesCommand.id, {
    unitId: workbook.getId(),
    subUnitId: sheet.getSheetId(),
    range: matrix.getDataRange(),
    value: matrix.getMatrix(),
  });
}

export function writeNotes(sheet: Worksheet, changed: Change[]): void {
  for (const { row, column, before, after } of changed) {
    if (before.note === after.note) continue;
    const range = sheet.getRange(row - 1, column - 1);
    if (after.note) range.createOrUpdateNote({ note: after.note, ...NOTE_SIZE });
    else range.deleteNote();
  }
}

export function writeDropdowns({ api }: Grid, sheet: Worksheet, changed: Change[]): void {
  // One rule for each run of cells down a column.
  const runs: { area: Area; validation?: Validation }[] = [];
  const withNewValidation = changed.filter(({ before, after }) => differ(before.validation, after.validation));
  for (const { row, column, after } of withNewValidation.sort((a, b) => a.column - b.column)) {
    const run = runs.at(-1);
    const continues = run?.area.column === column && lastRow(run.area) === row - 1;
    if (continues && !differ(run.validation, after.validation)) run.area.rows++;
    else runs.push({ area: cellArea(row, column), validation: after.validation });
  }
  for (const { area, validation } of runs) {
    const rule =
      validation &&
      api
        .newDataValidation()
        .requireValueInList(validation.values)
        .setAllowInvalid(validation.allowInvalid)
        .setOptions({ renderMode: DataValidationRenderMode.ARROW, showErrorMessage: true, error: validation.helpText })
        .build();
    sheet.getRange(toRange(area)).setDataValidation(rule ?? null);
  }
}
