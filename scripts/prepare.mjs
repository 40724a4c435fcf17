// npm runs this after an install, before packing, and at every `npx dominoes` in the checkout. It may run before
// any package is installed, so it is plain JavaScript.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];
const npm = (words) => execSync(`npm ${words}`, { stdio: ['ignore', 'ignore', 'inherit'] });

const builtAt = Math.min(...['main.js', 'main.cache', 'worker.js'].map((name) => modified(join('dist', name))));
const sources = ['package.json', 'package-lock.json', ...within('src'), ...within('scripts')];

if (sources.some((path) => modified(path) >= builtAt)) {
  // For a global install from git, npm leaves out the packages that the build needs.
  if (!existsSync('node_modules/esbuild'))
    npm('ci --global=false --location=project --prefix . --include=dev --ignore-scripts');
  npm('run build --global=false');
}
