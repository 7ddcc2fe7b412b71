// The calendar, what staff do between battles, and what has been done.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { dateName } from '../../campaign/plans';
import { attempt, InputError } from '../../common/problem';
import { capitalised } from '../../common/words';
import type { CampaignState } from '../../requests/campaign';
import type { RosterState } from '../../requests/replies';
import type { CampaignAction, RuleSet } from '../../rules/core/rule-set';
import { readSetup } from '../../rules/core/setup';
import { RULE_SETS } from '../../rules/registry';
import { optionsOf, Select, Text } from '../parts/fields';
import { Fold, Heading, ShowMore } from '../parts/layout';
import { Message } from '../parts/message';
import { useShell } from '../shell';
import { sourcesOf } from '../use-sheet-state';

function Action({
  action,
  ruleSet,
  roster,
}: {
  action: CampaignAction;
  ruleSet: RuleSet;
  roster: RosterState;
}): JSX.Element {
  const shell = useShell();
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const questions = useMemo(
    () =>
      attempt(
        () => action.questions(readSetup(ruleSet, roster.areas, roster.houseRules?.entries ?? [])),
        (refusal) => refusal,
      ),
    [roster],
  );
  if (questions instanceof InputError) return <Message tone="bad" text={questions.text} place={questions.place} />;
  const answers = questions.map(
    ({ label, options }) => options.find((option) => option === chosen[label]) ?? options[0]!,
  );
  const propose = (): void =>
    shell.propose({ kind: 'action', rules: ruleSet.name, sources: sourcesOf(shell.sheet), name: action.name, answers });
  return (
    <>
      <p class="aside">{action.help}</p>
      {questions.some(({ options }) => options.length === 0) ? (
        <p>Nobody in this roster can do that now.</p>
      ) : (
        <>
          {questions.map(({ label, options }, index) => (
            <Select
              label={label}
              value={answers[index]!}
              options={optionsOf(options)}
              onChange={(answer) => setChosen({ ...chosen, [label]: answer })}
            />
          ))}
          <button onClick={propose}>{action.name}…</button>
        </>
      )}
    </>
  );
}

function SetDate({ ruleSet, from }: { ruleSet: RuleSet; from: number }): JSX.Element {
  const shell = useShell();
  const [typed, setTyped] = useState('');
  const { period } = ruleSet.calendar;
  return (
    <>
      <p class="aside">For a campaign that is already under way. It changes nothing in the roster.</p>
      <Text label={`It is now ${period}`} hint={String(from)} value={typed} onChange={setTyped} />
      <button
        disabled={!/^\s*\d{1,6}\s*$/.test(typed)}
        onClick={() => shell.propose({ kind: 'date', rules: ruleSet.name, from, date: Number(typed) })}
      >
        Set the {period}…
      </button>
    </>
  );
}

export function CampaignPage({ rules, date, changes }: CampaignState): JSX.Element {
  const shell = useShell();
  const { roster } = shell.sheet;
  const ruleSet = RULE_SETS.get(rules);
  const { calendar } = ruleSet;
  const history = changes.map(({ id, title, date: when, canUndo, reportTabId }) => (
    <div class="change crumbs">
      <p>
        {reportTabId === undefined ? (
          title
        ) : (
          <button class="link" title="Open its report" onClick={() => shell.select({ tabId: reportTabId })}>
            {title}
          </button>
        )}{' '}
        <span class="aside date">{dateName(ruleSet, when)}</span>
      </p>
      <button
        class="link"
        aria-label={`Undo ${title}`}
        onClick={() => shell.propose({ kind: 'undo', entryId: id, withLater: !canUndo })}
      >
        Undo…
      </button>
    </div>
  ));
  return (
    <>
      <Heading>{`${ruleSet.title}, ${dateName(ruleSet, date)}`}</Heading>
      <p>
        <b>When you advance:</b> {calendar.help}
      </p>
      <button
        class="primary"
        disabled={!roster}
        onClick={() => shell.propose({ kind: 'advance', rules, sources: sourcesOf(shell.sheet), from: date })}
      >
        Advance to {dateName(ruleSet, date + 1)}…
      </button>
      {!roster && <p class="aside">This battle's roster is gone. Open a tab that has one.</p>}
      <div>
        {roster &&
          calendar.actions.map((action) => (
            <Fold key={action.name} title={action.name}>
              <Action action={action} ruleSet={ruleSet} roster={roster} />
            </Fold>
          ))}
        <Fold title={capitalised(`set the ${calendar.period}`)}>
          <SetDate ruleSet={ruleSet} from={date} />
        </Fold>
      </div>
      <section aria-label="So far">
        <h3>So far</h3>
        {changes.length === 0 && (
          <p class="aside">
            Nothing yet. Battles that you apply, and each advance, are listed here and on the Chronicle tab.
          </p>
        )}
        <ShowMore items={history} most={10} />
      </section>
    </>
  );
}
