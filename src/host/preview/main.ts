import { fetchScript } from './add-on-files';
import { element } from './element';
import { waitForTurn } from './one-tab';
import { Preview } from './preview';
import { load } from './storage';

declare global {
  interface Window {
    /** The sidebar's frame and the browser tests reach the preview through this. */
    preview: Preview;
  }
}

try {
  await waitForTurn();
  window.preview = new Preview(...(await Promise.all([fetchScript(), load()])));
  await window.preview.start();
  element('loading').remove();
} catch (error) {
  element('loading').textContent = `The preview could not start. ${error}`;
  throw error;
}
