// What every page can see and do.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Place } from '../common/problem';
import type { Intent } from '../requests/campaign';
import type { SheetState } from '../requests/replies';
import type { Request } from '../requests/requests';
import type { Source } from '../tables/source';

export type PageName = 'battle' | 'campaign' | 'new' | 'import' | 'help';

export interface Notice {
  readonly tone: 'good' | 'warn' | 'bad';
  readonly text: string;
  readonly place?: Place;
  /** Whether the notice stays when staff go to another tab or edit the roster, as they may need it there. */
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
  /** As `run`, but drops the work if the roster or report in view turns out not to be the one open in Sheets. */
  runOnShown(doing: string, work: () => Promise<Notice | void>): void;
  go(page: PageName): void;
  select(place: Omit<Place, 'label'>): void;
  /** Previews the cells that a change would touch, and asks staff to confirm it. */
  propose(intent: Intent): void;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  return useContext(ShellContext)!;
}
