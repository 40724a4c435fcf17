import type { ReactElement } from 'react';
import type { Match } from '../../match/match.ts';
import { PlayScreen } from './PlayScreen.tsx';
import type { Preferences } from './preferences.ts';
import { prepareToResume } from './resume.ts';
import { Sitting } from './sitting.ts';

/** The screen on which a saved match goes on. Throws a `Failure` if it cannot. */
export function resumed(match: Match, preferences: Preferences, file: string): ReactElement {
  const greeting = prepareToResume(match);
  return <PlayScreen sitting={new Sitting(match, preferences, { file })} greeting={greeting} />;
}
