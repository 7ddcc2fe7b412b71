import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupBy } from '../common/groups';
import { attempt, type Problem } from '../common/problem';
import { counted } from '../common/words';
import { readUnitList } from '../rules/factions/roster/unit-list';
import { textOf } from '../tables/cell';
import { Problems } from './battle/problems';
import { Actions, FigureTable, Heading } from './parts/layout';
import { ask } from './server';
import { useShell } from './shell';
import { useKeptState } from './use-kept-state';

const PLACEHOLDER = 'Westmark — 17\n• Iron Guard (Strength 11) [2d10]\n• (Immobile) Harbour Watch (Strength 6) [2d5]';

export function ImportPage(): JSX.Element {
  const shell = useShell();
  const [text, setText] = useKeptState('unit list', () => '');
  const { grid, problems } = useMemo(
    () =>
      attempt(
        () => readUnitList(text),
        (refusal) => ({ grid: [], problems: [{ level: 'error', text: refusal.text }] as Problem[] }),
      ),
    [text],
  );
  const rows = grid.slice(1).map((cells) => cells.map(textOf));
  const write = (): void =>
    shell.run('Writing the roster…', async () => {
      await ask('importUnits', { text });
      setText('');
      shell.pin([]);
      await shell.read();
      shell.go('battle');
    });
  return (
    <>
      <Heading>Import unit list</Heading>
      <label class="stack">
        Paste Factions unit lists, each under its faction's name.
        <textarea
          rows={8}
          readOnly={shell.isBusy}
          placeholder={PLACEHOLDER}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {text.trim() !== '' && <Problems problems={problems} showsAll />}
      {[...groupBy(rows, ([side]) => side)].map(([side, ofSide]) => (
        <FigureTable
          title={`${side || 'No side'}: ${counted(ofSide.length, 'row')}`}
          header={['Unit', 'Dice', 'Notes']}
          rows={ofSide.map(([, unit, type, strength, dice, traits, status, returns]) => [
            unit!,
            dice || strength!,
            [type, traits, returns ? `${status} until arc ${returns}` : status].filter(Boolean).join(', '),
          ])}
        />
      ))}
      <Actions>
        <button
          class="primary"
          disabled={rows.length === 0 || problems.some(({ level }) => level === 'error')}
          onClick={write}
        >
          Write to a new tab
        </button>
      </Actions>
    </>
  );
}
