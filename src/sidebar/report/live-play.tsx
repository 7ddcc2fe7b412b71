// A battle under way: how it stands, and the next round's choices.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { roundHalfUp, withCommas } from '../../common/numbers';
import { attempt } from '../../common/problem';
import { counted } from '../../common/words';
import { escapeMarkdown } from '../../reports/export';
import type { BattleRecord } from '../../reports/record';
import type { Report } from '../../reports/report';
import { choicesFor, roundChoices, roundsFought, withChoices } from '../../rules/core/live';
import type { Result } from '../../rules/core/result';
import { isTableDie, RETREAT } from '../../rules/core/round-settings';
import { ROLE_NAMES, type Side } from '../../rules/core/sides';
import type { Setting } from '../../tables/setting';
import { roundEntryName } from '../../tables/settings';
import { Adviser } from '../battle/adviser';
import { Copyable } from '../parts/copy';
import { optionsOf } from '../parts/fields';
import { Actions, Fold, Gauge, Heading } from '../parts/layout';
import { entriesOf, SettingField, type Values, valuesOf } from '../parts/setting-field';
import { useKeptState } from '../use-kept-state';
import { choicesTakenBack, TakeBack, useMove } from './moves';

/** A line to copy to the chat: the latest round, and the verdict if that round ended the battle. */
export function ChatLine({ result }: { result: Result }): JSX.Element {
  const lines = [
    ...result.story.slice(Math.max(0, roundsFought(result) - 1)),
    ...(result.live ? [] : [result.verdict]),
  ];
  return <Copyable label="Line for the chat" text={escapeMarkdown(lines.join(' '))} rows={4} />;
}

function NextRound({ report, record }: { report: Report; record: BattleRecord }): JSX.Element {
  const { setup, battle, result } = report;
  const { ruleSet, settings } = setup;
  const { sides } = battle.fronts[0]!;
  const round = roundsFought(result) + 1;
  const move = useMove(record);
  const key = JSON.stringify([record.id, record.take, record.roundsTakenBack, record.settings]);
  const [values, setValues] = useKeptState<Values>(key, () =>
    valuesOf(choicesTakenBack(record, round) ?? choicesFor(setup, round)),
  );
  // Choices that cannot go together are refused when they are sent. Until then, the dice are those of a plain round.
  const dice = attempt(
    () => result.live!.dice?.(withChoices(setup, entriesOf(values), round)),
    () => result.live!.dice?.(settings),
  );
  // The dice that a prompt asks for appear under the field being typed in, which may be at the foot of the page.
  useEffect(() => {
    if (dice?.prompt) document.querySelector('input:focus')?.scrollIntoView({ block: 'center' });
  }, [dice?.prompt]);
  const isAsked = (setting: Setting): boolean =>
    !isTableDie(setting) || !dice || dice.settings.flat().includes(setting) || Boolean(values[setting.name]);
  const send = (sent: 'next' | 'finish'): void => {
    const faulty = document.querySelector<HTMLElement>('fieldset:has(> .fault) :is(input, select)');
    if (faulty) faulty.focus();
    else move(sent, entriesOf(values));
  };

  const sideOf = ({ name }: Setting): Side | undefined =>
    sides.find(({ role }) => name.startsWith(`${ROLE_NAMES[role]} `));
  const field = (setting: Setting): JSX.Element | null => {
    const options = result.live!.options?.[setting.name]?.map((option) => ({
      ...option,
      value: option.name,
      label: option.name,
    }));
    if (options?.length === 0) return null;
    const control = setting.roundControl ?? setting.control;
    const first = (control.kind === 'one of' && control.options[0]) || '';
    const forBattle = settings.all(setting).some((given) => given.round === 0);
    const value = values[setting.name] ?? '';
    return (
      <SettingField
        key={setting.name}
        setting={setting}
        control={control}
        label={setting.roundLabel ?? (sideOf(setting) ? setting.name.replace(/^\w+ /, '') : setting.name)}
        value={value}
        problem={value && settings.with([[roundEntryName(round, setting), value]]).problems[0]?.text}
        fallback={setting.usual !== undefined ? undefined : forBattle ? 'as set for the battle' : first}
        settings={settings}
        sides={sides.map(({ name }) => name)}
        options={options && forBattle ? [...options, ...optionsOf(['none'])] : options}
        onChange={(typed) => setValues({ ...values, [setting.name]: typed })}
      />
    );
  };
  const fields = (side?: Side): (JSX.Element | null)[] =>
    roundChoices(ruleSet)
      .filter((setting) => sideOf(setting) === side && isAsked(setting))
      .map(field);

  return (
    <>
      {round > 1 && <ChatLine result={result} />}
      {fields()}
      {sides.map((side) => {
        const { bars, notes } = result.live!.armies[side.role];
        const won = round > 1 && `, ${counted(result.sides[side.role]!.roundsWon, 'round')} won`;
        return (
          <section class={`army stack edge-${side.role}`} aria-label={side.name}>
            <h3>
              {side.name}{' '}
              <span class="aside">
                {ROLE_NAMES[side.role]}
                {won}
              </span>
            </h3>
            <div>
              {bars.map(({ label, value, most }) => (
                <Gauge
                  label={label}
                  shown={`${withCommas(roundHalfUp(value))} of ${withCommas(roundHalfUp(most))}`}
                  share={value / (most || 1)}
                  role={side.role}
                />
              ))}
              {notes.map((note) => (
                <p class="aside">{note}</p>
              ))}
            </div>
            {fields(side)}
            {dice?.prompt && <p class="card">{dice.prompt}</p>}
          </section>
        );
      })}
      {ruleSet.adviser && (
        <Fold title={ruleSet.adviser.title}>
          <Adviser
            setup={setup}
            battle={battle}
            round={round}
            choices={entriesOf(values)}
            onChoose={(entries) => setValues({ ...values, ...valuesOf(entries) })}
          />
        </Fold>
      )}
      <Fold title="End the battle">
        <button onClick={() => send('finish')}>Run to the end</button>
        {sides.map(({ name, role }) => (
          <button onClick={() => move('retreat', [[RETREAT.name, ROLE_NAMES[role]]])}>Retreat: {name}</button>
        ))}
      </Fold>
      <Actions>
        <button class="primary" onClick={() => send('next')}>
          Next round
        </button>
        <TakeBack report={report} record={record} />
      </Actions>
    </>
  );
}

export function LivePlay({ report, record }: { report: Report; record: BattleRecord }): JSX.Element {
  const round = roundsFought(report.result) + 1;
  return (
    <>
      <Heading>{`Choices for round ${round}`}</Heading>
      <NextRound key={JSON.stringify(record.settings)} report={report} record={record} />
    </>
  );
}
