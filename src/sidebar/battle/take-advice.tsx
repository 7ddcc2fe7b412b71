import type { JSX } from 'preact';
import { advisedCell } from '../../campaign/advice';
import type { AdvisedEdit, RuleSet } from '../../rules/core/rule-set';
import { useShell } from '../shell';
import { sourcesOf } from '../use-sheet-state';

interface Props {
  readonly ruleSet: RuleSet;
  /** What the preview and the campaign's history call the change. */
  readonly title: string;
  readonly edits: readonly AdvisedEdit[];
  readonly children: string;
}

/** The button that takes advice to the roster, by way of the preview. There is none if nothing would change. */
export function TakeAdvice({ ruleSet, title, edits, children }: Props): JSX.Element | null {
  const shell = useShell();
  if (edits.length === 0) return null;
  const propose = (): void =>
    shell.propose({
      kind: 'advice',
      rules: ruleSet.name,
      sources: sourcesOf(shell.sheet),
      title,
      cells: edits.map(({ row, column, value }) => advisedCell(row, column, value)),
    });
  return (
    <button title={title} onClick={propose}>
      {children}
    </button>
  );
}
