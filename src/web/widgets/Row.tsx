import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import './row.css';

interface RowProps {
  /** A picture at its start. */
  readonly lead?: ReactNode;
  readonly title: ReactNode;
  /** Fainter, under the title. */
  readonly children?: ReactNode;
  /** At its end, where the title gives way to it. */
  readonly trail?: ReactNode;
  /** Makes the whole row a button. */
  readonly onOpen?: () => void;
  /** A button of its own, after the rest. */
  readonly tool?: ReactNode;
}

/** One item of a `<ul className="rows">`. */
export function Row({ lead, title, children, trail, onOpen, tool }: RowProps): ReactElement {
  const content = (
    <>
      {lead}
      <span className="row-words">
        <b>{title}</b>
        {children && <span className="note">{children}</span>}
      </span>
      {trail && <span className="row-trail">{trail}</span>}
    </>
  );
  return (
    <li>
      {onOpen ? (
        <button type="button" className="row" onClick={onOpen}>
          {content}
          {!trail && !tool && <Icon name="forward" />}
        </button>
      ) : (
        <div className="row">{content}</div>
      )}
      {tool}
    </li>
  );
}

/** A person's first letter in a disc, which is lit if they are here. With no name, it is an empty seat. */
export const Avatar = ({ name = '', isHere }: { readonly name?: string; readonly isHere: boolean }): ReactElement => (
  <span className="avatar" data-here={isHere} aria-hidden="true">
    {/^\P{M}\p{M}*/u.exec(name)?.[0].toUpperCase()}
  </span>
);
