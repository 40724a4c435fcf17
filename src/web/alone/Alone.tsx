import { type ReactElement, useCallback, useEffect } from 'react';
import { findGame } from '../../games/catalogue.ts';
import { registerServiceWorker } from '../offline/register.ts';
import { Pad } from '../pad/Pad.tsx';
import { useRoute } from '../routes.ts';
import { openKept } from '../store/kept.ts';
import { LessonScreen, PuzzleScreen } from './Exercises.tsx';
import { Home } from './Home.tsx';
import { Learn } from './Learn.tsx';
import { Loaded } from './Loaded.tsx';
import { OwnMatch } from './OwnMatch.tsx';
import { Results } from './Results.tsx';
import { Saved } from './Saved.tsx';
import { SetUp } from './SetUp.tsx';
import { StartDaily, StartFromLink } from './Start.tsx';
import { askToPersist } from './starting.ts';
import './alone.css';

function StoredPad(): ReactElement {
  const load = useCallback(() => Promise.all([openKept('pad'), openKept('settings'), askToPersist()]), []);
  return (
    <Loaded load={load}>{([pads, settings]) => <Pad pads={pads} houseRules={settings.read().values.rules} />}</Loaded>
  );
}

/** The screens that need no server. */
export function Alone(): ReactElement {
  const route = useRoute();
  const [screen, subject = '', detail = ''] = route;
  const [game, key] = [findGame(subject), route.join('/')];
  // Without it, all still works for as long as there is a network.
  useEffect(() => void registerServiceWorker().catch(() => {}), []);

  if (screen === 'play' && subject) return <StartFromLink key={location.hash} name={subject} />;
  if (screen === 'daily') return <StartDaily key={key} name={subject} />;
  if (screen === 'set-up' && game) return <SetUp key={key} game={game} />;
  if (screen === 'saved') return subject ? <OwnMatch key={subject} storeKey={subject} view={detail} /> : <Saved />;
  if (screen === 'results') return <Results />;
  if (screen === 'learn' && detail) return <LessonScreen key={key} name={subject} theme={detail} />;
  if (screen === 'learn') return <Learn game={game} />;
  if (screen === 'puzzle') return <PuzzleScreen key={key} name={subject} theme={detail} />;
  return screen === 'pad' ? <StoredPad /> : <Home />;
}
