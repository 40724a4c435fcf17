import { PassThrough, type Readable } from 'node:stream';
import { LONGEST_LINE } from '../ui/play/line-reader.ts';
import { localeLacksUnicode } from '../ui/terminal/ascii.ts';
import { coloursIn } from '../ui/terminal/colours.ts';
import { readKeys } from '../ui/terminal/keyboard.ts';
import type { Size, Terminal } from '../ui/terminal/terminal.ts';
import { printable } from '../util/text.ts';
import { TokenBucket } from '../util/token-bucket.ts';
import type { Limits } from './limits.ts';
import type { Arrival } from './sign-in.ts';

/** A window that is being dragged sends many sizes, and each would cost a whole frame. */
const RESIZE_MS = 100;

export const canShowTable = ({ size, env }: Arrival): boolean => size !== null && env.TERM !== 'dumb';

/** For line mode on a terminal: what its own driver would do, had `ssh` not turned that off. */
function cooked(raw: Readable, echo: (text: string) => void, keys: TokenBucket, interrupt: () => void): Readable {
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

/** The terminal at the far end of a connection. A guest who takes nothing of what is sent to them is cut off. */
export function guestTerminal(arrival: Arrival, limits: Limits, interrupt: () => void): Terminal {
  const { socket, channel, session, env } = arrival;
  const hasPty = arrival.size !== null;
  const keyAllowance = new TokenBucket(limits.keysASecond, limits.keysInABurst);
  const limited = (columns = 0, rows = 0): Size => ({
    columns: Math.min(columns || 80, limits.columns),
    rows: Math.min(rows || 24, limits.rows),
  });
  const listeners = new Set<() => void>();
  let size = limited(arrival.size?.columns, arrival.size?.rows);
  let wanted = size;
  let resizing: NodeJS.Timeout | undefined;

  session.on('window-change', (accept, _reject, { cols, rows }) => {
    accept?.();
    wanted = limited(cols, rows);
    if (resizing) return;
    resizing = setTimeout(() => {
      [size, resizing] = [wanted, undefined];
      for (const listener of listeners) listener();
    }, RESIZE_MS);
  });

  // A client that ignores its window could otherwise fill our memory with input that is never read.
  socket.on('data', () => channel.readableLength > limits.unreadBytes && socket.destroy());

  function write(text: string): void {
    if (socket.destroyed || !channel.writable) return;
    channel.write(hasPty ? text.replaceAll('\n', '\r\n') : text);
    if (channel.writableLength + socket.writableLength > limits.unsentBytes) socket.destroy();
  }

  return {
    input: hasPty && !canShowTable(arrival) ? cooked(channel, write, keyAllowance, interrupt) : channel,
    interactive: hasPty,
    colours: coloursIn(env, hasPty),
    ascii: localeLacksUnicode(env),
    keyAllowance,
    get size() {
      return size;
    },
    onResize(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    write,
    writeError: write,
  };
}
