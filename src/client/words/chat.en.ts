import { messages } from '../../core/language/message.ts';

export const m = messages('words.chat', {
  tooLong: ({ longest }: { longest: number }) => `A message may have at most ${longest} characters.`,
  tooSoon: 'Give them a moment to read the last one.',
});
