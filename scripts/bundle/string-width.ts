import { SIMPLE } from './simple-text.ts';

const ESCAPE = 0x1b;

/** By character code: 1 for a simple one, 2 for any other, and 0 until it has been met. */
const KINDS = new Uint8Array(2 ** 16);

/** Where the colour code or link that begins at `start` ends. Negative if it is neither. */
const endOfCode = (text: string, start: number): number =>
  text[start + 1] === '[' ? text.indexOf('m', start) : text[start + 1] === ']' ? text.indexOf('\u0007', start) : -1;

/**
 * Every line of every frame is measured several times, so this counts simple text in one pass. Loading the real package
 * costs as much as starting Node, so that waits for a name that needs it.
 */
export default function stringWidth(text: string): number {
  let width = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === ESCAPE) index = endOfCode(text, index);
    else {
      KINDS[code] ||= SIMPLE.test(text[index]) ? 1 : 2;
      width++;
    }
    if (index < 0 || KINDS[code] === 2) return require('string-width').default(text);
  }
  return width;
}
