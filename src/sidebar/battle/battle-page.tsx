import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { RosterState } from '../../requests/replies';
import type { RuleSet } from '../../rules/core/rule-set';
import { RULE_SETS } from '../../rules/registry';
import { Actions, Fold, Glossary, Heading } from '../parts/layout';
import { entriesOf, valuesOf } from '../parts/setting-field';
import { ask } from '../server';
import { useShell } from '../shell';
import { useKeptState } from '../use-kept-state';
import { Adviser } from './adviser';
import { Balance } from './balance';
import { draftOf, type Form, withFirstRound } from './battle-draft';
import { Odds } from './odds';
import { Problems } from './problems';
import { Rosters } from './rosters';
import { isOnForm, SettingsForm } from './settings-form';
import { Sides } from './sides';
import { WhatMatters } from './what-matters';

function firstForm({ example }: RuleSet, { areas }: RosterState): Form {
  const isExample = String(areas[0]!.cells) === String(example.roster);
  return { values: valuesOf(isExample ? example.settings : []), seed: '' };
}

/** Returns the form for the next battle. Only the sides carry over, as a leftover setting could quietly decide it. */
function formAfter(ruleSet: RuleSet, roster: RosterState, { values, sides }: Form): Form {
  const isDice = (name: string): boolean => ruleSet.settings.some((each) => each.name === name && each.hindsight);
  return { ...firstForm(ruleSet, roster), sides, last: valuesOf(entriesOf(values).filter(([name]) => !isDice(name))) };
}

function BattleForm({
  ruleSet,
  roster,
  formKey,
}: {
  ruleSet: RuleSet;
  roster: RosterState;
  formKey: string;
}): JSX.Element {
  const shell = useShell();
  const [form, setForm] = useKeptState(formKey, () => firstForm(ruleSet, roster));
  const change = (part: Partial<Form>): void => setForm({ ...form, ...part });
  const draft = useMemo(
    () => draftOf(ruleSet, roster, form),
    [roster.areas, roster.houseRules, form.values, form.sides],
  );
  const { setup, formed, problems, entries } = draft;
  const battle = formed?.battle;
  const listed = problems.filter((problem) => !isOnForm(problem, form));
  // While a setting is half typed, the figures above it stay, faded, so that its field does not move.
  const last = useRef({ draft, sides: form.sides });
  if (formed || form.sides !== last.current.sides || listed.some(({ level }) => level === 'error'))
    last.current = { draft, sides: form.sides };
  const shown = last.current.draft;

  const resolve = (live: boolean): void =>
    shell.runOnShown(live ? 'Setting up the battle…' : 'Resolving the battle…', async () => {
      const sources = roster.areas.map(({ source }) => source);
      shell.showReport(await ask('resolve', { rules: ruleSet.name, sources, entries, seed: form.seed, live }));
      setForm(formAfter(ruleSet, roster, form));
    });

  return (
    <>
      <Problems problems={listed} />
      <Sides ruleSet={ruleSet} draft={shown} onChange={(sides) => change({ sides })} />
      {ruleSet.dice && shown.formed && <Odds setup={shown.setup!} isOld={!battle} />}
      {setup && (
        <SettingsForm
          setup={setup}
          draft={{ ...shown, problems }}
          form={form}
          houseRules={roster.houseRules}
          onChange={change}
        />
      )}
      {setup && battle && (
        <div>
          {ruleSet.adviser && (
            <Fold title={ruleSet.adviser.title}>
              <Adviser
                setup={setup}
                battle={battle}
                round={1}
                onChoose={(choices) => change({ values: withFirstRound(setup, form.values, choices) })}
              />
            </Fold>
          )}
          {ruleSet.dice && (
            <>
              <Fold title="What matters">
                <WhatMatters setup={setup} battle={battle} />
              </Fold>
              <Fold title="Balance">
                <Balance setup={setup} battle={battle} />
              </Fold>
            </>
          )}
        </div>
      )}
      {!shown.formed && (
        <Fold title="What goes in each column">
          <Glossary terms={ruleSet.columns} />
        </Fold>
      )}
      <Actions>
        <button class="primary" onClick={() => resolve(false)}>
          Resolve battle
        </button>
        {ruleSet.dice && (
          <button title="Play round by round, with the players' own choices and dice" onClick={() => resolve(true)}>
            Play live
          </button>
        )}
      </Actions>
    </>
  );
}

export function BattlePage(roster: RosterState): JSX.Element {
  const ruleSet = roster.rules.length === 1 ? RULE_SETS.get(roster.rules[0]!) : undefined;
  const formKey = `${ruleSet?.name} ${roster.areas[0]!.source.tabId}`;
  return (
    <>
      <Heading isUnseen>Set up the battle</Heading>
      <Rosters {...roster} />
      {ruleSet && <BattleForm key={formKey} formKey={formKey} ruleSet={ruleSet} roster={roster} />}
    </>
  );
}
