import { messages } from '../../core/language/message.ts';

export const m = messages('block.pad', {
  ending: 'How it ended',
  own: "Winners' pips",
  notLighter: 'A blocked round is won by whoever holds the fewest pips.',
});
