import type { Controls } from '../../client/play/controls.ts';
import type { Narrator } from '../../client/words/narrator.ts';
import type { Language } from '../../core/language/message.ts';

/** Something that a button at the table does. */
export interface Command {
  readonly label: string;
  /** The key that does the same. */
  readonly key?: string;
  /** Its button stays, dimmed, so that the others do not slide under a finger. */
  readonly isDone?: boolean;
  run(): void;
}

export type SheetName = 'menu' | 'rules' | 'moves' | 'tracker' | 'scores' | 'chat' | 'ranking' | 'missed' | 'leave';

/** What every part of a live table is handed. */
export interface Live {
  readonly t: Language;
  readonly controls: Controls;
  readonly narrator: Narrator;
  /** Whether the round that has just ended is on show, and not the next deal. */
  readonly ended: boolean;
  /** Does what that key does. */
  press(key: string): void;
  open(sheet: SheetName | null): void;
}

export const canTrack = ({ controls, ended }: Live): boolean => !controls.playback.seen.game.pureLuck && !ended;

/** The sheet that a key opens, if it does so just now. */
export function sheetForKey(key: string, live: Live): SheetName | null {
  const { seat, advice } = live.controls;
  if (key === 'i') return canTrack(live) ? 'tracker' : null;
  if (key === 'm') return seat.multiplayer && 'chat';
  if (key === 'h') return advice && 'ranking';
  return key === '?' ? 'rules' : key === 'l' ? 'moves' : key === 'w' ? 'scores' : null;
}
