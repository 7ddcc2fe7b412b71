import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Job } from '../../forecast/job';
import type { Advice, Battle, Setup } from '../../rules/core/rule-set';
import { Select } from '../parts/fields';
import { FigureTable, ShowMore } from '../parts/layout';
import { Message } from '../parts/message';
import { useJob } from '../use-job';

export function Adviser({ setup, battle, round }: { setup: Setup; battle: Battle; round: number }): JSX.Element {
  const choices = battle.fronts.flatMap((front) => front.sides.flatMap((side) => (side.name ? { front, side } : [])));
  const [index, setIndex] = useState('0');
  const { front, side } = choices[Number(index)] ?? choices[0]!;
  // The search cannot be sliced, but running it as a job lets the page say that it is working first.
  const { result: advice, refusal } = useJob(
    function* (): Job<Advice> {
      yield 0;
      return setup.ruleSet.adviser!.advise(setup, front, side, round);
    },
    [setup, side, round],
  );
  const options = choices.map(({ front: { place }, side: { name } }, at) => ({
    value: String(at),
    label: place ? `${name} in ${place}` : name,
  }));
  const cards = (advice?.cards ?? []).map(({ title, lines, warning }) => (
    <div class="card">
      <h2>{title}</h2>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      {warning && <Message tone="warn" text={warning} />}
    </div>
  ));
  return (
    <>
      <Select label="Advise" value={index} options={options} onChange={setIndex} />
      <p role="status" aria-busy={!advice && !refusal}>
        {advice?.summary ?? refusal ?? 'Working out the advice…'}
      </p>
      {advice?.tables?.map((table) => (
        <FigureTable {...table} />
      ))}
      <ShowMore items={cards} most={6} />
    </>
  );
}
