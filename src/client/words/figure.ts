import type { Language } from '../../core/language/message.ts';
import { m } from './table.en.ts';

/** A number that stands alone, as in a column. Each language groups thousands in its own way. */
export const figure = (t: Language, number: number): string => t(m.figure({ number }));
