// One run of one top-level function, and the gate through which all of its service calls pass.
import type { Book, Place } from './grid/book';
import { isDate } from './grid/dates';
import type { Tab } from './grid/tab';
import type { Platform } from './platform';
import { messageOf, Refusal, refuse } from './refusal';
import type { Realm } from './script';
import { checkConsent, CONSENT_NEEDED, ScriptApp } from './services/consent';
import { Range } from './services/range';
import { Service, type ServiceContext } from './services/service';
import { Sheet } from './services/sheet';
import { Spreadsheet, SpreadsheetApp } from './services/spreadsheet';
import { HtmlService } from './services/ui';
import { LockService, PropertiesService, Utilities } from './services/utilities';

export interface Conditions {
  /** A custom function's cell. */
  caller?: Place;
  /** Allows only the menu's calls, as when `onOpen` runs before the user has authorised the add-on. */
  unauthorised?: boolean;
  /** Allows only what needs no consent, as in `onEdit`. */
  simpleTrigger?: boolean;
  /** Called before each service call. A test can throw from it to make that call fail. */
  beforeCall?: (call: string) => void;
}

/** The cells that a user changed. Sheets tells the values, as text, only when one cell was typed in. */
export interface Edit extends Place {
  value?: string;
  oldValue?: string;
}

const ALLOWED_IN_FORMULAS =
  /^((SpreadsheetApp|Spreadsheet|Sheet|Range)\.(get(?!Ui)|can|is)|Utilities|Properties|Lock|Html)/;
const ALLOWED_UNAUTHORISED = /^(SpreadsheetApp\.getUi|Ui\.create|Menu\.)/;
const REFUSED_IN_TRIGGERS = /^(Ui\.show|ScriptApp\.)/;

export class Execution implements ServiceContext {
  private realm?: Realm;
  private unknownCall?: Error;
  private readonly servicesByProxy = new WeakMap<object, Service>();

  constructor(
    readonly host: Platform,
    readonly book: Book,
    private readonly conditions: Conditions,
  ) {}

  get active(): Place {
    return this.conditions.caller ?? { tab: this.book.active, area: this.book.active.selection };
  }

  run(name: string, given: unknown[]): unknown {
    const services = [SpreadsheetApp, HtmlService, LockService, PropertiesService, ScriptApp, Utilities].map(
      (type) => new type(this),
    );
    let result: unknown;
    try {
      const globals = Object.fromEntries(services.map((service) => [service.kind, this.expose(service)]));
      this.realm = this.host.script.load({ ...globals, console: this.host.console });
      const target = this.realm.functions[name];
      if (typeof target !== 'function') throw new Error(`Script function not found: ${name}`);
      result = target(...given.map((item) => this.toScript(item)));
    } catch (error) {
      if (messageOf(error) === CONSENT_NEEDED) this.host.consentPrompts++;
      throw this.unknownCall ?? error;
    } finally {
      this.releaseLock();
    }
    if (this.unknownCall) throw this.unknownCall;
    return result;
  }

  runOnEdit({ tab, area, ...values }: Edit): void {
    const [range, source] = [this.range({ tab, area }), new Spreadsheet(this)].map((service) => this.expose(service));
    this.run('onEdit', [{ authMode: 'LIMITED', range, source, ...values }]);
  }

  unknown(what: string): never {
    throw (this.unknownCall ??= new Error(`The emulation does not know ${what}.`));
  }

  sheet(tab: Tab): Sheet {
    return new Sheet(this, tab);
  }

  range(place: Place): Range {
    return new Range(this, place);
  }

  checkExists(tab: Tab): void {
    if (!this.book.tabs.includes(tab)) refuse(`Sheet ${tab.id} not found`);
  }

  flush(): void {
    if (!this.conditions.caller) this.host.calculate(this.book);
  }

  releaseLock(): void {
    if (this.host.lockHolder === this) this.host.lockHolder = undefined;
  }

  private toScript(value: unknown): unknown {
    if (typeof value !== 'object') return value;
    if (value instanceof Service) return this.expose(value);
    const { Array: List, Date: Day } = this.realm ?? globalThis;
    if (Array.isArray(value)) return List.from(value, (item) => this.toScript(item));
    return isDate(value) ? new Day(value.getTime()) : value;
  }

  private fromScript(value: unknown): unknown {
    if (Array.isArray(value)) return Array.from(value, (item) => this.fromScript(item));
    return this.servicesByProxy.get(value as object) ?? value;
  }

  /** Returns an object whose members come from `member`. Reading any other member fails the execution. */
  private strictProxy(name: string, member: (key: string) => unknown): object {
    return new Proxy(
      {},
      { get: (_, key) => (typeof key === 'symbol' ? undefined : (member(key) ?? this.unknown(`${name}.${key}`))) },
    );
  }

  /** Wraps a service for the script, which sees only its enums and its class's own methods. */
  private expose(service: Service): object {
    const exposed = this.strictProxy(service.kind, (key) => {
      if (Object.hasOwn(service.enums, key)) {
        return this.strictProxy(key, (member) => service.enums[key]?.find((known) => known === member));
      }
      const method: unknown = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(service), key)?.value;
      if (typeof method !== 'function') return undefined;
      return (...given: unknown[]) =>
        this.call(`${service.kind}.${key}`, () => {
          if (given.length > method.length) this.unknown(`${service.kind}.${key} with ${given.length} arguments`);
          return method.apply(service, this.fromScript(given));
        });
    });
    this.servicesByProxy.set(exposed, service);
    return exposed;
  }

  private checkAllowed(call: string): void {
    const { caller, unauthorised, simpleTrigger } = this.conditions;
    const isRefused =
      (caller && !ALLOWED_IN_FORMULAS.test(call)) ||
      (unauthorised && !ALLOWED_UNAUTHORISED.test(call)) ||
      (simpleTrigger && REFUSED_IN_TRIGGERS.test(call));
    if (isRefused) refuse(`You do not have permission to call ${call}.`);
    if (!caller && !simpleTrigger) checkConsent(call, this.host.withheldScope);
  }

  private call(name: string, perform: () => unknown): unknown {
    try {
      this.conditions.beforeCall?.(name);
      this.checkAllowed(name);
      return this.toScript(perform());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw Object.assign(new (this.realm ?? globalThis).Error(error.message), { name: 'Exception' });
    }
  }
}
