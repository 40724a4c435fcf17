import type { ReactElement } from 'react';
import { openFile } from '../../store/record-file.ts';
import { PlayScreen } from './PlayScreen.tsx';
import type { Preferences } from './preferences.ts';
import { checkSeats } from './resume.ts';
import { Sitting } from './sitting.ts';

/** The screen on which a saved match goes on. Throws a `Failure` if it cannot. */
export function resumed(file: string, preferences: Preferences): ReactElement {
  const { match } = openFile(file);
  checkSeats(match);
  return <PlayScreen sitting={new Sitting(match, preferences, { file })} />;
}
