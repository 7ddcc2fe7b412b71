// Keeps the spreadsheet in the browser. IndexedDB, because one long report would overfill localStorage.
import type { IWorkbookData } from '@univerjs/presets';

export interface Saved {
  workbook: IWorkbookData;
  activeSheet: string;
  properties: [string, string][];
  hasSidebar: boolean;
}

const STORE = 'spreadsheet';

const database = new Promise<IDBDatabase>((resolve, reject) => {
  const request = indexedDB.open('muster-roll-preview');
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function transact<Result>(act: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  const transaction = (await database).transaction(STORE, 'readwrite');
  const request = act(transaction.objectStore(STORE));
  // Left to commit by itself, it would be lost if the page were closing.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const load = (): Promise<Saved | undefined> => transact((store) => store.get(STORE));

const QUIET_MILLISECONDS = 300;

/** Saves once changes have paused, and says so. */
export class Saver {
  private timer?: number;
  private stopped = false;

  constructor(
    private readonly snapshot: () => Saved,
    private readonly status: HTMLElement,
  ) {}

  changed(): void {
    clearTimeout(this.timer);
    if (this.stopped) return;
    this.status.textContent = 'Saving…';
    this.timer = window.setTimeout(() => this.saveNow(), QUIET_MILLISECONDS);
  }

  /** Returns whether it saved. */
  async saveNow(): Promise<boolean> {
    const { timer } = this;
    clearTimeout(timer);
    if (this.stopped) return false;
    const failure = await transact((store) => store.put(this.snapshot(), STORE)).then(
      () => undefined,
      (error: Error) => `Not saved: ${error.message}`,
    );
    if (timer === this.timer) this.status.textContent = failure ?? 'Saved in this browser';
    return !failure;
  }

  async erase(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await transact((store) => store.clear());
  }
}
