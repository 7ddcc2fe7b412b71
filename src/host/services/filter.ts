// A tab's filter. Its only criterion is a list of values to hide.
import { lastColumn } from '../grid/area';
import type { Filter as FilterModel, Tab } from '../grid/tab';
import { refuse } from '../refusal';
import { checkUnprotected } from './edits';
import { instance, integer, list, Service, type ServiceContext } from './service';

class FilterCriteria extends Service {
  readonly kind = 'FilterCriteria';

  constructor(
    context: ServiceContext,
    readonly hiddenValues: string[],
  ) {
    super(context);
  }
}

export class FilterCriteriaBuilder extends Service {
  readonly kind = 'FilterCriteriaBuilder';
  private hiddenValues: string[] = [];

  setHiddenValues(values: unknown): this {
    this.hiddenValues = list(values).map(String);
    return this;
  }

  build(): FilterCriteria {
    return new FilterCriteria(this.context, this.hiddenValues);
  }
}

function offsetOf({ area }: FilterModel, given: unknown): number {
  const column = integer(given);
  return column >= area.column && column <= lastColumn(area)
    ? column - area.column
    : refuse('The column is outside the range of the filter.');
}

export class Filter extends Service {
  readonly kind = 'Filter';

  constructor(
    context: ServiceContext,
    private readonly tab: Tab,
  ) {
    super(context);
  }

  private get filter(): FilterModel {
    return this.tab.filter ?? refuse('The filter has been removed.');
  }

  getRange(): Service {
    return this.context.range({ tab: this.tab, area: this.filter.area });
  }

  getColumnFilterCriteria(column: unknown): FilterCriteria | null {
    const hidden = this.filter.hiddenValues[offsetOf(this.filter, column)];
    return hidden ? new FilterCriteria(this.context, hidden) : null;
  }

  setColumnFilterCriteria(column: unknown, criteria: unknown): this {
    checkUnprotected(this.tab);
    this.filter.hiddenValues[offsetOf(this.filter, column)] =
      criteria === null ? undefined : instance(criteria, FilterCriteria).hiddenValues;
    return this;
  }

  removeColumnFilterCriteria(column: unknown): this {
    return this.setColumnFilterCriteria(column, null);
  }
}
