import { whose } from '../../../core/language/english.ts';
import { messages } from '../../../core/language/message.ts';
import type { Person } from '../../../core/language/person.ts';
import { capitalised } from '../../../core/util/text.ts';

export const m = messages('kargul.page', {
  /** One stands over the fence, and one under it. */
  side: ({ owner, paid }: { owner: Person; paid: number }) =>
    `${capitalised(whose(owner))} side${paid > 0 ? `: ${paid} paid` : ''}`,
  /** Beside the half of a lifted tile that would cost nothing. */
  free: 'free',
  pass: 'Pass',
});
