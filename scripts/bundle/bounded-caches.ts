import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

const MOST_ENTRIES = 500;

/** For each of Ink's files that has a cache: how it stores an entry, and what to do in place of that. */
const PATCHES: Readonly<Record<string, readonly [from: string, to: string]>> = {
  'measure-text': ['cache.set(', `if (cache.size >= ${MOST_ENTRIES}) cache.clear(); cache.set(`],
  'wrap-text': ['cache[cacheKey] = wrappedText;', ''],
};

/** Ink remembers every text that it has measured or wrapped, which would swell a host that runs for hours. */
export const boundedCaches: Plugin = {
  name: 'bounded-caches',
  setup({ onLoad }) {
    for (const [name, [from, to]] of Object.entries(PATCHES)) {
      onLoad({ filter: new RegExp(`ink[\\\\/]build[\\\\/]${name}\\.js$`) }, ({ path }) => {
        const source = readFileSync(path, 'utf8');
        if (!source.includes(from)) throw new Error(`Ink's ${name} has changed, and its cache must be looked at again`);
        return { contents: source.replace(from, to) };
      });
    }
  },
};
