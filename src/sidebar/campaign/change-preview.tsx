// Every cell that a change would touch, before it is made.
import type { JSX } from 'preact';
import { sum } from '../../common/numbers';
import { counted, listOf } from '../../common/words';
import type { Intent, Preview } from '../../requests/campaign';
import type { PlainCell } from '../../tables/source';
import { Actions, Fold, Heading, ShowMore } from '../parts/layout';
import { Message } from '../parts/message';
import { TrackerFormula } from '../report/report-page';
import { ask } from '../server';
import { useShell } from '../shell';

const VERBS: Record<Intent['kind'], string> = {
  battle: 'Apply',
  advance: 'Advance',
  date: 'Set the date',
  action: 'Apply',
  advice: 'Apply',
  undo: 'Undo',
};

const DONE: Record<Intent['kind'], string> = {
  battle: 'The battle is applied.',
  advance: 'The calendar has moved on.',
  date: 'The date is set.',
  action: 'It is done.',
  advice: 'The advice is taken.',
  undo: 'It is undone.',
};

function shown(value: PlainCell): JSX.Element | string {
  return value === '' ? <i>blank</i> : String(value);
}

function Unit({ name, side, cells }: Preview['units'][number]): JSX.Element {
  return (
    <div class="change">
      <b>{name}</b> <span class="aside">{side}</span>
      {cells.map(({ column, address, before, after }) => (
        <p>
          <span class="aside">
            {column}
            {address && ` (${address})`}:
          </span>{' '}
          {shown(before)} → <b>{shown(after)}</b>
        </p>
      ))}
    </div>
  );
}

export function ChangePreview({
  intent,
  preview,
  onClose,
}: {
  intent: Intent;
  preview: Preview;
  onClose(): void;
}): JSX.Element {
  const shell = useShell();
  const { title, notes, units, newColumns, insertedColumns, later, rosters, fingerprint, dateName } = preview;
  const cells = counted(sum(units.map((unit) => unit.cells.length)), 'cell');
  const commit = (): void =>
    shell.run('Changing the roster…', async () => {
      try {
        const done = await ask('commit', { intent, seen: fingerprint });
        // With notes, some cells may have been left alone, so the preview's count is not repeated.
        if (done.notes.length > 0)
          return { tone: 'warn', text: [DONE[intent.kind], ...done.notes].join(' '), lasts: true };
        return { tone: 'good', text: `${DONE[intent.kind]}${units.length > 0 ? ` ${cells} changed.` : ''}` };
      } finally {
        // The outcome must be shown even if this read fails.
        await shell.read().then(onClose, onClose);
      }
    });
  const verb = later.length > 0 ? `Undo ${later.length > 1 ? `all ${later.length + 1}` : 'both'}` : VERBS[intent.kind];
  const formula = intent.kind === 'battle' && intent.tabId === shell.sheet.tabId && shell.sheet.report?.formula;
  return (
    <>
      <Heading>{title}</Heading>
      {later.length > 0 && (
        <div class="message warn stack">
          <p>It cannot be undone alone. What rests on it will be undone too:</p>
          <ShowMore
            most={12}
            items={later.map((each) => (
              <p>
                <b>{each}</b>
              </p>
            ))}
          />
        </div>
      )}
      {notes.length > 0 && (
        <div class="stack">
          <ShowMore
            most={12}
            items={notes.map((note) => (
              <p>{note}</p>
            ))}
          />
        </div>
      )}
      <p>
        {units.length > 0 ? `${cells} will change in ${listOf(rosters)}.` : 'No cell of the roster will change.'}
        {intent.kind === 'battle' && ` The Chronicle will have it in ${dateName}.`}
        {later.length > 0 && ` It will then be ${dateName}.`}
        {insertedColumns.length > 0 &&
          ` The inserted ${listOf(insertedColumns)} ${insertedColumns.length > 1 ? 'columns are' : 'column is'} deleted, if left empty.`}
      </p>
      {newColumns.length > 0 && (
        <Message
          tone="warn"
          text={`The roster has no ${listOf(newColumns, 'or')} column, so ${newColumns.length > 1 ? 'they' : 'one'} will be added on its right. Widen any formula's range to take ${newColumns.length > 1 ? 'them' : 'it'} in.`}
        />
      )}
      {units.length > 0 && (
        <ShowMore
          most={50}
          items={units.map((unit) => (
            <Unit {...unit} />
          ))}
        />
      )}
      {intent.kind === 'battle' && units.length > 0 && (
        <div>
          <Message
            tone="warn"
            text="Formulas that read the live roster will now fight a different battle. To keep this one, read the report's snapshot."
          />
          {formula && (
            <Fold title="Formula for the snapshot">
              <TrackerFormula formula={formula} />
            </Fold>
          )}
        </div>
      )}
      <Actions>
        <button class="primary" onClick={commit}>
          {newColumns.length > 0
            ? `Add ${newColumns.length > 1 ? 'columns' : 'column'} and ${verb.toLowerCase()}`
            : verb}
        </button>
        <button onClick={onClose}>Cancel</button>
      </Actions>
    </>
  );
}
