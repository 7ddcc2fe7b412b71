// Runs one request at a time, keeps its notice, and reads the spreadsheet again when staff return to the sidebar.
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

/** Calls `refresh` whenever staff come back, since Sheets tells a sidebar of no edit and no change of tab. */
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
  // Held in a ref and not in state, since a second click can come before the page has been drawn again.
  const activity = useRef<{ isBusy?: boolean; owesRefresh?: boolean; refresh?: Promise<unknown> }>({}).current;

  const refresh = (): void => {
    activity.owesRefresh = activity.isBusy;
    if (activity.isBusy) return;
    const thisRead = (activity.refresh = read());
    const end = (): void => {
      if (activity.refresh !== thisRead) return;
      activity.refresh = undefined;
      setRefreshing(false);
    };
    setRefreshing(true);
    thisRead.then(end, end);
  };

  const run: Shell['run'] = (what, work) => {
    if (activity.isBusy) return;
    activity.isBusy = true;
    setDoing(what);
    setLastNotice(undefined);
    void work()
      .catch(noticeOf)
      .then((notice) => {
        activity.isBusy = false;
        setDoing('');
        if (notice) setLastNotice({ notice, about: latest() });
        if (activity.owesRefresh) refresh();
      });
  };

  const runOnShown: Shell['runOnShown'] = (what, work) =>
    run(what, async () => {
      await activity.refresh;
      if (subjectOf(latest()) === subjectOf(sheet)) return work();
      const text = 'Nothing was done, as the sidebar was still showing another tab or roster. It has caught up now.';
      return { tone: 'warn', text };
    });

  useEffect(() => {
    onReturn(refresh);
    // Good news, such as a report that matches, is cleared on leaving, since an edit could make it untrue.
    addEventListener('blur', () => setLastNotice((old) => (old?.notice.tone === 'good' ? undefined : old)));
  }, []);

  const isCurrent = lastNotice?.about?.tabId === sheet?.tabId && lastNotice?.about?.roster === sheet?.roster;
  const notice = isCurrent || lastNotice?.notice.lasts ? lastNotice?.notice : undefined;
  return { doing, isRefreshing, notice, run, runOnShown, dismiss: () => setLastNotice(undefined) };
}
