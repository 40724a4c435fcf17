// npm runs this after an install, before packing, and at every `npx dominoes` in the checkout. It may run before
// any package is installed, so it is plain JavaScript.
import { execSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];
const npm = (words, cwd) => execSync(`npm ${words}`, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
const install = (which, folder) =>
  npm(`ci --global=false --location=project --prefix . ${which} --ignore-scripts`, folder);

const builtAt = Math.min(
  ...['main.js', 'worker.js', 'tasks.js', 'lib/ssh2.cjs', 'web/index.html', 'index.js', 'types/index.d.ts'].map(
    (name) => modified(join('dist', name)),
  ),
);
const sources = ['package.json', 'package-lock.json', ...within('src'), ...within('scripts')];

if (sources.some((path) => modified(path) >= builtAt)) {
  // For a global install from git, npm leaves out the packages that the build needs.
  if (!existsSync('node_modules/esbuild')) install('--include=dev', '.');
  npm('run build --global=false');
}

// To prepare a global install from git, npm links the destination to its temporary clone, unpacks through the link, and
// then deletes the clone (npm/cli#8440). A real folder in the link's place gets the files instead. Making the link also
// threw away the dependencies that npm had put there, so they are installed again.
const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global_prefix: prefix } = process.env;
if (fromGit && prefix) {
  const destination = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'dominoes');
  if (
    existsSync(destination) &&
    lstatSync(destination).isSymbolicLink() &&
    realpathSync(destination) === realpathSync('.')
  ) {
    unlinkSync(destination);
    mkdirSync(destination);
    for (const name of ['package.json', 'package-lock.json']) copyFileSync(name, join(destination, name));
    install('--include=prod --omit=dev', destination);
  }
}
