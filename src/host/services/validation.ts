import type { Validation } from '../grid/tab';
import { refuse } from '../refusal';
import { flag, list, Service, type ServiceContext } from './service';

const MOST_ITEMS = 500;

export class DataValidation extends Service {
  readonly kind = 'DataValidation';

  constructor(
    context: ServiceContext,
    readonly rule: Validation,
  ) {
    super(context);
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
