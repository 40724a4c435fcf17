import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { coloursIn } from '../../src/terminal/tty/colours.ts';
import { Decoder } from '../../src/terminal/tty/decoder.ts';
import { readKeys } from '../../src/terminal/tty/keyboard.ts';

function decoded(pieces) {
  const decoder = new Decoder();
  return [...pieces.flatMap((piece) => decoder.feed(Buffer.from(piece))), ...decoder.giveUp()];
}

const keys = (text) => decoded([text.replaceAll('⎋', '\u001b')]).map(({ name, text }) => name ?? `paste:${text}`);

afterEach(() => vi.useRealTimers());

test.each([
  ['3\rQ\u0003', ['3', 'enter', 'q', 'ctrl-c']],
  ['\r\n\n', ['enter', 'enter']],
  ['⎋[A⎋OB⎋[5~⎋[1~⎋[F⎋[3~', ['up', 'down', 'pageup', 'home', 'end', 'backspace']],
  ['⎋Oq⎋Ou⎋Op⎋OM⎋Om', ['1', '5', '0', 'enter', '-']],
  ['３\u3000Ｑ', ['3', ' ', 'q']],
  ['⎋', ['esc']],
  ['⎋⎋', ['esc', 'esc']],
  ['⎋[200~quit ⎋[2 now\r⎋[201~1', ['paste:quit \u001b[2 now\r', '1']],
  ['⎋[1;\u0003', ['ctrl-c']],
])('%j is read as %j', (text, expected) => expect(keys(text)).toEqual(expected));

test.each([
  '⎋[1;5P',
  '⎋[1;2Q',
  '⎋[29~',
  '⎋OP',
  '⎋O2Q',
  '⎋O1;2Q',
  '⎋[[A',
  '⎋[23$',
  '⎋[11^',
  '⎋[I',
  '⎋[<0;12;5m',
  '⎋[<2;12;5M',
  '⎋[<32;12;5M',
  '⎋[M q1',
  '⎋[?1;2c',
  '⎋[113;5u',
  '⎋q',
  '⎋\r',
  '⎋⎋[A',
  '⎋]11;rgb:12/34/56\u0007',
  '⎋P1$rq⎋\\',
  '⎋(B',
  '⎋[201~',
  `⎋[${'1;'.repeat(500)}q`,
])('%j is ignored whole', (text) => expect(keys(`a${text}b`)).toEqual(['a', 'b']));

test('no bytes make it throw, and no split changes what it reads', () => {
  const likely = fc.constantFrom(
    ...[
      '\u001b',
      '[',
      'O',
      '200~',
      '201~',
      '\u001b[200~',
      '\u001b[201~',
      ';',
      '1',
      'A',
      'M',
      'q',
      '\r',
      '\n',
      ']',
      '３',
      '🐢',
    ].map((text) => [...Buffer.from(text)]),
  );
  const bytes = fc
    .array(fc.oneof(likely, fc.array(fc.nat(255), { maxLength: 3 })), { size: 'medium' })
    .map((parts) => Buffer.from(parts.flat()));
  fc.assert(
    fc.property(bytes, fc.array(fc.nat()), (whole, picks) => {
      const cuts = [0, ...picks.map((pick) => pick % (whole.length + 1)).sort((a, b) => a - b), whole.length];
      const expected = decoded([whole]);
      expect(decoded(cuts.slice(1).map((cut, index) => whole.subarray(cuts[index], cut)))).toEqual(expected);
      expect(decoded([...whole].map((byte) => [byte]))).toEqual(expected);
    }),
    { seed: 2026, numRuns: 3000 },
  );
});

test('an arrow that is split after its ESC is still an arrow, and a lone ESC is Esc', async () => {
  vi.useFakeTimers();
  const [stream, names] = [new PassThrough(), []];
  readKeys(stream, (inputs) => names.push(...inputs.map(({ name }) => name)));
  for (const [text, wait] of [
    ['\u001b', 40],
    ['[', 200],
    ['C', 0],
    ['\u001b', 60],
  ]) {
    stream.emit('data', Buffer.from(text));
    await vi.advanceTimersByTimeAsync(wait);
  }
  expect(names).toEqual(['right', 'esc']);
});

test.each([
  ...['alacritty', 'foot', 'wezterm', 'xterm-kitty', 'tmux-256color', 'screen-256color'].map((TERM) => [{ TERM }, 256]),
  [{ TERM: 'xterm-256color', FORCE_COLOR: '1' }, 256],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 256],
  [{ TERM: 'xterm', CI: 'true' }, 16],
  [{ TERM: 'linux' }, 16],
  [{ TERM: 'dumb', FORCE_COLOR: '1' }, 16],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '0' }, 1],
  [{ TERM: 'xterm-256color', NO_COLOR: '1' }, 1],
  [{ TERM: 'vt52' }, 0],
])('%j gets %i colours', (env, colours) => expect(coloursIn(env, true)).toBe(colours));
