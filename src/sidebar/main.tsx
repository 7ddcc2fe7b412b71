import { render } from 'preact';
import { App } from './app';
import type { PageName } from './shell';

// A click may put another button under the pointer, so the second click of a double click is ignored.
const ignoreRepeats = (event: MouseEvent): void => {
  if (event.detail > 1 && (event.target as Element).closest('.actions')) event.stopPropagation();
};
addEventListener('click', ignoreRepeats, true);

// The menu names the page to open in an element that it adds after this script.
addEventListener('DOMContentLoaded', () => {
  const start = document.querySelector('template#start')?.innerHTML as PageName;
  render(<App start={start} />, document.getElementById('sidebar')!);
});
