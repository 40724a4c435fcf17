import { messages } from '../../../core/language/message.ts';
import { capitalised } from '../../../core/util/text.ts';
import type { TrumpsId } from '../../../games/texas-42/suits.ts';
import { trumpsName } from '../../../games/texas-42/words.en.ts';

export const m = messages('texas-42.page', {
  nameTrumps: 'Name the trumps.',
  /** On a button, or under a place. */
  trumps: ({ trumps }: { trumps: TrumpsId }) => capitalised(trumpsName(trumps)),
  /** On the place for a suit: how many of its tiles the viewer holds. */
  held: ({ count }: { count: number }) => `×${count}`,
});
