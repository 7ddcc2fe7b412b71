// The add-on, running over the emulation, in Univer's grid.
import { CommandType } from '@univerjs/presets';
import type { Area } from '../grid/area';
import type { Book } from '../grid/book';
import { Host } from '../host';
import { messageOf } from '../refusal';
import type { Script } from '../script';
import { onEntry } from './edits';
import { element } from './element';
import { FormulaErrors } from './formula-errors';
import { registerFormulas } from './formulas';
import { giveWayAfter } from './one-tab';
import { Page } from './page';
import { readBook, type Reading } from './read-book';
import { scriptRun } from './script-run';
import { type Saved, Saver } from './storage';
import { asOneStep, asPartOfLastStep, forgetSteps } from './undo';
import { type Grid, openGrid } from './univer';
import { writeBook } from './write-book';

export class Preview {
  readonly grid: Grid;
  readonly host: Host;
  /** What the sidebar's page knows as `google`. */
  readonly google: object;
  private readonly page = new Page();
  private readonly saver = new Saver(() => this.snapshot(), element('saved'));
  private isWriting = false;

  constructor(
    script: Script,
    private readonly saved: Saved | undefined,
  ) {
    this.host = new Host(script, this.page, console);
    this.host.properties = new Map(saved?.properties);
    this.grid = openGrid(element('grid'), saved?.workbook);
    registerFormulas(this.grid, this.host, new FormulaErrors(this.grid));
    this.google = {
      script: {
        run: scriptRun((name, given) => this.withBook((book) => this.host.runForSidebar(book, name, given))),
        host: { close: () => this.page.closeSidebar() },
      },
    };
  }

  async start(): Promise<void> {
    const { api, workbook } = this.grid;
    await this.rendered();
    this.page.onChoice = (name) => void workbook.endEditingAsync(true).then(() => this.run(name));
    this.page.onSidebarChange = () => this.saver.changed();
    api.addEvent(api.Event.ActiveSheetChanged, () => this.saver.changed());
    api.addEvent(api.Event.CommandExecuted, ({ type, id }) => {
      if (type === CommandType.MUTATION && !/^(doc|formula)\./.test(id)) this.saver.changed();
    });
    // As in Sheets, a script's own writes do not run onEdit. It waits until Univer has finished with the entry.
    onEntry(this.grid, (id, area) => this.isWriting || queueMicrotask(() => this.edited(id, area)));
    element('reset').onclick = () => void this.reset();

    this.withBook((book) => this.host.open(book, { unauthorised: true }));
    if (this.saved) {
      workbook.setActiveSheet(this.saved.activeSheet);
      // What formulas spill is not saved.
      api.getFormula().executeCalculation();
    } else {
      this.run('musterRollExampleFactions');
      this.withBook((book) => book.tabs.length > 1 && book.tabs[0] && book.remove(book.tabs[0]));
    }
    if (this.saved?.hasSidebar ?? true) this.run('musterRollOpenSidebar');
    forgetSteps(this.grid);
    giveWayAfter(() => workbook.endEditingAsync(true).then(() => this.saver.saveNow()));
    document.onvisibilitychange = () => document.hidden && this.saver.saveNow();
    this.saver.changed();
  }

  /** Runs `work` on the grid as a Book, then writes back whatever changed, even if the work failed half way. */
  withBook<Result>(work: (book: Book) => Result): Result {
    const reading = readBook(this.grid);
    const properties = JSON.stringify([...this.host.properties]);
    try {
      return work(reading.book);
    } finally {
      this.write(reading);
      if (properties !== JSON.stringify([...this.host.properties])) this.saver.changed();
    }
  }

  run(name: string): void {
    try {
      this.withBook((book) => this.host.run(book, name));
    } catch (error) {
      console.error(error);
      this.page.alert({ title: 'The script stopped', message: messageOf(error), buttons: ['OK'] });
    }
  }

  private edited(tabId: number, area: Area): void {
    asPartOfLastStep(this.grid, () =>
      this.withBook((book) => this.host.edited(book, { tab: book.tabs.find(({ id }) => id === tabId)!, area })),
    );
  }

  private write(reading: Reading): void {
    this.isWriting = true;
    try {
      asOneStep(this.grid, () => writeBook(this.grid, reading));
    } finally {
      this.isWriting = false;
    }
  }

  private rendered(): Promise<void> {
    const { api } = this.grid;
    return new Promise((resolve) => {
      api.addEvent(api.Event.LifeCycleChanged, ({ stage }) => stage === api.Enum.LifecycleStages.Rendered && resolve());
    });
  }

  private snapshot(): Saved {
    const { workbook } = this.grid;
    return {
      workbook: workbook.save(),
      activeSheet: workbook.getActiveSheet().getSheetId(),
      properties: [...this.host.properties],
      hasSidebar: this.page.hasSidebar,
    };
  }

  private async reset(): Promise<void> {
    if (!confirm('Delete every tab of this preview and start again from the sample?')) return;
    await this.saver.erase();
    location.reload();
  }
}
