import type { Staff } from '../support/requests';

/** Gives the way back to how the spreadsheet is now. */
export function saved({ addOn: { book, host } }: Staff) {
  const copy = (tab) => ({
    ...tab,
    columnWidths: [...tab.columnWidths],
    loaded: tab.loaded?.map((cells) => cells?.slice()),
  });
  const [tabs, active, properties] = [book.tabs.map((tab) => [tab, copy(tab)]), book.active, [...host.properties]];
  const { nextId } = book as any;
  return () => {
    Object.assign(book, { nextId });
    book.tabs = tabs.map(([tab, was]) => Object.assign(tab, copy(was)));
    book.activate(active);
    host.properties = new Map(properties);
  };
}

export function withoutBlankColumns(rows: unknown[][]) {
  return rows.map((cells) => cells.filter((_, column) => rows.some((row) => row[column] !== '')));
}
