import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';

export const LONGEST_LINE = 1000;
/** Input is held back while this many lines wait. */
const LINES_AHEAD = 100;

/** Lines as they arrive. One that is too long is cut just past the limit, and the rest of it is dropped. */
export class LineReader {
  ended = false;
  private readonly utf8 = new StringDecoder('utf8');
  private lines: string[] = [];
  private taken = 0;
  private partial = '';
  private afterReturn = false;

  constructor(
    private readonly input: Readable,
    private readonly onChange: () => void,
  ) {
    input.on('data', this.onData).once('end', this.onEnd).once('error', this.onEnd);
  }

  /** The next line, without taking it. */
  get next(): string | undefined {
    return this.lines[this.taken];
  }

  take(): string | undefined {
    const line = this.next;
    if (line !== undefined) this.taken++;
    if (this.lines.length - this.taken < LINES_AHEAD) this.input.resume();
    return line;
  }

  close(): void {
    this.input.off('data', this.onData).off('end', this.onEnd).pause();
  }

  private readonly onData = (bytes: Buffer | string): void => {
    const text = this.utf8.write(Buffer.from(bytes));
    const pieces = (this.partial + (this.afterReturn ? text.replace(/^\n/, '') : text))
      .split(/\r\n|\r|\n/)
      .map((line) => line.slice(0, LONGEST_LINE + 1));
    this.afterReturn = text.endsWith('\r');
    this.partial = pieces.pop() ?? '';
    [this.lines, this.taken] = [this.lines.slice(this.taken).concat(pieces), 0];
    if (this.lines.length >= LINES_AHEAD) this.input.pause();
    this.onChange();
  };

  private readonly onEnd = (): void => {
    if (this.partial !== '') this.lines.push(this.partial);
    [this.partial, this.ended] = ['', true];
    this.onChange();
  };
}
