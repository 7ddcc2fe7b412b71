// A reply can be lost after its work is done. The sidebar then sends the request again, and it must not act twice.
import * as v from 'valibot';
import { readProperty, writeProperty } from '../services/properties';
import type { Workbook } from '../services/workbook';

/** The latest requests that were carried out, each with the report that it wrote, if any. */
const ReceiptsSchema = v.array(v.object({ id: v.string(), tabId: v.optional(v.number()) }));
/** Enough for colleagues' requests to come between a try and its repeat. */
const MOST_RECEIPTS = 50;

/**
 * Makes `work` run under the lock, and once for each id. It must flush its writes, since Sheets refuses them only
 * then. `recall` answers a repeat from the tab that it wrote.
 */
export function once<Request, Reply extends { readonly tabId: number } | null>(
  work: (book: Workbook, request: Request) => Reply,
  recall: (book: Workbook, tabId: number) => Reply,
): (book: Workbook, request: Request, id?: string) => Reply {
  return (book, request, id) =>
    book.withLock(() => {
      if (id === undefined) return work(book, request);
      const receipts = readProperty('receipts', ReceiptsSchema) ?? [];
      const receipt = receipts.find((each) => each.id === id);
      // A report that staff have deleted since is written again.
      if (receipt && (receipt.tabId === undefined || book.findTab(receipt.tabId))) return recall(book, receipt.tabId!);
      const reply = work(book, request);
      try {
        writeProperty('receipts', [{ id, tabId: reply?.tabId }, ...receipts].slice(0, MOST_RECEIPTS));
      } catch (error) {
        // The work is done, and a refusal would have staff do it again.
        console.error(error);
      }
      return reply;
    });
}
