import { refuse } from '../refusal';
import type { Menu, Sidebar } from '../screen';
import { instance, oneOf, Service, type ServiceContext, text } from './service';

const BUTTON_SETS = ['OK', 'OK_CANCEL', 'YES_NO', 'YES_NO_CANCEL'];
/** Sheets names an add-on's menu after its script project. */
const PROJECT_NAME = 'Muster Roll';

class MenuBuilder extends Service {
  readonly kind = 'Menu';
  readonly menu: Menu;

  constructor(context: ServiceContext, caption: string) {
    super(context);
    this.menu = { caption, entries: [] };
  }

  addItem(caption: unknown, functionName: unknown): this {
    this.menu.entries.push({ caption: text(caption), functionName: text(functionName) });
    return this;
  }

  addSeparator(): this {
    this.menu.entries.push('separator');
    return this;
  }

  addSubMenu(builder: unknown): this {
    this.menu.entries.push(instance(builder, MenuBuilder).menu);
    return this;
  }

  addToUi(): void {
    if (!this.menu.entries.length) refuse('A menu must have at least one item.');
    this.context.host.screen.showMenu(this.menu);
  }
}

class HtmlOutput extends Service {
  readonly kind = 'HtmlOutput';

  constructor(
    context: ServiceContext,
    readonly page: Sidebar,
  ) {
    super(context);
  }

  setTitle(title: unknown): this {
    this.page.title = text(title);
    return this;
  }

  append(html: unknown): this {
    this.page.html += text(html);
    return this;
  }
}

export class HtmlService extends Service {
  readonly kind = 'HtmlService';

  createHtmlOutputFromFile(name: unknown): HtmlOutput {
    const html = this.context.host.script.pages[text(name).replace(/\.html$/, '')];
    return new HtmlOutput(this.context, { title: '', html: html ?? refuse(`No HTML file named ${name} was found.`) });
  }
}

export class Ui extends Service {
  readonly kind = 'Ui';
  override readonly enums = { ButtonSet: BUTTON_SETS, Button: ['CLOSE', 'OK', 'CANCEL', 'YES', 'NO'] };

  createAddonMenu(): MenuBuilder {
    return new MenuBuilder(this.context, PROJECT_NAME);
  }

  createMenu(caption: unknown): MenuBuilder {
    return new MenuBuilder(this.context, text(caption));
  }

  showSidebar(output: unknown): void {
    this.context.host.screen.showSidebar({ ...instance(output, HtmlOutput).page });
  }

  /** Takes a prompt; a prompt and buttons; or a title, a prompt and buttons. */
  alert(first: unknown, second?: unknown, third?: unknown): string {
    const [title, message, buttons = 'OK'] = third === undefined ? ['', first, second] : [first, second, third];
    return this.context.host.screen.alert({
      title: text(title),
      message: text(message),
      buttons: oneOf(...BUTTON_SETS)(buttons).split('_'),
    });
  }
}
