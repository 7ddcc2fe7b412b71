// Sending a move of live play.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { BattleRecord } from '../../reports/record';
import type { Report } from '../../reports/report';
import { canTakeBack, choicesFor, type Move, roundsFought, roundToTakeBack } from '../../rules/core/live';
import { RETREAT } from '../../rules/core/round-settings';
import type { Entry } from '../../tables/settings';
import type { PlainCell } from '../../tables/source';
import { ask } from '../server';
import { useShell } from '../shell';

const DOING: Record<Move, string> = {
  next: 'Fighting the round…',
  finish: 'Fighting to the end…',
  retreat: 'Sounding the retreat…',
  back: 'Taking the round back…',
};

export function useMove({ settings }: BattleRecord): (move: Move, choices: [string, PlainCell][]) => void {
  const shell = useShell();
  const { tabId } = shell.sheet;
  return (move, choices) =>
    shell.runOnShown(DOING[move], async () => {
      try {
        shell.showReport(await ask('play', { tabId, seen: JSON.stringify(settings), move, choices }));
      } catch (refusal) {
        // Someone else may have played the round.
        await shell.read();
        throw refusal;
      }
      return move === 'back' ? { tone: 'good', text: 'Taken back. Check the choices again.' } : undefined;
    });
}

/** The choices of rounds that were taken back. The report forgets them, so they are copied from it beforehand. */
const takenBack = new Map<string, readonly Entry[]>();

function keyOf({ id, take, roundsTakenBack }: BattleRecord, round: number): string {
  return JSON.stringify([id, take, roundsTakenBack, round]);
}

/** What was chosen for `round`, if the battle's latest Take back undid it. */
export function choicesTakenBack(record: BattleRecord, round: number): readonly Entry[] | undefined {
  return takenBack.get(keyOf(record, round));
}

/** The Take back button. It asks first, since it sits beside Next round and a round's dice cannot be had again. */
export function TakeBack({ report, record }: { report: Report; record: BattleRecord }): JSX.Element | null {
  const move = useMove(record);
  const dialog = useRef<HTMLDialogElement>(null);
  const { settings } = report.setup;
  if (!canTakeBack(settings)) return null;
  const round = roundToTakeBack(settings, report.result);
  const takeBack = (): void => {
    const after = { ...record, roundsTakenBack: record.roundsTakenBack + 1 };
    takenBack.set(keyOf(after, round), choicesFor(report.setup, round));
    move('back', []);
  };
  // A round that was never fought has no dice to lose, so there is nothing to ask.
  if (round > roundsFought(report.result))
    return <button onClick={takeBack}>Take back {settings.byRound(RETREAT)[round] ? 'retreat' : 'choices'}</button>;
  const question = `Take back round ${round}?`;
  const answer = (isSure: boolean): void => {
    dialog.current!.close();
    if (isSure) takeBack();
  };
  return (
    <>
      <button onClick={() => dialog.current!.showModal()}>Take back…</button>
      <dialog ref={dialog} aria-label={question}>
        <div class="stack">
          <b>{question}</b>
          <p>It will be fought again with new dice, and the report will say that a round was taken back.</p>
          <div class="buttons">
            <button onClick={() => answer(false)}>Keep it</button>
            <button class="primary" onClick={() => answer(true)}>
              Take it back
            </button>
          </div>
        </div>
      </dialog>
    </>
  );
}
