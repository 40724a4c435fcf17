import { type ReactNode, useState } from 'react';
import { useLanguage } from '../language.ts';
import { preference, remember } from '../preferences.ts';
import { Button } from '../widgets/Button.tsx';
import { Trouble } from '../widgets/Screen.tsx';
import { useAnswer, useAttempts } from '../widgets/use-request.ts';
import { downloadBackup } from './files.ts';
import { m } from './messages.en.ts';

const ASKED_AGAIN_AFTER_MS = 30 * 86_400_000;

const mayBeCleared = async (): Promise<boolean> =>
  !matchMedia('(display-mode: standalone)').matches && !(await navigator.storage?.persisted?.());

/** For when there is something to lose: says how to keep a browser from clearing it. */
export function KeepSafe(): ReactNode {
  const t = useLanguage();
  const { value: isAtRisk } = useAnswer(mayBeCleared);
  const [toldAt, setToldAt] = useState(Number(preference('toldToKeepSafe') ?? 0));
  const { trouble, attempt } = useAttempts();
  if (!isAtRisk || Date.now() - toldAt < ASKED_AGAIN_AFTER_MS) return null;
  function dismiss(): void {
    remember({ toldToKeepSafe: Date.now() });
    setToldAt(Date.now());
  }
  return (
    <section className="card stack keep-safe" aria-label={t(m.keepSafe)}>
      <p>
        <b>{t(m.keepSafe)}</b> {t('standalone' in navigator ? m.keepSafeInSafari : m.keepSafeElsewhere)}
      </p>
      <Trouble>{trouble}</Trouble>
      <div className="buttons">
        <Button onClick={() => attempt(downloadBackup)}>{t(m.saveBackup)}</Button>
        <Button onClick={dismiss}>{t(m.notNow)}</Button>
      </div>
    </section>
  );
}
