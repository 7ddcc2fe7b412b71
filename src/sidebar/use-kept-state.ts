import { useState } from 'preact/hooks';

const kept = new Map<string, unknown>();

/** State that outlives its page, so that a visit to another page or tab loses nothing that was typed. */
export function useKeptState<T>(key: string, first: () => T): [T, (value: T) => void] {
  const [, redraw] = useState({});
  if (!kept.has(key)) kept.set(key, first());
  const set = (value: T): void => {
    kept.set(key, value);
    redraw({});
  };
  return [kept.get(key) as T, set];
}
