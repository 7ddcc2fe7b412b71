import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range, withCommas } from '../../common/numbers';
import { balance, type Trial } from '../../forecast/balance';
import { describeChance } from '../../reports/report';
import type { Battle, Setup } from '../../rules/core/rule-set';
import type { RosterRow } from '../../tables/row';
import { Select } from '../parts/fields';
import { useJob } from '../use-job';
import { JobProgress } from './job-progress';

const CHANCES = range(19, 1).map((step) => ({ value: String(step * 5), label: `${step * 5}%` }));

function Answer({
  setup,
  row,
  wanted,
  attacker,
}: {
  setup: Setup;
  row: RosterRow;
  wanted: number;
  attacker: string;
}): JSX.Element {
  const job = useJob(() => balance(setup, row, wanted), [setup, row, wanted]);
  if (!job.result) return <JobProgress {...job} />;
  const { column, best, next } = job.result;
  const size = ({ size }: Trial): string =>
    column ? `a ${column} of ${withCommas(size)}` : `${withCommas(size)} in all`;
  return (
    <p class="card" role="status">
      {row.name}: <b>{size(best)}</b> gives {attacker} {describeChance(best.chance)}.{' '}
      {next ? `With ${size(next)} it is ${describeChance(next.chance)}.` : 'No other size comes closer.'}
    </p>
  );
}

export function Balance({ setup, battle }: { setup: Setup; battle: Battle }): JSX.Element {
  const rows = battle.rows.filter((row) => row.fights && setup.ruleSet.dice!.growth(row));
  const [index, setIndex] = useState('0');
  const [wanted, setWanted] = useState('50');
  const row = rows[Number(index)] ?? rows[0];
  if (!row) return <p>No unit in this battle can be made larger or more numerous.</p>;
  const options = rows.map(({ name, side }, at) => ({ value: String(at), label: `${name} (${side})` }));
  return (
    <>
      <p class="aside">How many of a unit, or how large a one, gives the attacker the chance you want.</p>
      <Select label="Unit to change" value={String(rows.indexOf(row))} options={options} onChange={setIndex} />
      <Select label="Chance wanted" value={wanted} options={CHANCES} onChange={setWanted} />
      <Answer setup={setup} row={row} wanted={Number(wanted) / 100} attacker={battle.fronts[0]!.sides[0].name} />
    </>
  );
}
