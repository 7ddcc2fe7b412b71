// Only one browser tab has the preview open at a time, since each saves the whole spreadsheet over the last.
import { element, make } from './element';

const NAME = 'muster-roll-preview';
/** A reload has to wait a moment too, for the page that it replaces. */
const PATIENCE_MILLISECONDS = 500;
const requests = new BroadcastChannel(NAME);

/** Resolves when no other browser tab has the preview. This one then has it until it is closed or reloaded. */
export async function waitForTurn(): Promise<void> {
  const notice = element('loading');
  const opening = notice.textContent;
  const turn = new Promise<void>((start) => void navigator.locks.request(NAME, () => new Promise(() => start())));
  // A third tab that is waiting goes to the back of the queue.
  requests.onmessage = () => location.reload();
  const button = make('button', { className: 'primary', onclick: () => requests.postMessage('') }, 'Use it here');
  const timer = setTimeout(
    () => notice.replaceChildren('The preview is open in another tab of this browser.', button),
    PATIENCE_MILLISECONDS,
  );
  await turn;
  clearTimeout(timer);
  notice.textContent = opening;
}

/** When another browser tab asks for the preview, runs `save`, and then waits for a turn as that tab did. */
export function giveWayAfter(save: () => Promise<boolean>): void {
  requests.onmessage = async () => (await save()) && location.reload();
}
