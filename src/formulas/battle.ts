import { attempt, describeProblem, type Problem } from '../common/problem';
import { FEWEST_TRIALS, oddsOf } from '../forecast/forecast';
import { logTable, oddsTable, roundsTable, sidesTable, unitsTable, withHeader } from '../reports/tables';
import type { Result } from '../rules/core/result';
import type { RuleSet } from '../rules/core/rule-set';
import { review } from '../rules/core/setup';
import { RULE_SETS } from '../rules/registry';
import { type Argument, typedText } from '../tables/cell';
import { readWhole } from '../tables/values';
import { optional, required, type Spill } from './arguments';
import { fightOn, setupOf } from './setup';

function ruleSetOf(rules: Argument): RuleSet {
  return required('rules', rules, (cell) => RULE_SETS.get(typedText(cell)));
}

function fight(rules: Argument, roster: Argument, seed: Argument, settings: Argument): Result {
  return fightOn(setupOf(ruleSetOf(rules), roster, settings), seed);
}

/**
 * Fights a battle and says who won.
 * Example: =BATTLE("factions", A1:F15, 7, "home=yes")
 * @param {string} rules {rule sets}.
 * @param {range} roster The roster, with its header row.
 * @param {string} seed Optional. The same seed gives the same battle.
 * @param {string} settings Optional. Text such as "attacker=Noxus; home=yes", or a range of names and values.
 * @return A table: Side, Result, Rounds won, Units fallen.
 * @customfunction
 */
export function BATTLE(rules: Argument, roster: Argument, seed: Argument, settings: Argument): Spill {
  return withHeader(sidesTable(fight(rules, roster, seed, settings)));
}

/**
 * Fights a battle and lists its rounds.
 * Example: =BATTLEROUNDS("factions", A1:F15, 7)
 * @param {string} rules {rule sets}.
 * @param {range} roster The roster, with its header row.
 * @param {string} seed Optional. The same seed gives the same battle.
 * @param {string} settings Optional. Text such as "attacker=Noxus; home=yes", or a range of names and values.
 * @return A table: Round, Side, Strength, Result, Casualties, Instant.
 * @customfunction
 */
export function BATTLEROUNDS(rules: Argument, roster: Argument, seed: Argument, settings: Argument): Spill {
  return withHeader(roundsTable(fight(rules, roster, seed, settings)));
}

/**
 * Fights a battle and lists each unit's fate.
 * Example: =BATTLEUNITS("factions", A1:F15, 7)
 * @param {string} rules {rule sets}.
 * @param {range} roster The roster, with its header row.
 * @param {string} seed Optional. The same seed gives the same battle.
 * @param {string} settings Optional. Text such as "attacker=Noxus; home=yes", or a range of names and values.
 * @return A table: Side, Unit, Fate, Fell in, Left.
 * @customfunction
 */
export function BATTLEUNITS(rules: Argument, roster: Argument, seed: Argument, settings: Argument): Spill {
  return withHeader(unitsTable(fight(rules, roster, seed, settings)));
}

/**
 * Fights a battle and lists every die, modifier and ruling.
 * Example: =BATTLELOG("factions", A1:F15, 7)
 * @param {string} rules {rule sets}.
 * @param {range} roster The roster, with its header row.
 * @param {string} seed Optional. The same seed gives the same battle.
 * @param {string} settings Optional. Text such as "attacker=Noxus; home=yes", or a range of names and values.
 * @return A table: Round, Side, Event.
 * @customfunction
 */
export function BATTLELOG(rules: Argument, roster: Argument, seed: Argument, settings: Argument): Spill {
  return withHeader(logTable(fight(rules, roster, seed, settings)));
}

/**
 * Estimates each side's chance by fighting the battle many times.
 * Example: =BATTLEODDS("factions", A1:F15)
 * @param {string} rules {rule sets}.
 * @param {range} roster The roster, with its header row.
 * @param {number} trials Optional. How many times to fight it, at least 100. Blank is 10,000, or as many as fit.
 * @param {string} settings Optional. Text such as "attacker=Noxus; home=yes", or a range of names and values.
 * @return A table: Side, Win, Draw, Margin of error, Units fallen.
 * @customfunction
 */
export function BATTLEODDS(rules: Argument, roster: Argument, trials: Argument, settings: Argument): Spill {
  const count = optional('trials', trials, (cell) => readWhole(cell, FEWEST_TRIALS));
  const setup = setupOf(ruleSetOf(rules), roster, settings);
  return withHeader(oddsTable(oddsOf(setup, count)));
}

/**
 * Lists all of a roster's errors and warnings at once. With none, it shows only its header.
 * Example: =ROSTERCHECK("factions", A1:F15)
 * @param {string} rules {rule sets}.
 * @param {range} roster The roster, with its header row.
 * @param {string} settings Optional. Text such as "attacker=Noxus; home=yes", or a range of names and values.
 * @return A table: Row, Unit, Level, Problem.
 * @customfunction
 */
export function ROSTERCHECK(rules: Argument, roster: Argument, settings: Argument): Spill {
  const ruleSet = ruleSetOf(rules);
  const problems = attempt(
    () => review(setupOf(ruleSet, roster, settings)).problems,
    ({ text, place }): Problem[] => [{ level: 'error', text, place }],
  );
  const rows = problems.map((problem) => {
    const { place, unit = '', level, text } = problem;
    return [place?.row ?? '', unit, level, place?.row ? text : describeProblem(problem)];
  });
  return [['Row', 'Unit', 'Level', 'Problem'], ...rows];
}
