import { type ReactElement, useRef, useState } from 'react';
import type { Message } from '../../core/language/message.ts';
import type { Link } from '../../room/ways-in.ts';
import { useLanguage } from '../language.ts';
import { Button } from './Button.tsx';
import { m } from './messages.en.ts';

/** The blank border that a scanner needs, in modules. */
const QUIET_ZONE = 3;

function QrCode({ qrCode }: Pick<Link, 'qrCode'>): ReactElement {
  const t = useLanguage();
  const side = qrCode.length + 2 * QUIET_ZONE;
  const path = qrCode.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label={t(m.qrCode)}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
    >
      <path d={path} />
    </svg>
  );
}

/** Plain `http` has no clipboard API, but the older command copies what is selected there too. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand('copy');
  }
}

/** A line of text with a button that copies it. */
export function Copyable({ label, text }: { readonly label: string; readonly text: string }): ReactElement {
  const t = useLanguage();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Message | null>(null);
  const onCopy = async (): Promise<void> =>
    setOutcome(field.current && (await copy(field.current)) ? m.copied : m.copyByHand);
  return (
    <div>
      <div className="copyable">
        <input ref={field} className="input" readOnly aria-label={label} value={text} />
        <Button onClick={onCopy}>{t(m.copy)}</Button>
      </div>
      <p className="note" role="status">
        {outcome && t(outcome)}
      </p>
    </div>
  );
}

/** A link to scan, to copy, or where the browser has a share sheet, to share. */
export function ShareLink({
  label,
  link: { url, qrCode },
}: {
  readonly label: string;
  readonly link: Link;
}): ReactElement {
  const t = useLanguage();
  return (
    <div className="stack">
      <QrCode qrCode={qrCode} />
      <Copyable label={label} text={url} />
      {'share' in navigator && (
        // Closing the share sheet counts as a failure.
        <Button kind="primary" onClick={() => navigator.share({ url }).catch(() => {})}>
          {t(m.share)}
        </Button>
      )}
    </div>
  );
}
