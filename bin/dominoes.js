#!/usr/bin/env node
// This folder is CommonJS, since starting Node's loader of modules would hold up the first table.
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { load } = require('./code-cache.js');

const program = join(__dirname, '../dist/main.js');

try {
  load(program)(require, pathToFileURL(program).href);
} catch (error) {
  const cause = error.code === 'ENOENT' ? 'it has not been built; run "npm install" in its folder' : error.message;
  console.error(`dominoes: cannot start: ${cause}`);
  process.exitCode = 1;
}
