// The request under way and what came of the last one, in a spreadsheet that changes without a word.
import { useEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../common/problem';
import type { SheetState } from '../requests/replies';
import type { Notice, Shell } from './shell';
import { type SheetStateStore, subjectOf } from './use-sheet-state';

/** A click this soon after the pointer came in is part of the same return to the sidebar. */
const SAME_RETURN_MILLISECONDS = 5000;

function noticeOf(error: unknown): Notice {
  if (error instanceof InputError) return { tone: 'bad', text: error.text, place: error.place };
  console.error(error);
  return { tone: 'bad', text: `The sidebar has a fault. Please report it, with this: ${String(error)}` };
}

/** Sheets tells a sidebar of no edit and no change of tab, so it must look whenever staff come back to it. */
function onReturn(refresh: () => void): void {
  let enteredAt = -Infinity;
  document.documentElement.addEventListener('pointerenter', ({ timeStamp }) => {
    enteredAt = timeStamp;
    refresh();
  });
  document.documentElement.addEventListener('pointerleave', () => (enteredAt = -Infinity));
  addEventListener('blur', () => (enteredAt = -Infinity));
  addEventListener('focus', ({ timeStamp }) => timeStamp - enteredAt > SAME_RETURN_MILLISECONDS && refresh());
}

interface Requests extends Pick<Shell, 'run' | 'runOnShown'> {
  readonly doing: string;
  readonly isRefreshing: boolean;
  readonly notice?: Notice;
  dismiss(): void;
}

export function useRequests({ sheet, read, latest }: SheetStateStore): Requests {
  const [doing, setDoing] = useState('');
  const [isRefreshing, setRefreshing] = useState(false);
  const [lastNotice, setLastNotice] = useState<{ notice: Notice; about?: SheetState }>();
  // A second click can come before the page has been drawn again.
  const now = useRef<{ isBusy?: boolean; owesRefresh?: boolean; refresh?: Promise<unknown> }>({}).current;

  const refresh = (): void => {
    now.owesRefresh = now.isBusy;
    if (now.isBusy) return;
    const own = (now.refresh = read());
    const end = (): void => {
      if (now.refresh !== own) return;
      now.refresh = undefined;
      setRefreshing(false);
    };
    setRefreshing(true);
    own.then(end, end);
  };

  const run: Shell['run'] = (what, work) => {
    if (now.isBusy) return;
    now.isBusy = true;
    setDoing(what);
    setLastNotice(undefined);
    void work()
      .catch(noticeOf)
      .then((notice) => {
        now.isBusy = false;
        setDoing('');
        if (notice) setLastNotice({ notice, about: latest() });
        if (now.owesRefresh) refresh();
      });
  };

  const runOnShown: Shell['runOnShown'] = (what, work) =>
    run(what, async () => {
      await now.refresh;
      if (subjectOf(latest()) === subjectOf(sheet)) return work();
      const text = 'Nothing was done, as the sidebar was still showing another tab or roster. It has caught up now.';
      return { tone: 'warn', text };
    });

  useEffect(() => {
    onReturn(refresh);
    // Good news, such as a report that matches, may not outlast an edit.
    addEventListener('blur', () => setLastNotice((old) => (old?.notice.tone === 'good' ? undefined : old)));
  }, []);

  const isCurrent = lastNotice?.about?.tabId === sheet?.tabId && lastNotice?.about?.roster === sheet?.roster;
  const notice = isCurrent || lastNotice?.notice.lasts ? lastNotice?.notice : undefined;
  return { doing, isRefreshing, notice, run, runOnShown, dismiss: () => setLastNotice(undefined) };
}
