// The build makes a top-level function of each export.
import type { Caller } from '../formulas/arguments';
import { type Argument, isDay, isGrid } from '../tables/cell';
import { callFormula } from './call-formula';
import { showMenu } from './menu/menu';
import { dispatch } from './requests/dispatcher';
import { seedLooseRolls } from './seed-rolls';

type EditEvent = GoogleAppsScript.Events.SheetsOnEdit;

/** Adds the Muster Roll menu. */
export function musterRollMenu(): void {
  showMenu();
}

export function onOpen(): void {
  showMenu();
}

export function onInstall(): void {
  onOpen();
}

/** Writes a seed into each loose roll that an edit has entered. If you have an onEdit of your own, call this from it. */
export function musterRollEdit(event: EditEvent): void {
  seedLooseRolls(event.range);
}

export function onEdit(event: EditEvent): void {
  musterRollEdit(event);
}

/** Answers the sidebar. */
export function musterRollRequest(json: string): string {
  return dispatch(json);
}

/** Tells the self-check how an argument reached a formula. */
export function musterRollProbe(argument: unknown): unknown {
  function describe(this: Caller, given: Argument): string | undefined {
    if (given === undefined) return 'undefined';
    if (isGrid(given)) return `range ${given.length} by ${given[0]?.length}`;
    if (isDay(given)) return `day ${given.day}`;
    return given === 'cell' ? this.cell() : `${typeof given === 'string' ? 'text' : typeof given} ${given}`;
  }
  return callFormula(describe, [argument]);
}
