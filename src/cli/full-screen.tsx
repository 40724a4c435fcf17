import type { ReactNode } from 'react';
import type { Advice } from '../coach/advice/advice.ts';
import type { Puzzles } from '../coach/puzzles/puzzles.ts';
import type { ReviewSubject } from '../coach/review/review-matches.ts';
import type { Game, Seat } from '../core/game/game.ts';
import type { Match } from '../core/match/match.ts';
import type { HostedRoom } from '../node/hosted-room.ts';
import type { LocalRoom } from '../node/local-room.ts';
import { Analyse } from '../terminal/analysis/Analyse.tsx';
import { Home } from '../terminal/menu/Home.tsx';
import { SavedMatches } from '../terminal/menu/SavedMatches.tsx';
import { Learn } from '../terminal/puzzles/Learn.tsx';
import { PuzzleScreen } from '../terminal/puzzles/Puzzle.tsx';
import { Replay } from '../terminal/replay/Replay.tsx';
import { Review } from '../terminal/review/Review.tsx';
import { HostedMatch } from '../terminal/sessions/HostedMatch.tsx';
import { LocalMatch, playingOn } from '../terminal/sessions/LocalMatch.tsx';
import type { LocalPreferences } from '../terminal/sessions/local-preferences.ts';
import { runApp } from '../terminal/tty/run-app.tsx';
import { settingsNow } from './settings-now.ts';
import { mouseFlag, terminal } from './stdio.ts';

function setRawMode(raw: boolean): void {
  const ignore = (): void => {};
  // After a hang-up there is no terminal to set.
  process.stdin.once('error', ignore).setRawMode(raw).off('error', ignore);
}

/** Runs a screen on this process's terminal. However the program ends, the terminal is put back as it was. */
export async function fullScreen(first: ReactNode): Promise<void> {
  function takeTerminal(): void {
    setRawMode(true);
    app.screen.enter();
  }

  /** In raw mode the terminal sends no signal for Ctrl-Z. The whole group must stop, or `npx` would keep the shell waiting. */
  function suspend(): void {
    if (process.platform === 'win32') return;
    app.screen.leave();
    setRawMode(false);
    process.off('SIGTSTP', suspend);
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    takeTerminal();
    // The window may have changed while we were stopped.
    process.kill(process.pid, 'SIGWINCH');
  }

  function leave(): void {
    process.off('exit', leave).off('SIGCONT', takeTerminal).off('SIGTSTP', suspend);
    app.quit();
    setRawMode(false);
  }

  const mouse = mouseFlag ?? settingsNow().values.mouse;
  setRawMode(true);
  const app = runApp(terminal, first, {
    mouse,
    onSignalKey: (key) => (key === 'ctrl-z' ? suspend() : process.emit('SIGINT')),
  });
  process.on('exit', leave).on('SIGCONT', takeTerminal).on('SIGTSTP', suspend);
  await app.done.finally(leave);
}

export const showHome = (preferences: LocalPreferences): Promise<void> =>
  fullScreen(<Home preferences={preferences} />);

export const showSavedMatches = (preferences: LocalPreferences): Promise<void> =>
  fullScreen(<SavedMatches preferences={preferences} />);

export const localTable = (local: LocalRoom, preferences: LocalPreferences): ReactNode => (
  <LocalMatch local={local} preferences={preferences} />
);

export const showReplay = (match: Match, at?: number, seat?: Seat): Promise<void> =>
  fullScreen(<Replay match={match} at={at} seat={seat} />);

export const showReview = (subject: ReviewSubject, preferences: LocalPreferences): Promise<void> =>
  fullScreen(<Review {...subject} playOn={playingOn(preferences)} />);

export const showAnalysis = (advice: Advice, corner: string): Promise<void> =>
  fullScreen(<Analyse advice={advice} corner={corner} />);

export const showPuzzles = (puzzles: Puzzles, preferences: LocalPreferences): Promise<void> =>
  fullScreen(<PuzzleScreen puzzles={puzzles} preferences={preferences} />);

export const hostedTable = (hosted: HostedRoom, preferences: LocalPreferences): ReactNode => (
  <HostedMatch preferences={preferences} open={async () => hosted} />
);

export const showLessons = (game: Game, preferences: LocalPreferences): Promise<void> =>
  fullScreen(<Learn game={game} preferences={preferences} />);
