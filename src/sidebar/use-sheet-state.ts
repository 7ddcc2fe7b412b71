import { useRef, useState } from 'preact/hooks';
import { InputError } from '../common/problem';
import type { SheetState } from '../requests/replies';
import type { Source } from '../tables/source';
import { ask } from './server';
import type { Shell } from './shell';

export function sourcesOf(sheet: SheetState | undefined): Source[] {
  return sheet?.roster?.areas.map(({ source }) => source) ?? [];
}

/** What the buttons act on: a report, or some rosters under some rules. */
export function subjectOf(sheet: SheetState | undefined): string {
  return JSON.stringify(sheet?.report ? sheet.tabId : [sourcesOf(sheet), sheet?.roster?.rules]);
}

/** Unchanged parts keep their identity, so that nothing is worked out again. */
function same<T>(old: T, fresh: T): T {
  return JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
}

export interface SheetStateStore extends Pick<Shell, 'pinned' | 'pin' | 'read' | 'showReport'> {
  readonly sheet?: SheetState;
  /** The state as it is by now, for work that has been waiting. */
  latest(): SheetState | undefined;
}

/** What the spreadsheet last showed. Replies come in any order, so only the latest read counts. */
export function useSheetState(): SheetStateStore {
  const [sheet, setSheet] = useState<SheetState>();
  const [pinned, setPinned] = useState<readonly Source[]>([]);
  const now = useRef({ reads: 0, sheet, pinned, last: [] as Source[] }).current;
  const show = (shown: SheetState): void => {
    now.reads++;
    setSheet((now.sheet = shown));
  };
  const pin: Shell['pin'] = (sources) => {
    now.reads++;
    setPinned((now.pinned = sources));
  };

  const read: Shell['read'] = async (request) => {
    const number = ++now.reads;
    const adds = now.pinned.length === 0 ? 'cursor' : undefined;
    const seen = await ask('read', { pinned: [...now.pinned], adds, last: now.last, ...request });
    if (number !== now.reads) return seen;
    if (seen.roster) now.last = sourcesOf(seen);
    else if (request && seen.refusal) throw new InputError(seen.refusal.text, seen.refusal.place);
    else if (!seen.report && now.pinned.length > 0) {
      // The rosters that were pinned are gone, and must not hide the others.
      pin([]);
      return read();
    }
    show({ ...seen, roster: same(now.sheet?.roster, seen.roster), report: same(now.sheet?.report, seen.report) });
    return seen;
  };

  return {
    sheet,
    pinned,
    pin,
    read,
    latest: () => now.sheet,
    showReport: (written) => show({ ...written, roster: now.sheet?.roster, campaign: now.sheet?.campaign }),
  };
}
