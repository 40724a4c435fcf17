import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { COLOUR_CODES } from './simple-text.ts';

const MOST_ENTRIES = 500;

const SANITIZE = 'const sanitizeAnsi = (text) => {';
const RESTYLE = 'ret += ansiCodesToString(diffAnsiCodes(chars[i - 1].styles, char.styles));';
const SAME_STYLES =
  'char.styles.length === chars[i - 1].styles.length && char.styles.every((style, at) => style === chars[i - 1].styles[at])';

const PATCHES: Readonly<Record<string, readonly [from: string, to: string]>> = {
  // Ink remembers every text that it has measured or wrapped, which would swell a host that runs for hours.
  'ink/build/measure-text': ['cache.set(', `if (cache.size >= ${MOST_ENTRIES}) cache.clear(); cache.set(`],
  'ink/build/wrap-text': ['cache[cacheKey] = wrappedText;', ''],
  // Text that has only colours and links would come out as it went in, after a slow look at each character.
  'ink/build/sanitize-ansi': [
    SANITIZE,
    `${SANITIZE} if (!/[\\u001b\\u0080-\\u009f]/.test(text.replace(${COLOUR_CODES}, ''))) return text;`,
  ],
  // Much of a frame's time goes on working out that a cell has the same style as the one before it.
  'ansi-tokenize/build/styledChars': [RESTYLE, `if (!(${SAME_STYLES})) ${RESTYLE}`],
};

/** Small changes to bundled packages. The build fails when one no longer fits. */
export const patches: Plugin = {
  name: 'patches',
  setup({ onLoad }) {
    for (const [name, [from, to]] of Object.entries(PATCHES)) {
      onLoad({ filter: new RegExp(`${name.replaceAll('/', '[\\\\/]')}\\.js$`) }, ({ path }) => {
        const source = readFileSync(path, 'utf8');
        if (!source.includes(from)) throw new Error(`${name} has changed, and its patch must be looked at again`);
        return { contents: source.replace(from, to) };
      });
    }
  },
};
