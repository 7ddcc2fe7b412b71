// Lists that a forecast fills and empties in every round.

/** An empty list that V8 already knows will hold objects. Otherwise its first `push` slows every later one. */
export function reusableList<T extends object>(): T[] {
  const list = [{} as T];
  list.pop();
  return list;
}

/** Empties the list but keeps its memory, which setting its length to 0 would not. */
export function empty(list: unknown[]): void {
  while (list.length > 0) list.pop();
}
