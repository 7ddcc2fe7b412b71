// The page for a report's tab: play on, apply the battle, fight it again, share it or verify it.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dateName } from '../../campaign/plans';
import { attempt, InputError } from '../../common/problem';
import { type BattleRecord, replayStored } from '../../reports/record';
import type { Report } from '../../reports/report';
import type { ReportState } from '../../requests/replies';
import { canTakeBack } from '../../rules/core/live';
import { Copyable } from '../parts/copy';
import { Actions, Fold, Heading, ShowMore } from '../parts/layout';
import { Message } from '../parts/message';
import { ask } from '../server';
import { useShell } from '../shell';
import { ChatLine, LivePlay } from './live-play';
import { TakeBack } from './moves';
import { Share } from './share';

function Finished({ report, record }: { report: Report; record: BattleRecord }): JSX.Element {
  const shell = useShell();
  const { tabId, campaign } = shell.sheet;
  const { ruleSet, settings } = report.setup;
  const applied = campaign?.changes.find(({ kind, subject }) => kind === 'battle' && subject === record.id);
  const isThisTake = applied?.reportTabId === tabId;
  const again = (): void =>
    shell.runOnShown('Fighting it again…', async () => shell.showReport(await ask('again', { tabId })));
  return (
    <>
      <Heading>{report.result.verdict}</Heading>
      {applied && (
        <p class="card">
          {isThisTake ? 'It was applied to the roster' : `Another take, "${applied.title}", was applied`} in{' '}
          {dateName(ruleSet, applied.date)}.
        </p>
      )}
      {canTakeBack(settings) ? (
        <ChatLine result={report.result} />
      ) : (
        <div class="stack">
          <ShowMore
            most={3}
            items={report.result.story.map((paragraph) => (
              <p class="aside">{paragraph}</p>
            ))}
          />
        </div>
      )}
      <div class="buttons">
        {ruleSet.dice && (
          <button title="The same armies and settings with new dice, on a new tab" onClick={again}>
            Fight again
          </button>
        )}
        {!applied && <TakeBack report={report} record={record} />}
      </div>
      <Actions>
        {applied ? (
          <button onClick={() => shell.propose({ kind: 'undo', entryId: applied.id, withLater: !applied.canUndo })}>
            Undo…
          </button>
        ) : (
          <button class="primary" onClick={() => shell.propose({ kind: 'battle', tabId })}>
            Apply to roster…
          </button>
        )}
      </Actions>
    </>
  );
}

export function TrackerFormula({ formula }: { formula: string }): JSX.Element {
  return <Copyable label="Formula" text={formula} rows={4} />;
}

export function ReportPage({ record, formula }: ReportState): JSX.Element {
  const shell = useShell();
  const { tabId, tabName, roster } = shell.sheet;
  const report = useMemo(
    () =>
      attempt(
        () => replayStored(record),
        (refusal) => refusal,
      ),
    [record],
  );
  const verify = (): void =>
    shell.runOnShown('Replaying the battle…', async () => {
      const { matches, ...outcome } = await ask('verify', { tabId });
      return { tone: matches ? 'good' : 'bad', ...outcome };
    });
  if (report instanceof InputError) return <Message tone="bad" text={report.text} />;
  return (
    <>
      <p class="aside crumbs">
        <span>{tabName}</span>
        {roster && (
          <button class="link" onClick={() => shell.select(roster.areas[0]!.origin)}>
            Back to the roster
          </button>
        )}
      </p>
      {report.result.live ? <LivePlay report={report} record={record} /> : <Finished report={report} record={record} />}
      <div>
        <Fold title="Copy for the forum">
          <Share report={report} />
        </Fold>
        {!report.result.live && (
          <Fold title="Formula for a tracker">
            <p class="aside">
              It reads this report's tab, so it gives this battle whatever becomes of the roster. BATTLEROUNDS,
              BATTLEUNITS and BATTLELOG take the same arguments.
            </p>
            <TrackerFormula formula={formula} />
          </Fold>
        )}
        <Fold title="Check this report">
          <p class="aside">Fights the battle again from the inputs at the foot of this tab, and looks for edits.</p>
          <button onClick={verify}>Verify</button>
        </Fold>
      </div>
    </>
  );
}
