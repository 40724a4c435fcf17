import { translation } from '../../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('chickenfoot.page', {
  engineNeeds: ({ needs }) => `El doble central pide ${needs} más`,
  footNeeds: ({ needs }) => `La pata pide ${needs} más`,
});
