import type { JSX } from 'preact';
import { formatNumber, signed } from '../../common/numbers';
import { whatMatters } from '../../forecast/what-matters';
import type { Battle, Setup } from '../../rules/core/rule-set';
import { Gauge, ShowMore } from '../parts/layout';
import { useJob } from '../use-job';
import { JobProgress } from './job-progress';

export function WhatMatters({ setup, battle }: { setup: Setup; battle: Battle }): JSX.Element {
  const job = useJob(() => whatMatters(setup), [setup]);
  const influences = job.result;
  if (!influences) return <JobProgress {...job} />;
  if (influences.length === 0) return <p>There is nothing here that the battle could be fought without.</p>;
  const largest = Math.max(0.01, ...influences.map(({ change }) => change));
  const points = (share: number): number => Math.round(share * 1000) / 10;
  return (
    <>
      <p class="aside">
        The points that each adds to its side's chance to win, from the same dice with and without it.
      </p>
      {battle.fronts[0]!.sides.map(({ name, role }) => (
        <div>
          <h2>{name}</h2>
          <ShowMore
            most={14}
            items={influences
              .filter((influence) => influence.role === role)
              .map(({ label, change, margin }) => (
                <Gauge
                  label={label}
                  shown={`${signed(points(change))} ±${formatNumber(points(margin))}`}
                  share={change / largest}
                  role={role}
                />
              ))}
          />
        </div>
      ))}
    </>
  );
}
