import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const MOST_ENTRIES = 500;

const SPLICE = JSON.stringify(resolve('scripts/bundle/splice.ts'));

const PATCHES: Readonly<Record<string, readonly [from: string, to: string]>> = {
  // Ink remembers every text that it has measured or wrapped, which would swell a host that runs for hours.
  'ink/build/measure-text': ['cache.set(', `if (cache.size >= ${MOST_ENTRIES}) cache.clear(); cache.set(`],
  'ink/build/wrap-text': ['cache[cacheKey] = wrappedText;', ''],
  // The layout has the width of a text that was given one.
  'ink/build/render-node-to-output': ['= widestLine(text);', '= node.style.width ?? widestLine(text);'],
  'ink/build/output': [
    'get() {',
    `get() { const quick = require(${SPLICE}).spliced(this.operations, this.height); if (quick) return quick;`,
  ],
};

/** Small changes to bundled packages. The build fails when one no longer fits. */
export const patches: Plugin = {
  name: 'patches',
  setup({ onLoad, onEnd }) {
    const unused = new Set(Object.keys(PATCHES));
    onEnd(() => ({
      errors: [...unused].map((name) => ({ text: `${name} was not bundled, so its patch did nothing` })),
    }));
    for (const [name, [from, to]] of Object.entries(PATCHES)) {
      onLoad({ filter: new RegExp(`${name.replaceAll('/', '[\\\\/]')}\\.js$`) }, ({ path }) => {
        const source = readFileSync(path, 'utf8');
        if (!source.includes(from)) throw new Error(`${name} has changed, and its patch must be looked at again`);
        unused.delete(name);
        return { contents: source.replace(from, () => to) };
      });
    }
  },
};
