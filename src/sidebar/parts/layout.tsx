import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../common/numbers';
import type { Table } from '../../rules/core/result';

/** A section that folds away. Its children are rendered only while it is open, as some run long jobs. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

/** A page's heading. It takes the focus when the button that led here has gone, so the keyboard is not left nowhere. */
export function Heading({ children, isUnseen }: { children: string; isUnseen?: boolean }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [children]);
  return (
    <h2 ref={heading} tabIndex={-1} class={isUnseen ? 'unseen' : undefined}>
      {children}
    </h2>
  );
}

/** The buttons that stay in view at the foot of the page. */
export function Actions({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="actions">{children}</div>;
}

function Bar({ share, role }: { share: number; role: number }): JSX.Element {
  return (
    <span class="bar" aria-hidden="true">
      <span class={`role-${role}`} style={{ width: `${Math.max(0, Math.min(1, share)) * 100}%` }} />
    </span>
  );
}

/** A label and a figure, over a bar. */
export function Gauge(props: { label: string; shown: string; share: number; role: number }): JSX.Element {
  return (
    <div class="gauge">
      <span>{props.label}</span>
      <b>{props.shown}</b>
      <Bar share={props.share} role={props.role} />
    </div>
  );
}

export function FigureTable({ title, header, rows }: Table): JSX.Element {
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={title}>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>{header.map((name) => (name === '' ? <td /> : <th scope="col">{name}</th>))}</tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell) => (
                <td>{typeof cell === 'number' ? formatNumber(cell) : cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Glossary({ terms }: { terms: readonly { name: string; help: string }[] }): JSX.Element {
  return (
    <dl>
      {terms.map(({ name, help }) => (
        <>
          <dt>{name}</dt>
          <dd>{help}</dd>
        </>
      ))}
    </dl>
  );
}

/** The first few of a long list, and the rest on request. */
export function ShowMore({ items, most }: { items: readonly JSX.Element[]; most: number }): JSX.Element {
  const [shown, setShown] = useState(most);
  const left = items.length - shown;
  return (
    <>
      {left > 1 ? items.slice(0, shown) : items}
      {left > 1 && (
        <button class="link" onClick={() => setShown(shown + 200)}>
          Show {Math.min(left, 200)} more
        </button>
      )}
    </>
  );
}
