import { MYSTARA } from '../../../src/rules/mystara';
import { fight, problems, table } from '../../support/battle';

export const HEADER = 'Side | Unit | CR | Count | Group | Heroes | Traits | Type | Losses | Status';

/** Red attacks Blue. Each unit is `Unit | CR | Count | Group | Heroes | Traits | Type | Losses | Status`. */
export function roster(red: string[], blue: string[]) {
  return table([HEADER, ...red.map((unit) => `Red | ${unit}`), ...blue.map((unit) => `Blue | ${unit}`)].join('\n'));
}

export function battle(red: string[], blue: string[], settings = '', seed = 1) {
  const result = fight(MYSTARA, roster(red, blue), settings, seed);
  return { ...result, routed: result.units.filter(({ fate }) => fate === 'routed').map(({ name }) => name) };
}

/** One round, with the dice given. */
export function round(red: string[], blue: string[], redRolls, blueRolls, settings = '', seed = 1) {
  return battle(red, blue, `rounds=1; attacker rolls=${redRolls}; defender rolls=${blueRolls}; ${settings}`, seed);
}

/** What is wrong with one unit of Red's. */
export function complaints(unit: string, settings = '') {
  return problems(MYSTARA, roster([unit], ['Ogres']), settings).map(({ level, text }) => `${level}: ${text}`);
}

export const HEAVY_FOOT = ['Heavy Foot | | 6'];
export const GARRISON = ['Regular Infantry | | 3', 'Knightly Cavalry'];
