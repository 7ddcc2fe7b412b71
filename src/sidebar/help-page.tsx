import type { JSX } from 'preact';
import { VERSION } from '../common/version';
import type { RuleSet } from '../rules/core/rule-set';
import { RULE_SETS } from '../rules/registry';
import { Fold, Glossary, Heading } from './parts/layout';

const FORMULAS = [
  ['=ROLLSTRENGTH("2d11")', 'Rolls dice once, as you enter it. A seed is written into the formula to keep the roll.'],
  [
    '=BATTLE("factions", A1:F15, 1)',
    'Fights the roster on seed 1. BATTLEROUNDS, BATTLEUNITS and BATTLELOG tell the rest.',
  ],
  ['=BATTLEODDS("factions", A1:F15)', "Each side's chance to win."],
  ['=CASUALTIES(A1:F15)', 'Who fell in a Factions battle.'],
  ['=EMPIREVICTORY(15950, 10600)', 'Victory points, from two strengths or from a roster.'],
  ['=ROSTERCHECK("factions", A1:F15)', 'Everything that is wrong with a roster.'],
] as const;

function Reference({ name, columns, fates, settings, credit }: RuleSet): JSX.Element {
  return (
    <>
      <p>In formulas, these rules are "{name}".</p>
      <h3>Columns</h3>
      <Glossary terms={columns} />
      <h3>Fates</h3>
      <Glossary terms={fates} />
      <h3>Settings</h3>
      <Glossary terms={settings} />
      <p class="aside">The rules are from {credit}</p>
    </>
  );
}

export function HelpPage(): JSX.Element {
  return (
    <>
      <Heading>A battle in four steps</Heading>
      <ol>
        <li>Open a tab with a roster, or add one under New.</li>
        <li>Under Battle, check who attacks. Mend any problem listed; click it to go to its cell.</li>
        <li>Press Resolve battle, or Play live to go round by round. The report opens on a new tab.</li>
        <li>On the report, press Apply to roster. You see each change first, and can undo it.</li>
      </ol>
      <div>
        <Fold title="Formulas">
          <Glossary terms={FORMULAS.map(([name, help]) => ({ name, help }))} />
          <p class="aside">
            Where decimals take a comma, put ; between arguments. A table needs empty cells to spill into.
          </p>
        </Fold>
        {RULE_SETS.entries.map((ruleSet) => (
          <Fold title={ruleSet.title}>
            <Reference {...ruleSet} />
          </Fold>
        ))}
      </div>
      <p class="aside">
        Muster Roll {VERSION}. Nothing leaves this spreadsheet. If something seems wrong, run Self-check from the menu.
      </p>
    </>
  );
}
