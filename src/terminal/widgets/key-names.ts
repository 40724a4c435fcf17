import type { Language } from '../../core/language/message.ts';
import { m } from './key-names.en.ts';

/** A tip's keys, such as `home g`, as the reader's keyboard has them. */
export const keyNames = (t: Language, keys: string): string =>
  keys
    .split(' ')
    .map((key) => (Object.hasOwn(m, key) ? t(m[key as string & keyof typeof m]) : key))
    .join(' ');
