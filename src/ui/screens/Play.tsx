import { type ReactNode, useContext, useLayoutEffect, useReducer, useState } from 'react';
import type { LiveSeat } from '../../room/live-seat.ts';
import { alarm, helpful } from '../art/palette.ts';
import { shortened } from '../art/picture.ts';
import { companyStatus } from '../narration/company.ts';
import { dailyLines } from '../narration/daily.ts';
import { Narrator } from '../narration/narrator.ts';
import { hintLines } from '../narration/ranking.ts';
import { Controls } from '../play/controls.ts';
import type { Phase } from '../play/playback.ts';
import type { Preferences } from '../play/preferences.ts';
import { allKeys, coachLine, keysOnShow, promptFor } from '../play/wording.ts';
import type { Sight } from '../table/TablePage.tsx';
import { TablePage } from '../table/TablePage.tsx';
import { useNavigation } from '../terminal/App.tsx';
import { OnShow, useKeys } from '../terminal/Keys.tsx';
import { ring } from '../terminal/terminal.ts';
import { Help } from './Help.tsx';
import { pageAbout } from './pages.tsx';
import { Replay } from './Replay.tsx';
import type { PlayOn } from './Review.tsx';
import { Review } from './Review.tsx';
import { WaitingRoom } from './WaitingRoom.tsx';

const SIGHTS: Partial<Record<Phase, Sight>> = { closing: 'closing', summary: 'summary', over: 'summary' };

/** Draws again whenever the controls change, and lets the match go on while this screen is on show. */
function useControls(seat: LiveSeat, preferences: Preferences): Controls {
  const { fail, terminal } = useNavigation();
  const onShow = useContext(OnShow);
  const [controls] = useState(() => new Controls(seat, preferences, terminal));
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useLayoutEffect(() => controls.connect(redraw, fail, () => ring(terminal)), [controls, fail, terminal]);
  useLayoutEffect(() => (onShow ? controls.playback.run() : undefined), [controls, onShow]);
  return controls;
}

interface Props {
  readonly seat: LiveSeat;
  readonly preferences: Preferences;
  readonly playOn?: PlayOn;
}

/** A match in play, from one seat. */
export function Play({ seat, preferences, playOn }: Props): ReactNode {
  const { area, terminal, screen, open, back, canGoBack } = useNavigation();
  const controls = useControls(seat, preferences);
  const { playback, notice, advice } = controls;
  const { phase, shown, seen } = playback;
  const { company } = seat;
  const own = seat.own.length === 1 ? seat.own[0] : undefined;
  const narrator = new Narrator(seen, terminal);
  const sight = SIGHTS[phase] ?? 'table';

  function review(): ReactNode {
    const match = seat.finished() ?? seat.upToRoundEnd(playback.shown);
    const isLast = playback.phase === 'over';
    if (!match || !(isLast || playback.phase === 'summary')) return null;
    return (
      <Review
        match={match}
        seat={own}
        round={isLast ? undefined : seen.ending(playback.shown)?.view.round}
        playOn={playOn}
      />
    );
  }

  /** The page that a key opens over the table, if it does so just now. */
  function pageFor(name: string): ReactNode {
    const finished = name === 'r' && playback.phase === 'over' && seat.finished();
    if (name === '?') return <Help game={seen.game} keys={allKeys(controls, canGoBack && !company)} />;
    if (name === 'w' && company) return <WaitingRoom seat={seat} company={company} />;
    if (name === 'v' && !seen.game.pureLuck) return review();
    if (finished) return <Replay match={finished} seat={own} />;
    const ended = sight !== 'table' && seen.ending(shown) !== null;
    return pageAbout(name, { seen, position: shown, ended, advice: controls.advice }, terminal);
  }

  useKeys((key) => {
    const page = pageFor(key.name);
    if (page) open(page);
    // Going back to the menu would send the guests home, which takes a q.
    else if (key.name === 'esc' && !company && canGoBack) back();
    else if (key.name === 'x') {
      screen.mouse = !screen.mouse;
      preferences.remember?.({ mouse: screen.mouse });
      controls.say(screen.mouse ? 'The mouse is on.' : 'The mouse is off, and selects text as usual.');
    } else controls.press(key);
  });

  const { trouble } = seat.saving;
  const daily = phase === 'over' ? seat.dailyResult() : null;
  const notices = [
    ...(advice ? hintLines(advice, controls.cursor.choice.move, area.columns) : []),
    ...(daily ? dailyLines(seen.game, daily).map(helpful) : []),
    trouble && alarm(shortened(trouble, area.columns)),

    helpful([company && companyStatus(company, seat.own, seen, narrator.names), notice].filter(Boolean).join('   ')),
  ];
  const coach = coachLine(controls);
  return (
    <TablePage
      seen={seen}
      seed={seat.seed}
      corner={company && own !== undefined ? `you are ${narrator.names.of(own)}` : ''}
      table={controls.table}
      position={shown}
      sight={sight}
      newsFor={playback.reader}
      prompt={promptFor(controls, narrator)}
      keys={keysOnShow(controls)}
      choice={controls.cursor.choice}
      marks={controls.cursor.marks}
      notices={notices.filter((line): line is string => Boolean(line))}
      coach={coach && helpful(shortened(coach, area.columns))}
    />
  );
}
