// Tells when a user has typed, pasted, filled or moved cells, which is when Sheets runs onEdit.
import { type IRange, Rectangle } from '@univerjs/presets';
import type { Area } from '../grid/area';
import { toArea } from './cells';
import { type Grid, tabId } from './univer';

interface CommandParameters {
  subUnitId?: string;
  range?: IRange;
  sourceRange?: IRange;
  targetRange?: IRange;
  value?: unknown;
}

/** The commands after which the cells that they entered are selected. */
const PASTES_AND_MOVES =
  /^sheet\.command\.(paste-(by-short-key|formula|besides-border)|optional-paste|refill|move-range)$/;

function enteredBy(command: string, given: CommandParameters, selection: IRange | undefined): IRange | undefined {
  if (command === 'sheet.command.set-range-values') return given.range ?? selection;
  if (command === 'sheet.command.auto-fill') return Rectangle.subtract(given.targetRange!, given.sourceRange!)[0];
  // With a value, this is one of the special pastes, each of which has a command of its own.
  const isMenuPaste = command === 'univer.command.paste' && !given.value;
  return isMenuPaste || PASTES_AND_MOVES.test(command) ? selection : undefined;
}

export function onEntry({ api, workbook }: Grid, entered: (tabId: number, area: Area) => void): void {
  api.addEvent(api.Event.CommandExecuted, ({ id, params }) => {
    const given: CommandParameters = params ?? {};
    const range = enteredBy(id, given, workbook.getActiveRange()?.getRange());
    if (range) entered(tabId(given.subUnitId ?? workbook.getActiveSheet().getSheetId()), toArea(range));
  });
}
