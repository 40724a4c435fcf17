import { listed } from '../core/language/english.ts';
import { messages } from '../core/language/message.ts';

export const m = messages('commander', {
  unknownFlag: ({ flag, meant }: { flag: string; meant: readonly string[] }) =>
    `unknown option '${flag}'${meant.length > 0 ? `\n(Did you mean ${listed(meant, 'or')}?)` : ''}`,
  needsAValue: ({ flag }: { flag: string }) => `option '${flag}' argument missing`,
  conflict: ({ flag, other }: { flag: string; other: string }) =>
    `option '${flag}' cannot be used with option '${other}'`,
  needsAnArgument: 'missing required argument',
  tooMany: ({ most, given }: { most: number; given: number }) =>
    `too many arguments: expected ${most} but got ${given}`,
});
