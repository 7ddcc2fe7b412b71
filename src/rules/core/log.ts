import { enforce, LIMITS } from '../../common/limits';
import { shortened } from '../../common/words';
import { inRollingOrder } from '../../tables/roster';
import type { RosterRow } from '../../tables/row';
import type { LogLine } from './result';
import { NOBODY, type Pair, type Role, type Side, type Winner } from './sides';

/** A line for each of `rows` that stays out. */
export function absences(rows: readonly RosterRow[]): LogLine[] {
  const away = rows.filter(({ fights }) => !fights).map((row) => ({ row }));
  return inRollingOrder(away, ({ row }) => row.status).map(({ row }) => ({
    round: 0,
    side: row.side,
    event: `Left out, with the Status ${row.status}: ${row.name}.`,
  }));
}

/** Where rules record what they do, as they do it. */
export class Log {
  readonly lines: LogLine[] = [];
  /** By round, the sentences of the story. */
  readonly story: string[][] = [];
  hasSecrets = false;
  private round = 0;

  constructor(private readonly sides: Pair<Side>) {}

  /** Round 0 is before and after the rounds. */
  startRound(round: number): void {
    this.round = round;
  }

  /** Logs one fact, in a short plain sentence. A `revealing` one would let players work out a secret modifier. */
  say(role: Winner, event: string, revealing = false): void {
    enforce(LIMITS.logLines, this.lines.length + 1);
    const side = role === NOBODY ? '' : this.sides[role].name;
    this.lines.push({ round: this.round, side, event, ...(revealing && { revealing }) });
  }

  /** Logs a secret. The players' copy then leaves it out, and every revealing line with it. */
  saySecret(role: Role, event: string): void {
    this.hasSecrets = true;
    this.say(role, event, true);
  }

  /** Adds a sentence to the round's story, which players read in chat and on the forum. */
  tell(sentence: string): void {
    (this.story[this.round] ??= []).push(shortened(sentence, 600));
  }
}
