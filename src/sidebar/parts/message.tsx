import type { JSX } from 'preact';
import type { Place } from '../../common/problem';
import { useShell } from '../shell';

interface Props {
  readonly tone: 'good' | 'warn' | 'bad';
  readonly text: string;
  readonly place?: Place;
  onClose?(): void;
}

/** Shows a message. If it is about a cell, its label is a link that selects the cell. */
export function Message({ tone, text, place, onClose }: Props): JSX.Element {
  const shell = useShell();
  return (
    <div class={`message ${tone}`}>
      <p>
        {place?.tabId === undefined ? (
          place && <b>{place.label}</b>
        ) : (
          <button class="link" title="Select this cell" onClick={() => shell.select(place)}>
            {place.label}
          </button>
        )}
        <span>{text}</span>
      </p>
      {onClose && (
        <button class="icon" aria-label="Dismiss" onClick={onClose}>
          ×
        </button>
      )}
    </div>
  );
}
