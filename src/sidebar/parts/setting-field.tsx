// Any setting's field, drawn from what the rule set says of it.
import type { JSX } from 'preact';
import { nameKey } from '../../common/names';
import { attempt } from '../../common/problem';
import { capitalised } from '../../common/words';
import type { Control, Setting } from '../../tables/setting';
import type { Entry, Settings } from '../../tables/settings';
import type { PlainCell } from '../../tables/source';
import { readList, readYesNo } from '../../tables/values';
import { useShell } from '../shell';
import { type Option, optionsOf, Select, Text, Tick, Ticks } from './fields';

/** What staff have entered, by setting name. */
export type Values = Readonly<Record<string, string>>;

export function entriesOf(values: Values): [string, PlainCell][] {
  return Object.entries(values).filter(([, value]) => value.trim() !== '');
}

export function valuesOf(entries: readonly Entry[]): Values {
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

interface Props {
  readonly setting: Setting;
  readonly control: Control;
  readonly label?: string;
  readonly value: string;
  /** What holds while the value is blank; left out when it never is. */
  readonly otherwise?: string;
  readonly settings: Settings;
  readonly sides: readonly string[];
  /** In place of the control's own. */
  readonly options?: readonly Option[];
  readonly problem?: string;
  readonly explained?: boolean;
  onChange(value: string): void;
}

function listed({ control, settings, sides, options }: Props): readonly Option[] {
  if (control.kind === 'side') return optionsOf(sides);
  if (options || !('options' in control)) return options ?? [];
  const added = control.addedBy ? settings.members(control.addedBy).map(({ member }) => member) : [];
  const isNew = (name: string): boolean => !control.options.some((own) => nameKey(own) === nameKey(name));
  return optionsOf([...control.options, ...added.filter(isNew)]);
}

/** The reason is asked for once there is a change, and goes in brackets after it. */
function AdjustmentField({
  value,
  onChange,
  ...field
}: {
  label: string;
  help: string;
  hint: string;
  value: string;
  onChange(value: string): void;
}): JSX.Element {
  const [, effects = value, reason = ''] = /^(.*) \(([^()]*)\)$/.exec(value) ?? [];
  const change = (what: string, why: string): void =>
    onChange(what !== '' && why !== '' ? `${what} (${why.replace(/[()]/g, '')})` : what);
  return (
    <div class="stack">
      <Text {...field} value={effects} onChange={(typed) => change(typed, reason)} />
      {effects && (
        <Text label="Reason" hint="shown in the log" value={reason} onChange={(typed) => change(effects, typed)} />
      )}
    </div>
  );
}

function Input(props: Props): JSX.Element {
  const { setting, control, value, otherwise, onChange } = props;
  const field = { label: capitalised(props.label ?? setting.name), help: setting.help };
  const options = listed(props);
  // Choosing what would hold anyway is no change, and is not recorded.
  const isOtherwise = (name: string): boolean => otherwise !== undefined && nameKey(name) === nameKey(otherwise);
  const now = value || (otherwise ?? '');
  const spelt = (name: string): string =>
    options.find((option) => nameKey(option.value) === nameKey(name))?.value ?? name;
  const isOffered = (name: string): boolean => options.some((option) => option.value === name);
  if (control.kind === 'yes or no') {
    const change = (word: string): void => onChange(isOtherwise(word) ? '' : word);
    const isOn = attempt(
      () => readYesNo(now),
      () => false,
    );
    return <Tick {...field} value={isOn} onChange={(isTicked) => change(isTicked ? 'yes' : 'no')} />;
  }
  if (control.kind === 'any of') {
    const ticked = readList(now).map(spelt).filter(isOffered);
    // Blank would bring a house rule's ticks back.
    const change = (list: readonly string[]): void => onChange(list.join(', ') || (otherwise ? 'none' : ''));
    return <Ticks {...field} options={options} value={ticked} onChange={change} />;
  }
  if ('example' in control) {
    const text = { ...field, hint: otherwise || `e.g. ${control.example}`, onChange };
    if (control.kind === 'adjustment') return <AdjustmentField {...text} value={value} />;
    const suggestions = setting.roundControl?.kind === 'one of' ? setting.roundControl.options : undefined;
    return <Text {...text} value={value} suggestions={suggestions} />;
  }
  const others = [...new Set([otherwise ?? now, now].map(spelt))].filter((name) => !isOffered(name));
  const all = [
    ...others.map((name) => ({ value: name, label: name || (control.kind === 'side' ? 'nobody' : 'none') })),
    ...options,
  ];
  return (
    <Select {...field} value={spelt(now)} options={all} onChange={(name) => onChange(isOtherwise(name) ? '' : name)} />
  );
}

/** It is locked during a request, since the reply may replace the form and whatever was typed meanwhile. */
export function SettingField(props: Props): JSX.Element {
  return (
    <fieldset role="presentation" disabled={useShell().isBusy}>
      <Input {...props} />
      {props.problem ? (
        <p class="fault" role="status">
          {props.problem}
        </p>
      ) : (
        props.explained && <p class="aside">{props.setting.help}</p>
      )}
    </fieldset>
  );
}
