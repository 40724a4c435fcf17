// Shows a first table on a terminal that is not there, and keeps the bytecode of all that had to run for it.
const { mkdtempSync, readFileSync, rmSync } = require('node:fs');
const { createRequire } = require('node:module');
const { tmpdir } = require('node:os');
const { join, resolve } = require('node:path');
const { PassThrough } = require('node:stream');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');
const { writeCache } = require('../../bin/code-cache.js');

const program = resolve('dist/main.js');
const script = new Script(readFileSync(program, 'utf8'));
const home = mkdtempSync(join(tmpdir(), 'dominoes-'));
const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => keyboard });

function write(text) {
  if (text.includes('quit')) keyboard.write('q');
  return true;
}

process.argv = ['node', 'dominoes', 'play', 'canton', '--seed', '2'];
process.env = { DOMINOES_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8' };
Object.defineProperty(process, 'stdin', { value: keyboard });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24, write });
process.on('exit', () => {
  writeCache(program, () => script);
  rmSync(home, { recursive: true, force: true });
});
script.runInThisContext()(createRequire(resolve('bin/dominoes.js')), pathToFileURL(program).href);
