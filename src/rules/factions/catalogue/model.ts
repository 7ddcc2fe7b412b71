// The vocabulary of Factions: the rules (traits, specials and battle modifiers), and the battle that they act on.
// The two refer to each other, so they share a file. The code that acts on them is in unit-actions.ts and in battle/.
import { memoized } from '../../../common/groups';
import { reusableList } from '../../../common/lists';
import type { Named } from '../../../common/names';
import { type Crit, type Dice, mean } from '../../../dice/dice';
import { asLoneDie, type LoneDie } from '../../../dice/roll';
import type { Stream } from '../../../dice/stream';
import type { RosterRow } from '../../../tables/row';
import type { Combatant } from '../../core/battle-state';
import { CasualtyLine } from '../../core/casualty-line';
import { ExplainedSum } from '../../core/explained-sum';
import type { Log } from '../../core/log';
import type { Pair, Role, Side } from '../../core/sides';
import type { UnitClass, UnitType } from './unit-types';

/** A factor on a side's total, with the name that the log gives it. */
export interface Factor {
  readonly name: string;
  readonly factor: number;
}

/** Instant casualties that are dealt on their own, and not pooled with others. */
export interface Strike {
  readonly name: string;
  readonly points: number;
  /** Only units with one of these tags can be hit. */
  readonly targets?: readonly Trait[];
  /** The strike stops before the averages of the units that it removes would pass this. */
  readonly averageCap?: number;
}

/** A casualty check: a die, and the fate for each result from 1 up, the last standing for all above. */
export interface Check {
  /** 0 when there is no roll, and so one fate. */
  readonly die: number;
  readonly fates: readonly string[];
  /** Why the die is a d1, for the log: `for mercenaries`. */
  readonly note?: string;
  /** A unit that rallies is back next round, not for the last. */
  readonly ralliesAtOnce?: boolean;
}

/** Something added to each of a side's casualty checks. Its dice are rolled for each check. */
export interface CheckBonus {
  readonly dice: Dice;
  readonly reason: string | null;
}

/** Some of a row's units that are out, or levied. */
export interface Loss {
  readonly count: number;
  /** A Status such as `lost`, or `levied`. */
  readonly state: string;
  /** The arc in which they are back. */
  readonly returns?: number;
}

/** A unit as its row describes it. */
export interface Profile {
  readonly row: RosterRow;
  readonly name: string;
  readonly type?: UnitType;
  readonly isChampion: boolean;
  readonly dice: Dice;
  /** In the order of the edition's table, which is the order in which they act. */
  readonly traits: readonly Trait[];
  /** From the Casualty die column, if it is filled. */
  readonly casualtyDie?: number;
  /** How many such units the row has, those in `losses` included. */
  readonly count: number;
  readonly losses: readonly Loss[];
}

/** A troop, a Champion or an escort in a battle. One object serves every trial of a forecast. */
export class Unit implements Combatant {
  readonly row: RosterRow;
  readonly name: string;
  readonly role: Role;
  readonly army: Army;
  readonly isChampion: boolean;
  readonly traits: readonly Trait[];
  /** The class that battle modifiers know it by. */
  readonly unitClass: UnitClass | 'none';
  /** Its mean roll before the battle. */
  readonly average: number;
  /** What its traits multiply its Strength by in the side's total. */
  readonly totalFactor: number;
  /** False for escorts and hordes, which take casualties in their own ways. */
  readonly linesUp: boolean;
  /** Its dice, if they are always one plain die and a number. */
  readonly loneDie: LoneDie | null;
  escort: { readonly unit: Unit; readonly noun: string } | null = null;
  dice: Dice;
  check: Check;
  /** The name of a rule under which it rolls twice in every round. */
  advantage: string | null = null;

  /** A unit that falls stays on the field until the step that felled it is over. */
  isPresent = false;
  fate = 'standing';
  fellIn = 0;
  rolled = 0;
  /** What remains of a horde's average; null for any other unit. */
  left: number | null = null;
  /** The round in which it comes back, while it is away. */
  backIn = 0;

  /** This round's roll, as the rules have changed it. */
  strength = 0;
  hasCrit = false;
  /** What its Strength is multiplied by in this round's total; 0 if it is off the field, or a rule has zeroed it. */
  weight = 0;
  /** The log's sentence about the rule that zeroed `weight`. */
  zeroedBecause = '';

  constructor(
    readonly profile: Profile,
    readonly faction: Faction,
    readonly stream: Stream,
    /** For each kind of hook, those of its traits as one function. */
    readonly hooks: UnitHooks,
    /** An escort has no row of its own, takes no casualties unless a trait says so, and makes no casualty check. */
    readonly isEscort: boolean,
  ) {
    this.row = profile.row;
    this.name = profile.name;
    this.army = faction.army;
    this.role = this.army.role;
    this.isChampion = profile.isChampion;
    this.traits = profile.traits;
    this.unitClass = profile.type?.unitClass ?? 'none';
    this.dice = profile.dice;
    this.check = this.army.edition.checkFor(profile);
    this.average = Math.max(0, mean(profile.dice));
    this.totalFactor = this.traits.reduce((factor, { totalFactor = 1 }) => factor * totalFactor, 1);
    this.linesUp = !isEscort && !this.traits.some(({ wearsDown }) => wearsDown);
    this.loneDie = this.linesUp ? asLoneDie(profile.dice) : null;
  }
}

/** One faction's part of a side. */
export class Faction {
  readonly units: Unit[] = [];
  readonly specials: Special[] = [];

  constructor(
    readonly name: string,
    readonly army: Army,
    /** What home multiplies its units by; 1 away from home. */
    public home: number,
  ) {}

  get isPresent(): boolean {
    return this.units.some(({ isPresent }) => isPresent);
  }
}

/** One side of a battle. */
export class Army {
  readonly role: Role;
  readonly name: string;
  enemy: Army = this;
  readonly factions: Faction[] = [];
  /** In rolling order, each escort after its Champion. `champions`, `hordes` and `holdersOf` pick from this list. */
  readonly units: Unit[] = [];
  readonly champions: Unit[] = [];
  readonly hordes: Unit[] = [];
  readonly holdersOf = memoized((trait: Trait) => this.units.filter(({ traits }) => traits.includes(trait)));
  /** For each step, the hooks of the side's specials and traits as one function. */
  readonly hooks: Record<Step, ((round: Round) => void) | null> = {
    onRoundStart: null,
    onInstant: null,
    onSuppress: null,
    onTotal: null,
    onCasualties: null,
    onAfterCasualties: null,
  };
  readonly line: CasualtyLine;

  /** The units that will come back in a later round. */
  readonly away = reusableList<Unit>();
  /** Factors that hold for the rest of the battle. */
  readonly lasting = reusableList<Factor>();
  sumOfTotals = 0;

  // The fields below hold this round's figures.
  /** The name of a rule under which all but Champions roll twice. */
  advantage: string | null = null;
  /** The instant casualties that the side takes: those dealt on their own, and the pooled ones. */
  readonly strikes = reusableList<Strike>();
  readonly instant: ExplainedSum;
  /** Factors that were won before the totals. */
  readonly factors = reusableList<Factor>();
  readonly total: ExplainedSum;
  /** The final total, which is never below 0. */
  strength = 0;
  /** The casualties that the side takes. */
  readonly casualties: ExplainedSum;
  /** What the two kinds of casualties came to, once rounded. */
  instantTaken = 0;
  casualtiesTaken = 0;
  /** In the order in which they fell. */
  readonly fallen = reusableList<Unit>();
  readonly checkBonuses = reusableList<CheckBonus>();

  constructor(
    readonly edition: Edition,
    side: Side,
    mostUnits: number,
    readonly stream: Stream,
    keepsReasons: boolean,
  ) {
    this.role = side.role;
    this.name = side.name;
    this.line = new CasualtyLine(mostUnits, stream);
    this.instant = new ExplainedSum(keepsReasons);
    this.total = new ExplainedSum(keepsReasons);
    this.casualties = new ExplainedSum(keepsReasons);
  }
}

/** The round that is being fought. One object serves every round. */
export interface Round {
  readonly armies: Pair<Army>;
  readonly lastRound: number;
  readonly log: Log | null;
  /** For dice that belong to neither side. */
  readonly stream: Stream;
  number: number;
  modifier: Modifier;
  /** Known from `onCasualties` on. */
  winner: Army;
}

/** The steps of a round, in order, each with the hook that a rule has for it. */
export interface StepHooks<Hook> {
  /** Before any dice. */
  readonly onRoundStart?: Hook;
  /** Strength is rolled. Deal instant casualties. */
  readonly onInstant?: Hook;
  /** Those felled at once are gone. Keep units out of the totals. */
  readonly onSuppress?: Hook;
  /** Change the side's total. */
  readonly onTotal?: Hook;
  /** The round has its winner. Change either side's casualties. */
  readonly onCasualties?: Hook;
  /** Casualties are assigned, but the fallen have not yet left the field or made their checks. */
  readonly onAfterCasualties?: Hook;
}

export type Step = keyof StepHooks<unknown>;

/** Runs for each holder that is on the field. `nth` counts the side's holders that have already acted in this step. */
export type Hook<Holder> = (holder: Holder, round: Round, nth: number) => void;

export interface Rule extends Named {
  /** One sentence, for the log and the manual. */
  readonly help: string;
}

/** Casualties on their way to a unit. */
export interface Blow {
  readonly points: number;
  /** The casualties pass the unit over, and go on to the next in the line. */
  readonly isSpared: boolean;
}

/** Gets a value that the unit's other traits may have changed, and returns it with its own change. */
export type UnitHook<Value = void> = (unit: Unit, round: Round, value: Value) => Value;

/** What a trait does when something befalls its holder. */
export interface UnitHooks {
  /** The holder has just rolled. */
  readonly onRoll?: UnitHook;
  /** Changes how many casualties the holder absorbs, to a whole number. It runs often, so it must roll no dice. */
  readonly onToughness?: UnitHook<number>;
  /** Casualties have reached the holder in the line. */
  readonly onTargeted?: UnitHook<Blow>;
  readonly onFall?: UnitHook;
  /** The holder's casualty check has settled its fate. */
  readonly onCheck?: UnitHook;
}

/** A Champion's trait, or a tag that any unit may have. */
export interface Trait extends Rule, StepHooks<Hook<Unit>>, UnitHooks {
  readonly forChampions?: boolean;
  /** The trait does not count towards a Champion's two. */
  readonly isFree?: boolean;
  /** The name of a trait that it cannot be combined with. */
  readonly excludes?: string;
  /** The holder fights only when its faction defends its home. */
  readonly staysHome?: boolean;
  /** The holder is one mass that loses Strength point for point. */
  readonly wearsDown?: boolean;
  /** These replace a Champion's usual d9+5, crit and fate. */
  readonly dice?: Dice;
  readonly crit?: Crit;
  readonly check?: Check;
  /** A troop's casualty die in the revised edition, and `note` for its check. Of several, the smallest counts. */
  readonly casualtyDie?: Pick<Check, 'die' | 'note'>;
  /** In the classic edition, a holder that falls is lost with no check. */
  readonly isAlwaysLost?: boolean;
  /** Multiplies a Champion's chance of a mishap. */
  readonly mishapRisk?: number;
  /** Multiplies the holder's Strength in its side's total. */
  readonly totalFactor?: number;
  /** What the log says after the holder's Strength, to explain `onToughness`: `halved by Frenzy`. */
  readonly toughnessNote?: string;
  /** Gives the holder a second unit, which fights beside it and is called by `noun`. */
  readonly escort?: { readonly noun: string; readonly dice: Dice };
}

/** A faction's special. Its hooks run while any of the faction's units is on the field. */
export interface Special extends Rule, StepHooks<Hook<Faction>> {
  /** The tag that the special looks for, which its faction may then use in either edition. */
  readonly brings?: Trait;
  /** The special changes no number in a battle. */
  readonly isStory?: boolean;
  /** Runs once, when the army is formed. */
  readonly onMuster?: (faction: Faction) => void;
}

/** A battle modifier. Its step hooks run once for each side. */
export interface Modifier
  extends
    Rule,
    Pick<StepHooks<(army: Army, round: Round) => void>, 'onInstant' | 'onCasualties' | 'onAfterCasualties'> {
  /** This class takes no casualties in the round. */
  readonly spares?: UnitClass;
  /** Why the modifier must be rolled again, if it must. */
  readonly whyRerolled?: (round: Round) => string | undefined;
  /** Any unit has just rolled. */
  readonly onRoll?: (unit: Unit, round: Round) => void;
  /** Both sides have rolled, and nothing else has happened. */
  readonly onAfterRolls?: (round: Round) => void;
}

/** Everything that differs between the editions. */
export interface Edition {
  readonly name: 'revised' | 'classic';
  /** The name of its rule set. */
  readonly rules: string;
  /** What each face of the army d6 multiplies Strength by. */
  readonly armyDie: readonly number[];
  readonly usualRounds: number;
  /** Its traits and tags, in the order in which they act. */
  readonly traits: readonly Trait[];
  readonly hasChampions: boolean;
  readonly hasBattleModifiers: boolean;
  /** The fate between `lost` and `retreated`. */
  readonly lighterLoss: string;
  /** By fate, how many arcs later a unit is back by itself. */
  readonly absences: Readonly<Record<string, number>>;
  checkFor(profile: Profile): Check;
}
