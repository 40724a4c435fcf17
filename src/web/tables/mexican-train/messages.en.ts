import { messages } from '../../../core/language/message.ts';

export const m = messages('mexican-train.page', {
  /** Beside the marker of a train that anyone may play on. At most 8 letters. */
  marked: 'open',
  /** At the start of a train that is too long for its track. */
  earlierTiles: ({ count }: { count: number }) => `${count}…`,
  marksYourTrain: 'Nothing fits, so your train is marked',
  keepsTheRest: 'Keep the rest for later',
});
