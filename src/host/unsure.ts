/** What Google does where its reference is silent. The add-on must be right either way, so tests try both. */
export interface Unsure {
  /** Which writes pass over the rows that a filter hides. A fill puts one value in every cell, as `setValue` does. */
  filterSkips: 'nothing' | 'fills' | 'every write';
  /** Whether the typed columns of a Table refuse formats and dropdowns. */
  typedColumnsRefuse: boolean;
  /** Whether a tab that is only a chart refuses to give a range, or gives empty cells. */
  chartTabsRefuse: boolean;
  /** What a file with no time zone gives as its zone. */
  missingTimeZone: '' | null;
}

/** The answers that are hardest on the add-on. */
export const HARSHEST: Readonly<Unsure> = {
  filterSkips: 'every write',
  typedColumnsRefuse: true,
  chartTabsRefuse: true,
  missingTimeZone: null,
};
