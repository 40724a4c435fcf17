import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/** Slow to load, imported by several packages, and not used before the first table. */
const SELDOM_USED = /^(node:)?(child_process|crypto)$/;

function requiring(path: string): string {
  if (!SELDOM_USED.test(path)) return `module.exports = require('${path}')`;
  // esbuild copies a module's own properties at once, but keeps its prototype.
  return `module.exports = Object.create(new Proxy({}, { get: (_, name) => name === '__esModule' ? undefined : require('${path}')[name] }))`;
}

/** Keeps out of the start-up whatever the first table does not need. */
export const quickStart: Plugin = {
  name: 'quick-start',
  setup({ onResolve, onLoad }) {
    const shim = resolve('scripts/bundle/string-width.ts');
    onResolve({ filter: /^string-width$/ }, ({ importer }) => (importer === shim ? null : { path: shim }));

    // Only hosting needs ssh2, so it has a bundle of its own. `require` is that of bin/.
    onResolve({ filter: /^ssh2$/ }, () => ({ path: '../dist/ssh2.cjs', namespace: 'builtin' }));
    onResolve({ filter: /ssh2\.cjs$/ }, ({ path }) => ({ path, external: true }));

    // Node's own modules come through `require`, since the bundle is the body of a function.
    onResolve({ filter: /^[a-z0-9:_/]+$/ }, ({ path, namespace }) => {
      if (!isBuiltin(path)) return null;
      return namespace === 'builtin' ? { path, external: true } : { path, namespace: 'builtin' };
    });
    onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({ contents: requiring(path) }));

    // Ink's link to the React developer tools is never used.
    onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
  },
};
