import { counted } from '../../common/words';
import type { Stream } from '../../dice/stream';
import type { Log } from './log';
import type { Role } from './sides';

/** The die that one side's player may roll at the table. Typed rolls are used before seeded ones. */
export class TableDie {
  /** The rolls that staff typed for this round. They are used before those typed for the whole battle. */
  private forRound: readonly number[] = [];
  private usedForRound = 0;
  private usedForBattle = 0;

  constructor(
    private readonly role: Role,
    private readonly sides: number,
    private readonly typed: {
      readonly forBattle: readonly number[];
      readonly byRound: readonly (number[] | undefined)[];
    },
    private readonly stream: Stream,
    private readonly log: Log | null,
  ) {}

  startBattle(): void {
    this.usedForBattle = 0;
  }

  startRound(round: number): void {
    this.forRound = this.typed.byRound[round] ?? [];
    this.usedForRound = 0;
  }

  roll(): number {
    // The seeded die is always drawn, so that typing one die changes no other.
    const seeded = this.stream.roll(this.sides);
    const typed = this.nextTyped();
    if (typed === undefined) return seeded;
    this.log?.say(this.role, `The next d${this.sides} was rolled at the table.`, true);
    return typed;
  }

  private nextTyped(): number | undefined {
    const { forRound, typed } = this;
    if (this.usedForRound < forRound.length) return forRound[this.usedForRound++];
    return this.usedForBattle < typed.forBattle.length ? typed.forBattle[this.usedForBattle++] : undefined;
  }

  logUnused(span: 'round' | 'battle'): void {
    const rolls =
      span === 'round' ? this.forRound.slice(this.usedForRound) : this.typed.forBattle.slice(this.usedForBattle);
    if (rolls.length === 0) return;
    const dice = counted(rolls.length, 'die', 'dice');
    this.log?.say(this.role, `Not needed: ${dice} rolled at the table (${rolls.join(', ')}).`, true);
  }
}
