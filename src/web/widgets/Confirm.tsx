import type { ReactElement, ReactNode } from 'react';
import { useLanguage } from '../language.ts';
import { Button } from './Button.tsx';
import { m } from './messages.en.ts';
import { Sheet } from './Sheet.tsx';

interface ConfirmProps {
  readonly question: string;
  /** The label of the button that goes ahead, such as "Resign". */
  readonly action: string;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
  /** What going ahead would mean. */
  readonly children?: ReactNode;
}

export function Confirm({ question, action, onConfirm, onCancel, children }: ConfirmProps): ReactElement {
  const t = useLanguage();
  return (
    <Sheet title={question} onClose={onCancel}>
      {children && <p>{children}</p>}
      <div className="confirm-answers">
        <Button onClick={onCancel}>{t(m.cancel)}</Button>
        <Button kind="danger" onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}
