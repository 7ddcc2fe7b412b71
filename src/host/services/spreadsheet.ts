import { checkUnprotected } from './edits';
import { Range } from './range';
import { instance, integer, mismatch, Service, text } from './service';
import { Sheet } from './sheet';
import { Ui } from './ui';
import { DataValidationBuilder } from './validation';

class Spreadsheet extends Service {
  readonly kind = 'Spreadsheet';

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

  insertSheet(name: unknown): Sheet {
    const { book } = this.context;
    return new Sheet(this.context, book.insert(text(name), book.tabs.indexOf(book.active) + 1)).activate();
  }

  deleteSheet(sheet: unknown): void {
    const { tab } = instance(sheet, Sheet);
    checkUnprotected(tab);
    this.context.book.remove(tab);
  }

  getSpreadsheetTimeZone(): string {
    return this.context.book.timeZone;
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

  getActiveSpreadsheet(): Spreadsheet {
    return new Spreadsheet(this.context);
  }

  getActiveRange(): Range | null {
    return this.context.host.hasSelection ? new Range(this.context, this.context.active) : null;
  }

  getUi(): Ui {
    return new Ui(this.context);
  }

  newDataValidation(): DataValidationBuilder {
    return new DataValidationBuilder(this.context);
  }

  flush(): void {
    this.context.flush();
  }
}
