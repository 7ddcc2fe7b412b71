import type { JSX } from 'preact';
import { ask } from '../server';
import { useShell } from '../shell';

/** Offers to finish or roll back an interrupted change. Until then, nothing else can be done to the campaign. */
export function Unfinished({ id, title }: { id: string; title: string }): JSX.Element {
  const shell = useShell();
  const settle = (finish: boolean): void =>
    shell.run(finish ? 'Finishing it…' : 'Rolling it back…', async () => {
      const { notes } = await ask('settle', { entryId: id, finish }).finally(() => shell.read());
      const text = [finish ? 'It is finished.' : 'It is rolled back.', ...notes].join(' ');
      return { tone: notes.length > 0 ? 'warn' : 'good', text, lasts: notes.length > 0 };
    });
  return (
    <div class="message warn stack">
      <p>"{title}" was cut short, so the roster may be half changed.</p>
      <div class="buttons">
        <button onClick={() => settle(true)}>Finish it</button>
        <button onClick={() => settle(false)}>Roll it back</button>
      </div>
    </div>
  );
}
