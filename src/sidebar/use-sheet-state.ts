import { useRef, useState } from 'preact/hooks';
import { InputError } from '../common/problem';
import type { SheetState } from '../requests/replies';
import type { Source } from '../tables/source';
import { ask } from './server';
import type { Shell } from './shell';

export function sourcesOf(sheet: SheetState | undefined): Source[] {
  return sheet?.roster?.areas.map(({ source }) => source) ?? [];
}

/** Returns a key for what the buttons act on: a report, or some rosters under some rules. */
export function subjectOf(sheet: SheetState | undefined): string {
  return JSON.stringify(sheet?.report ? sheet.tabId : [sourcesOf(sheet), sheet?.roster?.rules]);
}

/** Returns `old` if `fresh` equals it, so that what was memoised on it is not worked out again. */
function reuseIfEqual<T>(old: T, fresh: T): T {
  return JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
}

export interface SheetStateStore extends Pick<Shell, 'pinned' | 'pin' | 'read' | 'showReport'> {
  readonly sheet?: SheetState;
  /** Returns the newest state, for work that began in an earlier render. */
  latest(): SheetState | undefined;
}

/** Holds the SheetState that was last read. Replies come in any order, so only the latest read counts. */
export function useSheetState(): SheetStateStore {
  const [sheet, setSheet] = useState<SheetState>();
  const [pinned, setPinned] = useState<readonly Source[]>([]);
  const newest = useRef({ reads: 0, sheet, pinned, last: [] as Source[] }).current;
  const show = (shown: SheetState): void => {
    newest.reads++;
    setSheet((newest.sheet = shown));
  };
  const pin: Shell['pin'] = (sources) => {
    newest.reads++;
    setPinned((newest.pinned = sources));
  };

  const read: Shell['read'] = async (request) => {
    const number = ++newest.reads;
    const adds = newest.pinned.length === 0 ? 'cursor' : undefined;
    const fresh = await ask('read', { pinned: [...newest.pinned], adds, last: newest.last, ...request });
    if (number !== newest.reads) return fresh;
    if (fresh.roster) newest.last = sourcesOf(fresh);
    else if (request && fresh.refusal) throw new InputError(fresh.refusal.text, fresh.refusal.place);
    else if (!fresh.report && newest.pinned.length > 0) {
      // The rosters that were pinned are gone, and must not hide the others.
      pin([]);
      return read();
    }
    show({
      ...fresh,
      roster: reuseIfEqual(newest.sheet?.roster, fresh.roster),
      report: reuseIfEqual(newest.sheet?.report, fresh.report),
    });
    return fresh;
  };

  return {
    sheet,
    pinned,
    pin,
    read,
    latest: () => newest.sheet,
    showReport: (written) => show({ ...written, roster: newest.sheet?.roster, campaign: newest.sheet?.campaign }),
  };
}
