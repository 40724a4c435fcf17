import type { Seat } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import { PlayScreen } from './play/PlayScreen.tsx';
import type { Preferences } from './play/preferences.ts';
import type { Sitting } from './play/sitting.ts';
import { Home } from './screens/Home.tsx';
import { Replay } from './screens/Replay.tsx';
import { Review } from './screens/Review.tsx';
import { SavedMatches } from './screens/SavedMatches.tsx';
import { runApp } from './terminal/run-app.tsx';

export const showHome = (preferences: Preferences): Promise<void> => runApp(<Home preferences={preferences} />);

export const showSavedMatches = (preferences: Preferences): Promise<void> =>
  runApp(<SavedMatches preferences={preferences} />);

export const showTable = (sitting: Sitting): Promise<void> => runApp(<PlayScreen sitting={sitting} />);

export const showReplay = (match: Match, at?: number, seat?: Seat): Promise<void> =>
  runApp(<Replay match={match} at={at} seat={seat} />);

export const showReview = (match: Match, seat?: Seat): Promise<void> => runApp(<Review match={match} seat={seat} />);
