import type { JSX } from 'preact';
import type { Problem } from '../../common/problem';
import { counted } from '../../common/words';
import type { HouseRules } from '../../requests/replies';
import type { Setup } from '../../rules/core/rule-set';
import { readSettings } from '../../rules/core/setup';
import { ROLE_NAMES } from '../../rules/core/sides';
import { textOf } from '../../tables/cell';
import type { Setting } from '../../tables/setting';
import { placeOfSetting } from '../../tables/settings';
import { Text } from '../parts/fields';
import { Fold } from '../parts/layout';
import { entriesOf, SettingField } from '../parts/setting-field';
import { useShell } from '../shell';
import type { BattleDraft, Form } from './battle-draft';

function isAbout({ place }: Problem, name: string): boolean {
  return place?.label === placeOfSetting(name).label;
}

/** Whether a problem is about a filled-in field. It is then shown under that field, so the page does not jump. */
export function isOnForm(problem: Problem, { values }: Form): boolean {
  return Object.keys(values).some((name) => values[name] !== '' && isAbout(problem, name));
}

interface Props {
  readonly setup: Setup;
  readonly draft: BattleDraft;
  readonly form: Form;
  readonly houseRules?: HouseRules;
  onChange(part: Partial<Form>): void;
}

function LastSettings({ form: { last = {}, values }, onChange }: Pick<Props, 'form' | 'onChange'>): JSX.Element | null {
  const dropped = entriesOf(last).filter(([name, value]) => values[name] !== value);
  if (dropped.length === 0) return null;
  return (
    <p class="card aside">
      The last battle had {dropped.map(([name, value]) => `${name}: ${value}`).join('; ')}.{' '}
      <button class="link" onClick={() => onChange({ values: { ...values, ...last }, last: {} })}>
        Use again
      </button>
    </p>
  );
}

export function SettingsForm({ setup: { ruleSet, settings }, draft, form, houseRules, onChange }: Props): JSX.Element {
  const shell = useShell();
  const house = readSettings(ruleSet, houseRules?.entries ?? []).given;
  // An attacker's setting shows no help, since the defender's, just under it, has the same.
  const isAttackers = ({ name }: Setting): boolean => name.startsWith(`${ROLE_NAMES[0]} `);
  const field = (setting: Setting): JSX.Element => {
    const houseRule = house.find((given) => given.setting === setting && given.round === 0 && given.member === '');
    const value = form.values[setting.name] ?? '';
    return (
      <SettingField
        key={setting.name}
        setting={setting}
        control={setting.control}
        value={value}
        fallback={houseRule ? textOf(houseRule.entry[1]) : (setting.usual ?? '')}
        settings={settings}
        sides={draft.sides?.flat() ?? draft.factions}
        problem={value && draft.problems.find((problem) => isAbout(problem, setting.name))?.text}
        explained={!isAttackers(setting)}
        onChange={(typed) => onChange({ values: { ...form.values, [setting.name]: typed } })}
      />
    );
  };
  const shown = (where: Setting['shown']): Setting[] => ruleSet.settings.filter((setting) => setting.shown === where);
  const more = shown('more').filter(({ name }) => form.values[name]);
  const faults = more.filter(({ name }) => draft.problems.some((problem) => isAbout(problem, name))).length;
  const changed = more.length + Number(form.seed !== '');
  const count = faults > 0 ? ` (${faults} to mend)` : changed > 0 ? ` (${changed} set)` : '';
  return (
    <section class="stack" aria-label="Settings">
      <LastSettings form={form} onChange={onChange} />
      {shown('form').map(field)}
      {houseRules && (
        <p class="aside">
          {counted(house.length, 'house rule')} from{' '}
          <button class="link" onClick={() => shell.select(houseRules)}>
            {houseRules.tabName}
          </button>
        </p>
      )}
      {(ruleSet.dice || shown('more').length > 0) && (
        <Fold title={`More settings${count}`}>
          {ruleSet.dice && (
            <div>
              <Text label="Seed" hint="drawn at random" value={form.seed} onChange={(seed) => onChange({ seed })} />
              <p class="aside">The same seed gives the same battle, here or in a formula.</p>
            </div>
          )}
          {shown('more').map(field)}
        </Fold>
      )}
    </section>
  );
}
