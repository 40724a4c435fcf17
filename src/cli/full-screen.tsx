import type { ReactNode } from 'react';
import type { Seat } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import type { HostedRoom } from '../room/hosted-room.ts';
import type { Room } from '../room/room.ts';
import type { Puzzles } from '../study/puzzles.ts';
import { reviewThread } from '../study/review-thread.ts';
import type { ReviewSubject } from '../study/reviewing.ts';
import type { Advice } from '../ui/narration/advice.ts';
import type { Preferences } from '../ui/play/preferences.ts';
import { Analyse } from '../ui/screens/Analyse.tsx';
import { Home } from '../ui/screens/Home.tsx';
import { HostedMatch } from '../ui/screens/HostedMatch.tsx';
import { LocalMatch, playingOn } from '../ui/screens/LocalMatch.tsx';
import { PuzzleScreen } from '../ui/screens/Puzzle.tsx';
import { Replay } from '../ui/screens/Replay.tsx';
import { Review } from '../ui/screens/Review.tsx';
import { SavedMatches } from '../ui/screens/SavedMatches.tsx';
import { runApp } from '../ui/terminal/run-app.tsx';
import { settingsNow } from './preferences.ts';
import { mouseFlag, terminal } from './stdio.ts';

function setRawMode(raw: boolean): void {
  const ignore = (): void => {};
  // After a hang-up there is no terminal to set.
  process.stdin.once('error', ignore).setRawMode(raw).off('error', ignore);
}

/** Runs a screen on this process's terminal. However the program ends, the terminal is put back as it was. */
async function fullScreen(first: ReactNode): Promise<void> {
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
    reviewThread.stop();
    setRawMode(false);
  }

  const mouse = mouseFlag ?? settingsNow().values.mouse;
  setRawMode(true);
  const app = runApp(terminal, first, (key) => (key === 'ctrl-z' ? suspend() : process.emit('SIGINT')), mouse);
  process.on('exit', leave).on('SIGCONT', takeTerminal).on('SIGTSTP', suspend);
  await app.done.finally(leave);
}

export const showHome = (preferences: Preferences): Promise<void> => fullScreen(<Home preferences={preferences} />);

export const showSavedMatches = (preferences: Preferences): Promise<void> =>
  fullScreen(<SavedMatches preferences={preferences} />);

export const showTable = (room: Room, preferences: Preferences): Promise<void> =>
  fullScreen(<LocalMatch room={room} preferences={preferences} />);

export const showReplay = (match: Match, at?: number, seat?: Seat): Promise<void> =>
  fullScreen(<Replay match={match} at={at} seat={seat} />);

export const showReview = (subject: ReviewSubject, preferences: Preferences): Promise<void> =>
  fullScreen(<Review {...subject} playOn={playingOn(preferences)} />);

export const showAnalysis = (advice: Advice, corner: string): Promise<void> =>
  fullScreen(<Analyse advice={advice} corner={corner} />);

export const showPuzzles = (puzzles: Puzzles, preferences: Preferences): Promise<void> =>
  fullScreen(<PuzzleScreen puzzles={puzzles} preferences={preferences} />);

export const showHosted = (hosted: HostedRoom, preferences: Preferences): Promise<void> =>
  fullScreen(<HostedMatch preferences={preferences} open={async () => hosted} />);
