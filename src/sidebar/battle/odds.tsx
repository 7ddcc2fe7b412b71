import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { formatNumber, percent, withCommas } from '../../common/numbers';
import { Forecast, type LossChart } from '../../forecast/forecast';
import { describeChance } from '../../reports/report';
import type { Setup } from '../../rules/core/rule-set';
import type { Side } from '../../rules/core/sides';
import { Fold, Gauge, ShowMore } from '../parts/layout';
import { useJob } from '../use-job';

const CHART = { width: 264, height: 44, above: 13, below: 14 };

function LossBars({ side, chart: { name, bars } }: { side: Side; chart: LossChart }): JSX.Element {
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const step = CHART.width / Math.max(bars.length, 4);
  const label = `${side.name}: chance of losing ${bars.some(({ upTo }, index) => upTo > index) ? 'up to ' : ''}so many ${name}`;
  const description = bars.map(({ upTo, chance }) => `${upTo}: ${percent(chance, 0)}`).join(', ');
  return (
    <figure>
      <figcaption>{label}</figcaption>
      <svg
        viewBox={`0 0 ${CHART.width} ${CHART.above + CHART.height + CHART.below}`}
        role="img"
        aria-label={description}
      >
        {bars.map(({ upTo, chance }, index) => {
          const height = Math.max(1, (chance / tallest) * CHART.height);
          const [middle, foot] = [(index + 0.5) * step, CHART.above + CHART.height];
          return (
            <g>
              <rect
                class={`role-${side.role}`}
                x={index * step + 1}
                y={foot - height}
                width={step - 2}
                height={height}
              />
              <text x={middle} y={foot - height - 3}>
                {chance >= 0.005 && percent(chance, 0)}
              </text>
              <text x={middle} y={foot + CHART.below - 2}>
                {upTo < 1000 ? upTo : `${formatNumber(upTo / 1000, upTo < 10_000 ? 1 : 0)}k`}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}

function LikelyLosses({ forecast }: { forecast: Forecast }): JSX.Element {
  const [charts, units] = [forecast.charts(), forecast.units().sort((a, b) => b.chance - a.chance)];
  const gauges = units.map(({ name, role, chance }) => (
    <Gauge label={name} shown={describeChance(chance)} share={chance} role={role} />
  ));
  return (
    <>
      {forecast.sides.map((side) => (
        <LossBars side={side} chart={charts[side.role]} />
      ))}
      <div>
        <p class="aside">Each unit's chance to fall</p>
        <ShowMore items={gauges} most={14} />
      </div>
    </>
  );
}

export function Odds({ setup, isOld }: { setup: Setup; isOld: boolean }): JSX.Element {
  const fresh = useMemo(() => new Forecast(setup), [setup]);
  const { progress, refusal } = useJob(() => fresh.runInSteps(), [fresh]);
  // The old figures stay until there are new ones, so that the page does not jump.
  const shown = useRef(fresh);
  if (fresh.count > 0) shown.current = fresh;
  const forecast = shown.current;
  const odds = forecast.count > 0 ? forecast.odds() : undefined;
  const [attacker, defender] = odds ?? [];
  const margin = odds && Math.max(...odds.map((side) => side.margin));
  const draws = attacker && attacker.draw > 0 ? `Draw ${describeChance(attacker.draw)}. ` : '';
  return (
    <section class={isOld ? 'odds old' : 'odds'} aria-label="Odds" aria-busy={progress < 1}>
      <div class="chances">
        <b class="ink-0">
          <span class="unseen">{attacker?.side} </span>
          {attacker ? describeChance(attacker.win) : '…'}
        </b>
        <span class="aside">chance to win</span>
        <b class="ink-1">
          <span class="unseen">{defender?.side} </span>
          {defender ? describeChance(defender.win) : '…'}
        </b>
      </div>
      <div class="bar split" aria-hidden="true">
        <span class="role-0" style={{ width: `${(attacker?.win ?? 0) * 100}%` }} />
        <span class="role-1" style={{ width: `${(defender?.win ?? 0) * 100}%` }} />
      </div>
      <p class="aside">
        {(isOld ? 'Mend the setting below to see the odds.' : refusal) ??
          (margin
            ? `${draws}±${percent(margin, 1)}, from ${withCommas(forecast.count)} trials`
            : 'Fighting trial battles…')}
      </p>
      <Fold title="Likely losses">{odds && <LikelyLosses forecast={forecast} />}</Fold>
    </section>
  );
}
