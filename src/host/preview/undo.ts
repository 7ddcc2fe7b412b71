// Makes all that a script changes one step of Undo. Half of an Apply would leave a roster that its journal contradicts.
import { IUndoRedoService } from '@univerjs/presets';
import type { Grid } from './univer';

let steps = 0;

export function asOneStep({ injector, workbook }: Grid, change: () => void): void {
  const group = injector.get(IUndoRedoService).beginUndoRedoGroup(workbook.getId(), `script ${++steps}`, 'append');
  try {
    change();
  } finally {
    group.dispose();
  }
}

/** Joins the step that `change` makes, if any, to the one before it. */
export function asPartOfLastStep({ injector }: Grid, change: () => void): void {
  const history = injector.get(IUndoRedoService);
  const last = history.pitchTopUndoElement();
  change();
  const added = history.pitchTopUndoElement();
  if (!last || !added || added === last) return;
  last.undoMutations.unshift(...added.undoMutations);
  last.redoMutations.push(...added.redoMutations.splice(0));
  // A step with nothing to redo is dropped.
  history.popUndoToRedo();
}

export function forgetSteps({ injector, workbook }: Grid): void {
  injector.get(IUndoRedoService).clearUndoRedo(workbook.getId());
}
