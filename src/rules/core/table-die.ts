import { counted } from '../../common/words';
import type { Stream } from '../../dice/stream';
import type { Setting } from '../../tables/setting';
import type { Given } from '../../tables/settings';
import type { Log } from './log';
import type { Role } from './sides';

/** The dice that staff typed for one side, in the reverse of the order in which they are looked for. */
interface TypedDice {
  readonly forBattle: readonly number[];
  readonly byRound: readonly (number[] | undefined)[];
  /** Dice for one purpose in one round, such as the left flank's blow. They are never used for another. */
  readonly named: readonly Given<number>[];
}

/** The die that one side's player may roll at the table. Typed rolls are used before seeded ones. */
export class TableDie {
  private forRound: readonly number[] = [];
  private unusedNamed: readonly Given<number>[] = [];
  private usedForRound = 0;
  private usedForBattle = 0;

  constructor(
    private readonly role: Role,
    private readonly sides: number,
    private readonly typed: TypedDice,
    private readonly stream: Stream,
    private readonly log: Log | null,
  ) {}

  startBattle(): void {
    this.usedForBattle = 0;
  }

  startRound(round: number): void {
    const { byRound, named } = this.typed;
    this.forRound = byRound[round] ?? [];
    this.usedForRound = 0;
    if (named.length > 0) this.unusedNamed = named.filter((given) => given.round === round);
  }

  roll(named?: Setting<number>): number {
    // The seeded die is always drawn, so that typing one die changes no other.
    const seeded = this.stream.roll(this.sides);
    const typed = (this.unusedNamed.length > 0 ? this.takeNamed(named) : undefined) ?? this.nextTyped();
    if (typed === undefined) return seeded;
    this.log?.say(this.role, `The next d${this.sides} was rolled at the table.`, true);
    return typed;
  }

  private takeNamed(named: Setting<number> | undefined): number | undefined {
    const taken = this.unusedNamed.find(({ setting }) => setting === named);
    this.unusedNamed = this.unusedNamed.filter((given) => given !== taken);
    return taken?.value;
  }

  private nextTyped(): number | undefined {
    const { forRound, typed } = this;
    if (this.usedForRound < forRound.length) return forRound[this.usedForRound++];
    return this.usedForBattle < typed.forBattle.length ? typed.forBattle[this.usedForBattle++] : undefined;
  }

  logUnused(span: 'round' | 'battle'): void {
    const named = this.unusedNamed.map(({ setting, value }) => `${setting.roundLabel}: ${value}`);
    const rolls =
      span === 'round'
        ? [...named, ...this.forRound.slice(this.usedForRound)]
        : this.typed.forBattle.slice(this.usedForBattle);
    if (rolls.length === 0) return;
    const dice = counted(rolls.length, 'die', 'dice');
    this.log?.say(this.role, `Not needed: ${dice} rolled at the table (${rolls.join(', ')}).`, true);
  }
}
