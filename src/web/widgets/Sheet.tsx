import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useLanguage } from '../language.ts';
import { Button } from './Button.tsx';
import { useBack } from './history.ts';
import { m } from './messages.en.ts';
import { Outage } from './Outage.tsx';
import './sheet.css';

interface SheetProps {
  readonly title: string;
  /** Called on Back, Escape, the cross or a tap outside. The sheet is open for as long as it is rendered. */
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Sheet({ title, onClose, children }: SheetProps): ReactElement {
  const t = useLanguage();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBack(onClose);
  useLayoutEffect(() => {
    const { current } = dialog;
    current?.showModal();
    // Closing it, and not just removing it, gives the focus back to whatever opened it.
    return () => current?.close();
  }, []);
  // On the body, so that it does not inherit the colours of the felt.
  return createPortal(
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
      // The keys of the screen behind must not act.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <Outage />
      <header className="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" aria-label={t(m.close)} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div className="sheet-body" tabIndex={0}>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}
