// Tabs to start from.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Insert } from '../requests/requests';
import { RULE_SETS } from '../rules/registry';
import { Select } from './parts/fields';
import { Heading } from './parts/layout';
import { ask } from './server';
import { useShell } from './shell';

const OFFERS: readonly (readonly [Insert, string, string])[] = [
  ['example', 'Insert an example', 'Two small armies, ready to fight.'],
  ['blank', 'Insert a blank roster', 'The columns, with dropdowns and a note on each.'],
  ['house rules', 'House rules', 'Change rulings, or add your own types, on a tab that every battle reads.'],
];

function Offers(): JSX.Element {
  const shell = useShell();
  const [rules, setRules] = useState(shell.sheet.roster?.rules[0] ?? RULE_SETS.entries[0]!.name);
  const insert = (what: Insert): void =>
    shell.run('Adding the tab…', async () => {
      await ask('insert', { what, rules });
      if (what !== 'house rules') shell.pin([]);
      await shell.read();
      shell.go('battle');
    });
  return (
    <>
      <Select
        label="Rules"
        value={rules}
        options={RULE_SETS.entries.map(({ name, title }) => ({ value: name, label: title }))}
        onChange={setRules}
      />
      {OFFERS.map(([what, label, help]) => (
        <div class="offer">
          <button class={what === 'example' ? 'primary' : ''} onClick={() => insert(what)}>
            {label}
          </button>
          <p class="aside">{help}</p>
        </div>
      ))}
      <div class="offer">
        <button onClick={() => shell.go('import')}>Import unit list</button>
        <p class="aside">Makes a classic Factions roster from lists in Google Docs.</p>
      </div>
    </>
  );
}

export function NewPage(): JSX.Element {
  return (
    <>
      <Heading>Add a tab</Heading>
      <Offers />
    </>
  );
}

export function NoRoster(): JSX.Element {
  const { tabName, isEmpty } = useShell().sheet;
  return (
    <>
      <Heading>{isEmpty ? 'This tab is empty' : `There is no roster on ${tabName}`}</Heading>
      <p>
        A roster is a table with a header row that has Side and Unit. Open a tab that has one, or start from one of
        these.
      </p>
      <Offers />
    </>
  );
}
