import type { Readable } from 'node:stream';
import { PassThrough } from 'node:stream';
import { printable } from '../../core/util/text.ts';
import type { TokenBucket } from '../../core/util/token-bucket.ts';
import { readKeys } from '../../terminal/tty/keyboard.ts';
import { LONGEST_LINE } from '../../terminal/tty/line-reader.ts';

/** For line mode on a terminal: what its own driver would do, had `ssh` not turned that off. */
export function editedLines(
  raw: Readable,
  echo: (text: string) => void,
  keys: TokenBucket,
  interrupt: () => void,
): Readable {
  const lines = new PassThrough();
  let line: string[] = [];
  const stop = readKeys(raw, (inputs) => {
    for (const input of inputs) {
      if (input.kind !== 'key' || lines.writableEnded || lines.writableNeedDrain) continue;
      if (input.name === 'ctrl-c') interrupt();
      else if (input.name === 'ctrl-d' && line.length === 0) lines.end();
      else if (!keys.tryOne()) continue;
      else if (input.name === 'enter') {
        echo('\n');
        lines.write(`${line.join('')}\n`);
        line = [];
      } else if (input.name === 'backspace' && line.pop()) echo('\b \b');
      else if (input.text && line.length < LONGEST_LINE) {
        line.push(input.text);
        echo(printable(input.text));
      }
    }
  });
  raw.once('close', stop);
  return lines;
}
