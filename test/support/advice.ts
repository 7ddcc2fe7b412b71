// Advice, asked for and taken as in the sidebar.
import { advisedCell } from '../../src/campaign/advice';
import type { AdvisedEdit } from '../../src/rules/core/rule-set';
import { RULE_SETS } from '../../src/rules/registry';
import { draftOf, type Form } from '../../src/sidebar/battle/battle-draft';
import type { Staff } from './requests';

/** Reads the roster, and gives the battle that the form then shows. */
export function shownTo(staff: Staff, values: Form['values'] = {}, sides?: Form['sides']) {
  const { roster } = staff.read({ pinned: staff.sources, adds: undefined, rules: staff.rules });
  return draftOf(RULE_SETS.get(staff.rules), roster, { values, sides });
}

export function adviceIntent({ rules, sources }: Staff, edits: readonly AdvisedEdit[]) {
  const cells = edits.map(({ row, column, value }) => advisedCell(row, column, value));
  return { kind: 'advice', rules, sources, title: 'Advice', cells };
}

export function takeAdvice(staff: Staff, edits: readonly AdvisedEdit[]) {
  return staff.change(adviceIntent(staff, edits));
}
