import type { Message } from '../../core/language/message.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export type Speed = (typeof SPEEDS)[number];

/** How the player likes a match to be shown: their flags, and where those are silent, their settings. */
export interface Preferences {
  speed: Speed;
  /** Whether tiles are marked with what they would score. */
  marks: boolean;
  /** Whether forced knocks and draws play themselves. */
  autoKnock?: boolean;
  /** What is wrong with the settings file, if anything. */
  trouble?: Message;
  /** Left out, only a player's first match of each game has tips. */
  readonly coach?: boolean;
  /** Changes the settings, now and in their file. Guests have no such file, so theirs lack this. */
  remember?(changes: Partial<Pick<Preferences, 'speed' | 'marks'>> & { readonly mouse?: boolean }): Promise<void>;
}
