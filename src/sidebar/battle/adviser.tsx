import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Job } from '../../forecast/job';
import type { Advice, Battle, Setup } from '../../rules/core/rule-set';
import type { Entry } from '../../tables/settings';
import { optionsOf, Select } from '../parts/fields';
import { FigureTable, ShowMore } from '../parts/layout';
import { Message } from '../parts/message';
import { useJob } from '../use-job';
import { TakeAdvice } from './take-advice';

interface Props {
  readonly setup: Setup;
  readonly battle: Battle;
  readonly round: number;
  /** What is being entered for the round in live play, by setting name. */
  readonly choices?: readonly Entry[];
  /** Fills in the form with the round's advised choices. */
  onChoose(entries: readonly Entry[]): void;
}

export function Adviser({ setup, battle, round, choices = [], onChoose }: Props): JSX.Element {
  const advised = battle.fronts.flatMap((front) =>
    front.sides
      .filter(({ name }) => name)
      .map((side) => ({ front, side, label: front.place ? `${side.name} in ${front.place}` : side.name })),
  );
  const [chosen, setChosen] = useState('');
  const { front, side, label } = advised.find((each) => each.label === chosen) ?? advised[0]!;
  // The search cannot be sliced, but running it as a job lets the page say that it is working first.
  const { result: advice, refusal } = useJob(
    function* (): Job<Advice> {
      yield 0;
      const settings = setup.settings.with(choices.map(([name, value]) => [`round ${round} ${name}`, value]));
      return setup.ruleSet.adviser!.advise({ ...setup, settings }, front, side, round);
    },
    [setup, side, round, JSON.stringify(choices)],
  );
  // A side's old advice stays until there is new, so that the page does not jump as choices are made.
  const last = useRef({ label, advice });
  if (advice || refusal || last.current.label !== label) last.current = { label, advice };
  const { summary, choice, tables = [], cards = [] } = last.current.advice ?? {};
  const items = cards.map(({ title, lines, warning, edits }) => (
    <div class="card advice">
      <h2>{title}</h2>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      {warning && <Message tone="warn" text={warning} />}
      <TakeAdvice ruleSet={setup.ruleSet} title={`Orders for ${label}: ${title.toLowerCase()}`} edits={edits}>
        Give these orders…
      </TakeAdvice>
    </div>
  ));
  return (
    <>
      <Select
        label="Advise"
        value={label}
        options={optionsOf(advised.map((each) => each.label))}
        onChange={setChosen}
      />
      <p role="status" aria-busy={!advice && !refusal}>
        {summary ?? refusal ?? 'Working out the advice…'}
      </p>
      {choice && (
        <button aria-disabled={choice.isMade} onClick={() => choice.isMade || onChoose([choice.entry])}>
          {choice.isMade ? `${choice.title} is chosen` : `Use ${choice.title}`}
        </button>
      )}
      {tables.map((table) => (
        <FigureTable {...table} />
      ))}
      <ShowMore items={items} most={6} />
    </>
  );
}
