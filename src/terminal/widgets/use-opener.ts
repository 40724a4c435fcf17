import { type ReactNode, useState } from 'react';
import { Failure } from '../../core/util/errors.ts';
import { capitalised } from '../../core/util/text.ts';
import { useNavigation } from '../tty/App.tsx';

interface Opener {
  /** Why the last thing that was tried could not be done, until `forget` is called. */
  readonly complaint: string;
  trying(action: () => void): void;
  tryOpening(makeScreen: () => ReactNode): void;
  forget(): void;
}

/** Opens screens that depend on files, so that a menu can say what went wrong and carry on. */
export function useOpener(): Opener {
  const { open } = useNavigation();
  const [complaint, setComplaint] = useState('');
  function trying(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      setComplaint(capitalised(error.message));
    }
  }
  return {
    complaint,
    trying,
    forget: () => setComplaint(''),
    tryOpening: (makeScreen) => trying(() => open(makeScreen())),
  };
}
