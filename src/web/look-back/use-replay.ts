import { useEffect, useState } from 'react';
import { arriveAt, type Frame, jumped, pauseAt, stepped } from '../../client/look-back/frames.ts';
import type { Match } from '../../core/match/match.ts';

export interface Player extends Frame {
  readonly isPlaying: boolean;
  goTo(position: number): void;
  step(by: 1 | -1): void;
  jump(by: 1 | -1): void;
  /** At the end, playing starts again from the first deal. */
  playOrPause(): void;
}

/** Where a replay stands, and the ways to move it. Each of them stops it from playing itself. */
export function useReplay(match: Match): Player {
  const [frame, setFrame] = useState(() => arriveAt(match, 0));
  const [isStarted, setStarted] = useState(false);
  const isAtEnd = frame.position === match.position;
  const isPlaying = isStarted && !isAtEnd;
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setFrame(stepped(match, frame, 1)), pauseAt(frame)) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, match, frame]);

  function show(next: Frame): void {
    setFrame(next);
    setStarted(false);
  }
  return {
    ...frame,
    isPlaying,
    goTo: (position) => show(arriveAt(match, position)),
    step: (by) => show(stepped(match, frame, by)),
    jump: (by) => show(jumped(match, frame, by)),
    playOrPause() {
      if (isAtEnd) setFrame(arriveAt(match, 0));
      setStarted(!isPlaying);
    },
  };
}
