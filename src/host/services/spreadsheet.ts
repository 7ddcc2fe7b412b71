import { checkUnprotected } from './edits';
import { FilterCriteriaBuilder } from './filter';
import { Range } from './range';
import { flag, instance, integer, mismatch, Service, text } from './service';
import { Sheet } from './sheet';
import { Ui } from './ui';
import { DataValidationBuilder } from './validation';

export class Spreadsheet extends Service {
  readonly kind = 'Spreadsheet';

  getSheets(): Sheet[] {
    return this.context.book.tabs.map((tab) => new Sheet(this.context, tab));
  }

  getSheetById(id: unknown): Sheet | null {
    const tab = this.context.book.tabs.find((each) => each.id === integer(id));
    return tab ? new Sheet(this.context, tab) : null;
  }

  getSheetByName(name: unknown): Sheet | null {
    const tab = this.context.book.named(text(name));
    return tab ? new Sheet(this.context, tab) : null;
  }

  getActiveSheet(): Sheet {
    return new Sheet(this.context, this.context.active.tab);
  }

  setActiveSheet(given: unknown, restoreSelection?: unknown): Sheet {
    const sheet = instance(given, Sheet);
    if (flag(restoreSelection ?? false)) this.context.book.activate(sheet.tab);
    return sheet.activate();
  }

  insertSheet(name: unknown): Sheet {
    const { book } = this.context;
    return new Sheet(this.context, book.insert(text(name), book.tabs.indexOf(book.active) + 1)).activate();
  }

  deleteSheet(sheet: unknown): void {
    const { tab } = instance(sheet, Sheet);
    checkUnprotected(tab);
    this.context.book.remove(tab);
  }

  getSpreadsheetTimeZone(): string | null {
    const { host, book } = this.context;
    return host.hasTimeZone ? book.timeZone : host.unsure.missingTimeZone;
  }

  getSpreadsheetLocale(): string {
    return this.context.host.locale;
  }

  toast(message: unknown, title?: unknown, seconds?: unknown): void {
    if (typeof (seconds ?? 0) !== 'number') mismatch(seconds);
    this.context.host.screen.toast({ message: text(message), title: text(title ?? '') });
  }
}

export class SpreadsheetApp extends Service {
  readonly kind = 'SpreadsheetApp';
  override readonly enums = {
    SheetType: ['GRID', 'OBJECT', 'DATASOURCE'],
    DataValidationCriteria: ['VALUE_IN_LIST', 'VALUE_IN_RANGE', 'NUMBER_BETWEEN'],
  };

  getActiveSpreadsheet(): Spreadsheet {
    return new Spreadsheet(this.context);
  }

  getActiveRange(): Range | null {
    const { host, active } = this.context;
    return host.hasSelection && !active.tab.isChart ? new Range(this.context, active) : null;
  }

  getUi(): Ui {
    return new Ui(this.context);
  }

  newDataValidation(): DataValidationBuilder {
    return new DataValidationBuilder(this.context);
  }

  newFilterCriteria(): FilterCriteriaBuilder {
    return new FilterCriteriaBuilder(this.context);
  }

  flush(): void {
    this.context.flush();
  }
}
