import { translation } from '../../../core/language/translation.ts';
import { capitalised } from '../../../core/util/text.ts';
import { SUITS } from '../../../games/texas-42/grammar.es.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('texas-42.page', {
  nameTrumps: 'Elige el triunfo.',
  trumps: ({ trumps }) => capitalised(SUITS[trumps]),
  held: ({ count }) => `×${count}`,
});
