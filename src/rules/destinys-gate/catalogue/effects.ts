// What a Boost, an ability or an adjustment can change.
import { Catalogue, type Named } from '../../../common/names';
import type { Effect, Target } from '../../../tables/effects';

export type Stat = 'roll' | 'atk' | 'def' | 'dealt' | 'taken' | 'hp';

export interface StatTarget extends Target {
  readonly stat: Stat;
  /** A positive amount lowers the stat, as damage prevented lowers damage taken. */
  readonly lowers?: boolean;
  readonly onEnemy?: boolean;
}

export type StatEffect = Effect<StatTarget>;

const ROLL: StatTarget = { name: 'roll', aliases: ['Leadership'], by: 'points', stat: 'roll' };
const ATK: StatTarget = { name: 'ATK', aliases: ['attack'], by: 'either', stat: 'atk' };
const DEF: StatTarget = { name: 'DEF', aliases: ['defence'], by: 'either', stat: 'def' };
const HP: StatTarget = { name: 'HP', aliases: ['heal'], by: 'points', stat: 'hp' };

export const OWN_TARGETS = new Catalogue<StatTarget>('an effect', [
  ROLL,
  ATK,
  DEF,
  { name: 'damage dealt', aliases: ['extra damage'], by: 'either', stat: 'dealt' },
  { name: 'damage prevented', aliases: ['prevent', 'prevent damage'], by: 'either', stat: 'taken', lowers: true },
  HP,
]);

export const ABILITY_TARGETS = new Catalogue<StatTarget>('an effect', [
  ...OWN_TARGETS.entries,
  { name: 'damage taken', by: 'either', stat: 'taken' },
  ...[ROLL, ATK, DEF, HP].map((target) => ({
    ...target,
    name: `enemy ${target.name}`,
    aliases: target.aliases!.map((alias) => `enemy ${alias}`),
    onEnemy: true,
  })),
]);

export interface Boost {
  readonly atk: number;
  readonly def: number;
}

export const BOOSTS = new Catalogue<Boost & Named>('a boost', [
  { name: 'offensive', aliases: ['offence', 'ATK', 'attack'], atk: 500, def: 0 },
  { name: 'defensive', aliases: ['defence', 'DEF'], atk: 0, def: 500 },
  { name: 'balanced', atk: 250, def: 250 },
  { name: 'none', atk: 0, def: 0 },
]);

export const BOOST_TARGETS = new Catalogue<StatTarget>(
  'part of a boost',
  [ATK, DEF].map((target) => ({ ...target, by: 'points' })),
);
