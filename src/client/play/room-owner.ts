import type { DailyInPlay } from '../../coach/daily/daily.ts';
import type { DailyResult } from '../../coach/daily/daily-result.ts';
import type { Message } from '../../core/language/message.ts';

/** What the screen of the person whose disk holds the match has, besides their seat. None of it leads to a hidden tile. */
export interface RoomOwner {
  /** What went wrong in the last save, and what was kept aside. */
  readonly saves: { readonly trouble: Message | null; readonly notices: readonly Message[]; readonly file?: string };
  /** Whether this is the player's first match of the game. Setting it is remembered. */
  coached: boolean;
  readonly daily: DailyInPlay | null;
  /** Null unless it is a daily match, and over. */
  dailyResult(): DailyResult | null;
  rematch(sameDeal: boolean): void;
}
