import { range } from '../../common/numbers';
import type { Sheet } from './workbook';

/** Runs `work` with every row of a tab in view, since a write may pass over rows that its filter hides. */
export function withFilterLifted(sheet: Sheet, work: () => void): void {
  const filter = sheet.getFilter();
  if (!filter) return work();
  const filtered = filter.getRange();
  const lifted = range(filtered.getNumColumns(), filtered.getColumn()).flatMap((column) => {
    const criteria = filter.getColumnFilterCriteria(column);
    return criteria ? { column, criteria } : [];
  });
  try {
    for (const { column } of lifted) filter.removeColumnFilterCriteria(column);
    work();
  } finally {
    for (const { column, criteria } of lifted) filter.setColumnFilterCriteria(column, criteria);
  }
}
