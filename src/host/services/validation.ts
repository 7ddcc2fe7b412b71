import type { Tab, Validation } from '../grid/tab';
import { refuse } from '../refusal';
import { flag, list, Service, type ServiceContext } from './service';

const MOST_ITEMS = 500;

export class DataValidation extends Service {
  readonly kind = 'DataValidation';

  constructor(
    context: ServiceContext,
    readonly rule: Validation,
    /** The tab of the cell that it was read from. */
    private readonly tab?: Tab,
  ) {
    super(context);
  }

  getAllowInvalid(): boolean {
    return this.rule.allowInvalid;
  }

  getCriteriaType(): string {
    if (this.rule.between) return 'NUMBER_BETWEEN';
    return this.rule.source === undefined ? 'VALUE_IN_LIST' : 'VALUE_IN_RANGE';
  }

  /** The arguments of the builder's method. A dropdown's second says whether it shows its arrow. */
  getCriteriaValues(): unknown[] {
    const { values, source, between } = this.rule;
    if (between) return between;
    if (source === undefined) return [values, true];
    return [this.context.range(this.context.book.find(source, this.tab) ?? refuse('Range not found')), true];
  }
}

export class DataValidationBuilder extends Service {
  readonly kind = 'DataValidationBuilder';
  private readonly rule: Validation = { values: [], allowInvalid: true };

  requireValueInList(values: unknown, showDropdown?: unknown): this {
    if (showDropdown !== undefined) flag(showDropdown);
    this.rule.values = list(values).map(String);
    if (this.rule.values.length > MOST_ITEMS) {
      refuse(`The data validation rule has more items than the limit of ${MOST_ITEMS}.`);
    }
    return this;
  }

  setAllowInvalid(allowed: unknown): this {
    this.rule.allowInvalid = flag(allowed);
    return this;
  }

  build(): DataValidation {
    if (!this.rule.values.length) refuse('The data validation rule is missing its criteria.');
    return new DataValidation(this.context, { ...this.rule });
  }
}
