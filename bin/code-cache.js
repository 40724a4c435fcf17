// Compiling the bundle takes longer than all the rest of the start-up, so V8's bytecode is kept beside it. V8 checks
// next to nothing: bytecode from another build of Node, or with one bit wrong, crashes it, and bytecode from other
// source of the same length runs. So the cache is sealed here, and is used only if the seal still fits.
const fs = require('node:fs');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const cacheOf = (program) => program.replace(/js$/, 'cache');

function sealOf(source, bytecode) {
  const { size, mtimeMs } = fs.statSync(process.execPath);
  const node = [process.version, process.versions.v8, process.platform, process.arch, size, mtimeMs];
  return `${node.join(' ')} ${crc32(source)} ${crc32(bytecode)}\n`;
}

function readCache(program, source) {
  try {
    const cache = fs.readFileSync(cacheOf(program));
    const bytecode = cache.subarray(cache.indexOf('\n') + 1);
    return cache.toString('utf8', 0, cache.length - bytecode.length) === sealOf(source, bytecode)
      ? bytecode
      : undefined;
  } catch {
    return undefined;
  }
}

/** `compile` gives the script whose bytecode is to be kept. A cache that is left half written fails its seal. */
function writeCache(program, compile) {
  try {
    const source = fs.readFileSync(program);
    sealOf(source, '');
    const file = fs.openSync(cacheOf(program), 'w');
    const bytecode = compile(source.toString()).createCachedData();
    fs.writeFileSync(file, Buffer.concat([Buffer.from(sealOf(source, bytecode)), bytecode]));
    fs.closeSync(file);
  } catch {
    // In a folder that is not ours to write, every start compiles the source.
  }
}

/** The build keeps only what the first table runs, which loads sooner. Any other run may have run far less, so it keeps all. */
function compileAll(source) {
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--no-lazy');
  // Under another name, V8 cannot hand back the script that it has already half compiled.
  const script = new Script(source, { filename: 'eager' });
  setFlagsFromString('--lazy');
  return script;
}

/** The value of the script in `program`. Without a cache that fits, one is made on the way out, for next time. */
function load(program) {
  const source = fs.readFileSync(program);
  const cachedData = readCache(program, source);
  const script = new Script(source.toString(), { cachedData });
  // V8 rejects even a sealed cache if it was made under other flags.
  if (!cachedData || script.cachedDataRejected) process.once('beforeExit', () => writeCache(program, compileAll));
  return script.runInThisContext();
}

module.exports = { load, writeCache };
