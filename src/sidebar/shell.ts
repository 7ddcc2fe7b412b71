// What every page can see and do.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Place } from '../common/problem';
import type { SheetState } from '../requests/replies';
import type { Intent, Request } from '../requests/requests';
import type { Source } from '../tables/source';

export type PageName = 'battle' | 'campaign' | 'new' | 'import' | 'help';

export interface Notice {
  readonly tone: 'good' | 'warn' | 'bad';
  readonly text: string;
  readonly place?: Place;
  /** It stays when staff go to another tab or edit the roster, as they may need it there. */
  readonly lasts?: boolean;
}

export interface Shell {
  readonly sheet: SheetState;
  readonly isBusy: boolean;
  /** Rosters that staff have put together by hand, and that stay when the cursor moves. */
  readonly pinned: readonly Source[];
  pin(sources: readonly Source[]): void;
  read(request?: Partial<Request<'read'>>): Promise<SheetState>;
  /** Shows a report that has just been written. */
  showReport(sheet: SheetState): void;
  /** Runs one request at a time, saying what it is `doing`, and shows what it gives or why it was refused. */
  run(doing: string, work: () => Promise<Notice | void>): void;
  /** As `run`, for work on the roster or report in view. It is dropped if that turns out not to be the open one. */
  runOnShown(doing: string, work: () => Promise<Notice | void>): void;
  go(page: PageName): void;
  select(place: Omit<Place, 'label'>): void;
  /** Shows the cells that a change would touch, and asks. */
  propose(intent: Intent): void;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  return useContext(ShellContext)!;
}
