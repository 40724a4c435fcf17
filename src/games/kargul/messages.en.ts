import { messages } from '../../core/language/message.ts';

export const m = messages('kargul', {
  name: 'Kargul',
  blurb: 'Throw the big numbers over the fence. Low score wins.',
  firstHelp: 'the seat that opens the first round',

  noMatch: ({ halves, home, far }: { halves: string; home: number; far: number }) =>
    `${halves} repeats no number on the same side of the fence: it needs ${home} at home or ${far} over the fence`,
});
