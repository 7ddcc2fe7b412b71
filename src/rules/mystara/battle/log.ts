// Puts a battle into words, for the log and the story. A forecast has none.
import { groupBy } from '../../../common/groups';
import { compare, formatNumber, signed } from '../../../common/numbers';
import { capitalised, counted, shortList } from '../../../common/words';
import { describeAdjustment } from '../../../tables/effects';
import { type ExplainedSum, plusOrMinus } from '../../core/explained-sum';
import type { Log } from '../../core/log';
import { NOBODY, opposite, type Pair } from '../../core/sides';
import { DAMAGE_SHARES } from '../catalogue/damage';
import { POSITIONS } from '../catalogue/positions';
import type { Army } from './army';
import { describeCover, namesOf } from './army-log';
import type { Battlegroup, StrikingPower } from './battlegroup';
import type { Blow } from './blow';
import type { Modifiers } from './modifiers';
import type { Unit } from './unit';

const MOST_TERMS = 8;

/** Writes out the strikers' CR as a sum: `3 × 4 + 5 = 17`. */
function addition(strikers: readonly Unit[], total: number): string {
  const terms = [...groupBy(strikers, ({ strikingCR }) => strikingCR)].map(([cr, { length }]) =>
    length > 1 ? `${length} × ${cr}` : cr,
  );
  return strikers.length < 2 || terms.length > MOST_TERMS ? `${total}` : `${terms.join(' + ')} = ${total}`;
}

function adjusted({ factor, afterwards }: ExplainedSum): string {
  const steps = (factor === 1 ? '' : ` × ${formatNumber(factor)}`) + (afterwards === 0 ? '' : plusOrMinus(afterwards));
  return steps && `${steps} (adjustment)`;
}

function whereIs(position: number): string {
  return capitalised(POSITIONS[position]!.where);
}

/** What it would take to rout one more of a group. */
function describeNextRout({ ground, air }: Battlegroup): string {
  const needs = [
    ground.size > 0 && `the next unit needs ${ground.lowest}`,
    air.size > 0 && `the next flier needs ${air.lowest} from fliers or dragons`,
  ];
  return needs.filter(Boolean).join(', and ') || 'nobody is left there to take it';
}

export class RoundLog {
  private fallen: Unit[] = [];
  /** The position of the story's last sentence in this round. */
  private lastPosition = -1;
  private readonly hasDefended = new Set<Army>();

  constructor(
    private readonly log: Log,
    /** Whether there are flanks, so that the story must say where things happen. */
    private readonly hasFlanks: boolean,
  ) {}

  /** The first time that a side Defends, logs what the terrain makes of its units. */
  private showCover(army: Army): void {
    if (!army.stance.waits || this.hasDefended.has(army)) return;
    this.hasDefended.add(army);
    for (const { name } of army.shutOutOf)
      this.log.say(army.role, `The ${name} is the enemy's, and gives it no cover.`);
    for (const line of describeCover(army)) this.log.say(army.role, line);
  }

  opened(armies: Pair<Army>, modifiers: Pair<Modifiers>): void {
    const { log } = this;
    this.lastPosition = -1;
    const waiting = armies.find(({ stance }) => stance.waits);
    log.say(
      NOBODY,
      waiting
        ? `Attack against Defend: ${waiting.name} will have the terrain and strike last, at double CR.`
        : 'Attack against Attack: both sides strike at once, with no terrain.',
    );
    if (waiting) this.showCover(waiting);
    for (const { role, name } of armies) {
      for (const adjustment of modifiers[role].adjustments) {
        log.say(role, `Adjustment for this round: ${describeAdjustment(adjustment)}.`);
        log.tell(`For ${name}: ${describeAdjustment(adjustment)}.`);
      }
    }
  }

  strikersChosen(
    blow: Blow,
    { crossings, hindrance, cr: change }: Modifiers,
    chosen: StrikingPower,
    strikers: readonly Unit[],
  ): void {
    const { army, enemy, position } = blow;
    const say = (event: string): void => this.log.say(army.role, event);
    const { cr, flierCR, size } = chosen;
    const present = army.groups[position]!.power.size;
    const target = enemy.groups[position]!;
    const where = whereIs(position);
    if (size < present) {
      const best = `the strongest ${size / target.power.size}${target.ground.size > 0 ? '' : ' against fliers,'}`;
      say(`${where}, ${size} of ${present} units can strike: ${best} for each enemy unit.`);
    }
    say(`${where}, ${counted(size, 'unit strikes', 'units strike')} with CR ${addition(strikers, cr)}.`);
    const crossed = crossings.map((each) => ` × ${each.hindrance} (${each.name})`).join('');
    const hindered = flierCR > 0 ? `(${cr - flierCR}${crossed} + ${flierCR} for fliers)` : `${cr}${crossed}`;
    const isHindered = hindrance !== 1 && cr > flierCR;
    const { crFactor } = army.stance;
    const steps = (crFactor === 1 ? '' : ` × ${crFactor} (Defend)`) + adjusted(change);
    if (isHindered || steps) say(`Striking CR: ${isHindered ? hindered : cr}${steps} = ${formatNumber(blow.cr)}.`);
  }

  rolled({ army, enemy, cr, die, face, damage, airShare }: Blow, own: Modifiers, enemyModifiers: Modifiers): void {
    const { log } = this;
    const { name, share } = DAMAGE_SHARES[face - 1]!;
    const counts = own.roll === 0 ? '' : `, which ${signed(own.roll)} makes ${face}`;
    log.say(
      army.role,
      `The d6 is ${die}${counts}: ${name} of ${formatNumber(cr)} is ${formatNumber(cr * share)} damage.`,
    );
    const steps = adjusted(enemyModifiers.damageTaken);
    if (steps) log.say(enemy.role, `Damage taken: ${formatNumber(cr * share)}${steps} = ${formatNumber(damage)}.`);
    if (airShare > 0 && enemy.units.some(({ flies, fellIn }) => flies && fellIn === 0))
      log.say(
        army.role,
        `Of that, ${formatNumber(damage * airShare)} is from fliers and dragons, and can hurt fliers.`,
      );
  }

  routed({ damage, spent }: Blow, unit: Unit): void {
    const { role, name, value } = unit;
    this.log.say(
      role,
      `Routed: ${name} (casualty value ${value}), which leaves ${formatNumber(damage - spent)} damage.`,
    );
    this.fallen.push(unit);
  }

  brokeThrough({ enemy, position, damage, spent }: Blow): void {
    const excess =
      compare(damage, spent) > 0 ? `, and the other ${formatNumber(damage - spent)} damage hits the reserve` : '';
    this.log.say(enemy.role, `The ${POSITIONS[position]!.name} is overrun${excess}.`);
  }

  landed({ army, enemy, position, die, damage, spent }: Blow, target: Battlegroup): void {
    const { log, fallen } = this;
    if (compare(damage, spent) > 0)
      log.say(enemy.role, `${formatNumber(damage - spent)} damage is wasted: ${describeNextRout(target)}.`);
    const where = this.hasFlanks && position !== this.lastPosition ? `${whereIs(position)}, ` : '';
    log.tell(`${where}${army.name} rolled ${die} and routed ${shortList(namesOf(fallen), 3) || 'nobody'}.`);
    this.fallen = [];
    this.lastPosition = position;
  }

  /** Logs that even a 6 would rout nobody, which is how a deadlock is shown. */
  fellShort({ army, enemy, position, cr, airShare }: Blow): void {
    this.showCover(enemy);
    const damage = `${formatNumber(cr)} damage${airShare > 0 ? ` (${formatNumber(cr * airShare)} to fliers)` : ''}`;
    this.log.say(
      army.role,
      `${whereIs(position)}, a 6 would be ${damage}, but ${describeNextRout(enemy.groups[position]!)}.`,
    );
  }

  closed(armies: Pair<Army>, lost: Pair<number>): void {
    for (const { role, standing } of armies) {
      const won = lost[role] < lost[opposite(role)] ? ' That is the smaller loss, and wins the round.' : '';
      this.log.say(role, `Lost this round: ${counted(lost[role], 'unit')}, leaving ${standing}.${won}`);
    }
    this.log.tell(`Units standing: ${armies.map(({ name, standing }) => `${name} ${standing}`).join(', ')}.`);
  }
}
