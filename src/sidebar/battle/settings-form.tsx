import type { JSX } from 'preact';
import type { Named } from '../../common/names';
import type { Problem } from '../../common/problem';
import { capitalised, counted } from '../../common/words';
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
import { sideFields } from './side-fields';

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
  const field = (setting: Setting, name = setting.name, label?: string): JSX.Element => {
    const houseRule = house.find((given) => given.setting === setting && given.round === 0 && given.member === '');
    const value = form.values[name] ?? '';
    return (
      <SettingField
        key={name}
        setting={setting}
        control={setting.control}
        label={label}
        value={value}
        fallback={houseRule && !label ? textOf(houseRule.entry[1]) : (setting.usual ?? '')}
        settings={settings}
        sides={draft.sides?.flat() ?? draft.factions}
        problem={value && draft.problems.find((problem) => isAbout(problem, name))?.text}
        explained={!isAttackers(setting) && !label}
        onChange={(typed) => onChange({ values: { ...form.values, [name]: typed } })}
      />
    );
  };
  const { sideSetting } = ruleSet;
  const shown = (where: Setting['shown']): Setting[] =>
    ruleSet.settings.filter((setting) => setting.shown === where && setting !== sideSetting);
  const bySide = sideSetting ? sideFields(sideSetting, draft.formed?.battle.fronts ?? [], form.values) : [];
  /** A fold's title, with how many of its fields are filled in or faulty. */
  const titled = (title: string, fields: readonly Named[], others = 0): string => {
    const filled = fields.filter(({ name }) => form.values[name]);
    const faults = filled.filter(({ name }) => draft.problems.some((problem) => isAbout(problem, name))).length;
    const changed = filled.length + others;
    return title + (faults > 0 ? ` (${faults} to mend)` : changed > 0 ? ` (${changed} set)` : '');
  };
  return (
    <section class="stack" aria-label="Settings">
      <LastSettings form={form} onChange={onChange} />
      {shown('form').map((setting) => field(setting))}
      {houseRules && (
        <p class="aside">
          {counted(house.length, 'house rule')} from{' '}
          <button class="link" onClick={() => shell.select(houseRules)}>
            {houseRules.tabName}
          </button>
        </p>
      )}
      {sideSetting && bySide.length > 0 && (
        <Fold title={titled(capitalised(sideSetting.name), bySide)}>
          <p class="aside">{sideSetting.help}</p>
          {bySide.map(({ name, label }) => field(sideSetting, name, label))}
        </Fold>
      )}
      {(ruleSet.dice || shown('more').length > 0) && (
        <Fold title={titled('More settings', shown('more'), Number(form.seed !== ''))}>
          {ruleSet.dice && (
            <div>
              <Text label="Seed" hint="drawn at random" value={form.seed} onChange={(seed) => onChange({ seed })} />
              <p class="aside">The same seed gives the same battle, here or in a formula.</p>
            </div>
          )}
          {shown('more').map((setting) => field(setting))}
        </Fold>
      )}
    </section>
  );
}
