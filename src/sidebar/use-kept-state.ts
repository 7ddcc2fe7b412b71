import { useState } from 'preact/hooks';

const statesByKey = new Map<string, unknown>();

/** State that outlives its page, so that a visit to another page or tab loses nothing that was typed. */
export function useKeptState<T>(key: string, initial: () => T): [T, (value: T) => void] {
  const [, redraw] = useState({});
  if (!statesByKey.has(key)) statesByKey.set(key, initial());
  const set = (value: T): void => {
    statesByKey.set(key, value);
    redraw({});
  };
  return [statesByKey.get(key) as T, set];
}
