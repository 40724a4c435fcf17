#!/usr/bin/env node
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const program = new URL('../dist/main.js', import.meta.url);
// V8 ignores bytecode that another version made, and compiles the source instead.
const cachedData = readFileSync(new URL('main.cache', program));

await new Script(readFileSync(program, 'utf8'), { cachedData }).runInThisContext()(require, program.href);
