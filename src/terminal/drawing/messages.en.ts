import { messages } from '../../core/language/message.ts';
import { grouped } from '../../core/util/text.ts';

export const m = messages('drawing', {
  /** `things` is a plural, such as "saved matches". */
  progress: ({ done, total, things }: { done: number; total: number; things: string }) =>
    `${grouped(done)} of ${grouped(total)} ${things}`,
  /** Written on the tile that was played last, which has room for five letters. */
  last: 'last',
});
