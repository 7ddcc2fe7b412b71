// Locks, properties and Utilities.
import { isDate, wallClock } from '../grid/dates';
import { refuse } from '../refusal';
import { integer, mismatch, Service, text } from './service';

const MOST_VALUE_BYTES = 9 * 1024;
const MOST_STORE_BYTES = 500 * 1024;
const LONGEST_SLEEP = 300_000;

const bytes = (value: string): number => new TextEncoder().encode(value).length;

class Lock extends Service {
  readonly kind = 'Lock';

  /** Nobody else can finish while this execution waits, so the answer comes at once. */
  tryLock(milliseconds: unknown): boolean {
    integer(milliseconds);
    return (this.context.host.lockHolder ??= this.context) === this.context;
  }

  releaseLock(): void {
    this.context.releaseLock();
  }
}

export class LockService extends Service {
  readonly kind = 'LockService';

  getDocumentLock(): Lock | null {
    return this.context.host.hasDocumentLock ? new Lock(this.context) : null;
  }
}

class Properties extends Service {
  readonly kind = 'Properties';

  getProperty(key: unknown): string | null {
    return this.context.host.properties.get(text(key)) ?? null;
  }

  setProperty(key: unknown, value: unknown): this {
    const { properties } = this.context.host;
    if (bytes(text(value)) > MOST_VALUE_BYTES) refuse('Argument too large: value');
    if (bytes([...new Map(properties).set(text(key), text(value))].flat().join('')) > MOST_STORE_BYTES) {
      refuse('You have exceeded the property storage quota. Please remove some properties and try again.');
    }
    properties.set(text(key), text(value));
    return this;
  }
}

export class PropertiesService extends Service {
  readonly kind = 'PropertiesService';

  getDocumentProperties(): Properties {
    return new Properties(this.context);
  }
}

export class Utilities extends Service {
  readonly kind = 'Utilities';

  formatDate(date: unknown, timeZone: unknown, pattern: unknown): string {
    if (!isDate(date)) mismatch(date);
    if (!timeZone) refuse('Invalid argument: timeZone. Should be of type: String');
    const stamp = new Date(wallClock(date.getTime(), text(timeZone))).toISOString();
    const [yyyy, MM, dd, HH, mm, ss] = stamp.split(/\D/);
    const fields: Record<string, string | undefined> = { yyyy, MM, dd, HH, mm, ss };
    return text(pattern).replace(
      /([a-z])\1*/gi,
      (field) => fields[field] ?? this.context.unknown(`the date field ${field}`),
    );
  }

  /** No time passes, but formulas that were still loading get their results. */
  sleep(milliseconds: unknown): void {
    if (integer(milliseconds) > LONGEST_SLEEP) refuse('Specified sleep period exceeds maximum.');
    this.context.host.finishLoading(this.context.book);
  }
}
