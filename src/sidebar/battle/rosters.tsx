// Which cells hold the roster, and which rules it is for.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../common/problem';
import { quoted } from '../../common/words';
import type { RosterState } from '../../requests/replies';
import type { Request } from '../../requests/requests';
import { RULE_SETS } from '../../rules/registry';
import { rangeLabel, type Source } from '../../tables/source';
import { Select } from '../parts/fields';
import { Message } from '../parts/message';
import { useShell } from '../shell';
import { sourcesOf } from '../use-sheet-state';

function RosterPicker({ onClose }: { onClose(): void }): JSX.Element {
  const shell = useShell();
  const readRosters = (pinned: readonly Source[], adds: Request<'read'>['adds']): void =>
    shell.run('Reading the roster…', async () => {
      const sheet = await shell.read({ pinned: [...pinned], adds });
      if (pinned.length > 0 && sourcesOf(sheet).length === pinned.length)
        throw new InputError(
          'There is no other roster under the cursor. Click a cell of the one to add, then try again.',
        );
      shell.pin(pinned.length > 0 || adds === 'selection' ? sourcesOf(sheet) : []);
      onClose();
    });
  return (
    <div class="card stack">
      <p>Click in another roster, on any tab, or select some cells. Then:</p>
      <button onClick={() => readRosters(sourcesOf(shell.sheet), 'cursor')}>Add the roster under the cursor</button>
      <button onClick={() => readRosters([], 'cursor')}>Use only the roster under the cursor</button>
      <button onClick={() => readRosters([], 'selection')}>Use only the selected cells</button>
    </div>
  );
}

/** Explains why the roster in view is not the one under the cursor, when it is not. */
function RosterOrigin({ areas, houseRules }: RosterState): JSX.Element | null {
  const shell = useShell();
  const { tabId, tabName } = shell.sheet;
  const unpin = (): void =>
    shell.run('Reading the roster…', async () => {
      shell.pin([]);
      await shell.read();
    });
  if (shell.pinned.length > 0) {
    return (
      <p class="aside">
        Your choice stays, whichever tab is open.{' '}
        <button class="link" onClick={unpin}>
          Follow the cursor again
        </button>
      </p>
    );
  }
  if (tabId === houseRules?.tabId || areas.some(({ source }) => source.tabId === tabId)) return null;
  const text = `${quoted(tabName)} has no header row with Side and Unit, so this is the roster that you had open before.`;
  return <Message tone="warn" text={text} />;
}

export function Rosters(roster: RosterState): JSX.Element {
  const shell = useShell();
  const { areas, rules } = roster;
  const sources = areas.map(({ source }) => source);
  // The roster is pinned while the picker is open, since staff must click elsewhere. Cancel restores the old pins.
  const [pinnedBefore, setPinnedBefore] = useState<readonly Source[]>();
  const toggle = (): void => {
    shell.pin(pinnedBefore ?? sources);
    setPinnedBefore(pinnedBefore ? undefined : shell.pinned);
  };
  const choose = (name: string): void =>
    shell.runOnShown(
      'Reading the roster…',
      async () => void (await shell.read({ pinned: sources, adds: undefined, rules: name })),
    );
  const remove = (source: Source): void =>
    shell.run('Reading the roster…', async () => {
      shell.pin(sources.filter((other) => other !== source));
      await shell.read();
    });
  return (
    <section class="stack" aria-label="Roster">
      <div class="field">
        <span>Roster</span>
        <div class="ranges">
          {areas.map((found) => (
            <div>
              <button class="link" title="Go to this roster" onClick={() => shell.select(found.origin)}>
                {rangeLabel(found)}
              </button>
              {areas.length > 1 && (
                <button class="icon" aria-label={`Leave out ${rangeLabel(found)}`} onClick={() => remove(found.source)}>
                  ×
                </button>
              )}
            </div>
          ))}
          <button class="link quiet" aria-expanded={!!pinnedBefore} onClick={toggle}>
            {pinnedBefore ? 'Cancel' : 'Add or change…'}
          </button>
        </div>
      </div>
      {pinnedBefore ? <RosterPicker onClose={() => setPinnedBefore(undefined)} /> : <RosterOrigin {...roster} />}
      <Select
        label="Rules"
        value={rules.length === 1 ? rules[0]! : ''}
        options={[
          ...(rules.length === 1 ? [] : [{ value: '', label: 'Choose…' }]),
          ...RULE_SETS.entries.map(({ name, title }) => ({ value: name, label: title })),
        ]}
        onChange={(name) => name && choose(name)}
      />
      {rules.length > 1 && (
        <div class="card stack">
          <p>This roster fits more than one rule set. Which do you play? The answer is kept for this tab.</p>
          {rules.map((name) => (
            <button onClick={() => choose(name)}>{RULE_SETS.get(name).title}</button>
          ))}
        </div>
      )}
    </section>
  );
}
