import { type ReactNode, useState } from 'react';
import { Failure } from '../../core/util/errors.ts';
import { capitalised } from '../../core/util/text.ts';
import { useNavigation } from '../tty/App.tsx';

interface Opener {
  /** Why the last thing that was tried could not be done, until `forget` is called. */
  readonly complaint: string;
  /** These two give a promise for later keys to wait for, if the action does. */
  trying(action: () => unknown): Promise<unknown> | undefined;
  tryOpening(makeScreen: () => ReactNode): Promise<unknown> | undefined;
  forget(): void;
}

/** Opens screens that depend on files or on a club, so that a menu can say what went wrong and carry on. */
export function useOpener(): Opener {
  const { t, open } = useNavigation();
  const [complaint, setComplaint] = useState('');
  function complain(error: unknown): undefined {
    if (!(error instanceof Failure)) throw error;
    setComplaint(capitalised(t(error.reason)));
  }
  function trying(action: () => unknown): Promise<unknown> | undefined {
    try {
      const done = action();
      return done instanceof Promise ? done.catch(complain) : undefined;
    } catch (error) {
      return complain(error);
    }
  }
  const openWhenReady = (screen: ReactNode): unknown =>
    screen instanceof Promise ? screen.then((ready) => ready && open(ready)) : open(screen);
  return {
    complaint,
    trying,
    forget: () => setComplaint(''),
    tryOpening: (makeScreen) => trying(() => openWhenReady(makeScreen())),
  };
}
