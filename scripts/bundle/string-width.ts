import { COLOUR_CODES, SIMPLE } from './simple-text.ts';

/** Loading the real package costs as much as starting Node, so that waits for a name that needs it. */
export default function stringWidth(text: string): number {
  const bare = text.replace(COLOUR_CODES, '');
  return SIMPLE.test(bare) ? bare.length : require('string-width').default(text);
}
