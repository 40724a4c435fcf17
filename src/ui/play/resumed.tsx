import type { ReactElement } from 'react';
import type { Match } from '../../match/match.ts';
import { causeOf } from '../../util/errors.ts';
import { capitalised } from '../../util/text.ts';
import { PlayScreen } from './PlayScreen.tsx';
import type { Preferences } from './preferences.ts';
import { prepareToResume } from './resume.ts';
import { Sitting } from './sitting.ts';

/** The screen on which a saved match goes on, or why it cannot. */
export function resumed(match: Match, preferences: Preferences, file: string): ReactElement | string {
  try {
    const greeting = prepareToResume(match);
    return <PlayScreen sitting={new Sitting(match, preferences, file)} greeting={greeting} />;
  } catch (error) {
    return capitalised(causeOf(error));
  }
}
