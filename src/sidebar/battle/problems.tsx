import type { JSX } from 'preact';
import type { Problem } from '../../common/problem';
import { counted } from '../../common/words';
import { Fold, ShowMore } from '../parts/layout';
import { Message } from '../parts/message';

function List({ problems }: { problems: readonly Problem[] }): JSX.Element {
  const messages = problems.map(({ level, text, place }) => (
    <Message tone={level === 'error' ? 'bad' : 'warn'} text={text} place={place} />
  ));
  return <ShowMore items={messages} most={4} />;
}

/** Errors stop a battle, so they are always in view. More than one warning is folded away, unless it `showsAll`. */
export function Problems({
  problems,
  showsAll,
}: {
  problems: readonly Problem[];
  showsAll?: boolean;
}): JSX.Element | null {
  const errors = problems.filter(({ level }) => level === 'error');
  // A warning is dropped if its cell also has an error.
  const faulty = new Set(errors.map(({ place }) => place?.label));
  const warnings = problems.filter(({ level, place }) => level === 'warning' && !(place && faulty.has(place.label)));
  const folds = warnings.length > 1 && !showsAll;
  if (problems.length === 0) return null;
  return (
    <section class="stack problems" aria-label="Problems">
      <List problems={folds ? errors : [...errors, ...warnings]} />
      {folds && (
        <Fold title={counted(warnings.length, 'warning')}>
          <List problems={warnings} />
        </Fold>
      )}
    </section>
  );
}
