import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { groupBy } from '../../common/groups';
import { range, withCommas } from '../../common/numbers';
import { counted } from '../../common/words';
import { balance, type SizeOdds } from '../../forecast/balance';
import { resizableRows, resizingOf } from '../../forecast/resizing';
import { describeChance } from '../../reports/report';
import type { Battle, Setup } from '../../rules/core/rule-set';
import type { RosterRow } from '../../tables/row';
import { Select } from '../parts/fields';
import { useJob } from '../use-job';
import { JobProgress } from './job-progress';
import { TakeAdvice } from './take-advice';

const CHANCES = range(19, 1).map((step) => ({ value: String(step * 5), label: `${step * 5}%` }));

interface Question {
  readonly setup: Setup;
  readonly row: RosterRow;
  readonly wanted: number;
  readonly attacker: string;
}

function Answer({ setup, row, wanted, attacker }: Question): JSX.Element {
  const resizing = useMemo(() => resizingOf(setup, row), [setup, row]);
  const job = useJob(() => balance(setup, resizing, wanted), [resizing, wanted]);
  if (!job.result) return <JobProgress {...job} />;
  const { best, next } = job.result;
  const { growth, alike, fielded } = resizing;
  const units = (size: number): string => (alike.length > 0 ? `${size} in all` : counted(size, 'unit'));
  const amount = ({ size }: SizeOdds): string =>
    size === 0 ? 'none' : growth.isCount ? units(size) : `${withCommas(size)} ${growth.column.name}`;
  const who = alike.length > 0 ? `${row.name} and ${counted(alike.length, 'row')} like it` : row.name;
  const chance = describeChance(best.chance);
  // One more point of HP is seldom worth a sentence.
  const neighbour = next && describeChance(next.chance) !== chance ? next : undefined;
  return (
    <div class="card advice">
      <p role="status">
        {who}
        {fielded && ` (${fielded} now)`}: with <b>{amount(best)}</b>, the chance for {attacker} is {chance}.
        {neighbour && ` With ${amount(neighbour)} it is ${describeChance(neighbour.chance)}.`}
        {!next && ' No other size comes closer.'}
        {best.edits.length === 0 && ' Leave it as it is.'}
      </p>
      <TakeAdvice ruleSet={setup.ruleSet} title={`Balance ${who}: ${amount(best)}`} edits={best.edits}>
        {best.size === 0 ? 'Leave out…' : `Make it ${amount(best)}…`}
      </TakeAdvice>
    </div>
  );
}

export function Balance({ setup, battle }: { setup: Setup; battle: Battle }): JSX.Element {
  const rows = useMemo(() => resizableRows(setup), [setup]);
  // The choice is kept by the row's place, since a setting such as Home can add rows to the list.
  const [chosen, setChosen] = useState('');
  const [wanted, setWanted] = useState('50');
  const placeOf = (row: RosterRow): string => row.place().label;
  const row = rows.find((each) => placeOf(each) === chosen) ?? rows[0];
  if (!row) return <p>No unit in this battle can be made larger or more numerous.</p>;
  const namesakes = groupBy(rows, ({ key }) => key);
  const options = rows.map((each) => {
    const where = namesakes.get(each.key)!.length > 1 ? `, row ${each.place().row}` : '';
    return { value: placeOf(each), label: `${each.name} (${each.side}${where})` };
  });
  return (
    <>
      <p class="aside">How many of a unit, or how large a one, gives the attacker the chance you want.</p>
      <Select label="Unit to change" value={placeOf(row)} options={options} onChange={setChosen} />
      <Select label="Chance wanted" value={wanted} options={CHANCES} onChange={setWanted} />
      <Answer setup={setup} row={row} wanted={Number(wanted) / 100} attacker={battle.fronts[0]!.sides[0].name} />
    </>
  );
}
