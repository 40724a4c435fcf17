import { useEffect, useRef, useState } from 'react';
import type { Language } from '../../core/language/message.ts';
import { causeOf } from '../../core/util/errors.ts';
import { capitalised } from '../../core/util/text.ts';
import { useLanguage } from '../language.ts';

export const troubleText = (t: Language, error: unknown): string => capitalised(t(causeOf(error)));

interface Answer<T> {
  /** Undefined until it has come. */
  readonly value?: T;
  readonly error?: unknown;
}

/** What `ask` answers. It is asked again whenever it is another function. */
export function useAnswer<T>(ask: () => Promise<T>): { readonly value?: T; readonly trouble: string } {
  const t = useLanguage();
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ value }),
      (error: unknown) => isWanted && setAnswer({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [ask]);
  return { value: answer.value, trouble: answer.error ? troubleText(t, answer.error) : '' };
}

export interface Attempts {
  /** Why the last one failed. Empty if it did not. */
  readonly trouble: string;
  /** Does nothing while an earlier action is still on its way. */
  attempt(action: () => Promise<unknown>): void;
}

/** With `onFailure`, a failure goes there and not to `trouble`. */
export function useAttempts(onFailure?: (error: unknown) => void): Attempts {
  const t = useLanguage();
  const [trouble, setTrouble] = useState('');
  const isBusy = useRef(false);
  return {
    trouble,
    attempt(action) {
      if (isBusy.current) return;
      isBusy.current = true;
      setTrouble('');
      action()
        .catch(onFailure ?? ((error: unknown) => setTrouble(troubleText(t, error))))
        .finally(() => {
          isBusy.current = false;
        });
    },
  };
}
