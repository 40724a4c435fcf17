import { type ReactNode, useState } from 'react';
import { Failure } from '../../util/errors.ts';
import { capitalised } from '../../util/text.ts';
import { useNavigation } from '../terminal/App.tsx';

interface Opener {
  /** Why the last screen could not be opened, until `forget` is called. */
  readonly complaint: string;
  tryOpening(makeScreen: () => ReactNode): void;
  forget(): void;
}

/** Opens screens that depend on files, so that a menu can say what went wrong and carry on. */
export function useOpener(): Opener {
  const { open } = useNavigation();
  const [complaint, setComplaint] = useState('');
  return {
    complaint,
    forget: () => setComplaint(''),
    tryOpening(makeScreen) {
      try {
        open(makeScreen());
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        setComplaint(capitalised(error.message));
      }
    },
  };
}
