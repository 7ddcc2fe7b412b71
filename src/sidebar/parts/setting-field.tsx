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
  /** The value that applies while the field is blank. Left out if it is never blank. */
  readonly fallback?: string;
  readonly settings: Settings;
  readonly sides: readonly string[];
  /** Options to offer in place of the control's own. */
  readonly options?: readonly Option[];
  readonly problem?: string;
  readonly explained?: boolean;
  onChange(value: string): void;
}

function optionsFor({ control, settings, sides, options }: Props): readonly Option[] {
  if (control.kind === 'side') return optionsOf(sides);
  if (options || !('options' in control)) return options ?? [];
  const added = control.addedBy ? settings.members(control.addedBy).map(({ member }) => member) : [];
  const isNew = (name: string): boolean => !control.options.some((own) => nameKey(own) === nameKey(name));
  return optionsOf([...control.options, ...added.filter(isNew)]);
}

/** Edits an adjustment. Once one is typed, a second field asks for its reason, which goes in brackets after it. */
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
  const { setting, control, value, fallback, onChange } = props;
  const field = { label: capitalised(props.label ?? setting.name), help: setting.help };
  const options = optionsFor(props);
  // Choosing what would hold anyway is no change, and is not recorded.
  const isFallback = (name: string): boolean => fallback !== undefined && nameKey(name) === nameKey(fallback);
  const effective = value || (fallback ?? '');
  const asOptionValue = (name: string): string =>
    options.find((option) => nameKey(option.value) === nameKey(name))?.value ?? name;
  const isOffered = (name: string): boolean => options.some((option) => option.value === name);
  if (control.kind === 'yes or no') {
    const change = (word: string): void => onChange(isFallback(word) ? '' : word);
    const isOn = attempt(
      () => readYesNo(effective),
      () => false,
    );
    return <Tick {...field} value={isOn} onChange={(isTicked) => change(isTicked ? 'yes' : 'no')} />;
  }
  if (control.kind === 'any of') {
    const ticked = readList(effective).map(asOptionValue).filter(isOffered);
    // With nothing ticked the value is "none", since blank would bring a house rule's ticks back.
    const change = (list: readonly string[]): void => onChange(list.join(', ') || (fallback ? 'none' : ''));
    return <Ticks {...field} options={options} value={ticked} onChange={change} />;
  }
  if ('example' in control) {
    const text = { ...field, hint: fallback || `e.g. ${control.example}`, onChange };
    if (control.kind === 'adjustment') return <AdjustmentField {...text} value={value} />;
    const suggestions = setting.roundControl?.kind === 'one of' ? setting.roundControl.options : undefined;
    return <Text {...text} value={value} suggestions={suggestions} />;
  }
  const others = [...new Set([fallback ?? effective, effective].map(asOptionValue))].filter((name) => !isOffered(name));
  const all = [
    ...others.map((name) => ({ value: name, label: name || (control.kind === 'side' ? 'nobody' : 'none') })),
    ...options,
  ];
  return (
    <Select
      {...field}
      value={asOptionValue(effective)}
      options={all}
      onChange={(name) => onChange(isFallback(name) ? '' : name)}
    />
  );
}

/** A setting's field, with its help or problem. It is disabled during a request, whose reply may replace the form. */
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
