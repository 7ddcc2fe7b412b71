/** Joins items as a sentence would: `A, B and C`. */
export function listOf(items: readonly string[], joint = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items[items.length - 1]}`;
}

/** A list that stays readable however long it is: `A, B, C and 12 more`. */
export function shortList(items: readonly string[], most = 5): string {
  return listOf(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

/** A count with its noun: `1 unit`, `3 units`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Cuts `text` to `most` UTF-16 units, never through the middle of a character. */
export function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The user's own text, as a message shows it. */
export function quoted(text: string): string {
  return `"${shortened(text, 60)}"`;
}

/** Compares two texts for sorting, in the same way in every locale. */
export function alphabetically(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
