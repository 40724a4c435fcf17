import { Writable } from 'node:stream';
import { inAlphabet } from './ascii.ts';

const CSI = '\u001b[';
/** The alternate screen, with no cursor and no wrapping at the right edge. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const LEAVE = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

/**
 * The stream that Ink draws on. Ink hands it whole frames, and it repaints the lines that changed. Ink 6's own painter
 * has no alternate screen, draws nothing under `CI`, and can wipe the scrollback when the window shrinks.
 */
export class Screen extends Writable {
  private frame: readonly string[] = [];
  private painted: readonly string[] = [];
  private open = false;

  constructor(private readonly terminal: NodeJS.WriteStream) {
    super({ decodeStrings: false });
  }

  get columns(): number {
    return this.terminal.columns || 80;
  }

  get rows(): number {
    return this.terminal.rows || 24;
  }

  enter(): void {
    if (!this.open) this.terminal.write(ENTER);
    this.open = true;
    this.repaint();
  }

  leave(): void {
    if (this.open) this.terminal.write(LEAVE);
    this.open = false;
  }

  /** Starts from a blank screen, for when the terminal may have moved things. */
  repaint(): void {
    if (!this.open) return;
    this.painted = [];
    this.terminal.write(`${CSI}2J`);
    this.paint();
  }

  override _write(frame: string, _encoding: BufferEncoding, done: () => void): void {
    this.frame = inAlphabet(frame).split('\n');
    this.paint();
    done();
  }

  private paint(): void {
    if (!this.open) return;
    let codes = '';
    for (let row = 0; row < this.rows; row++) {
      const line = this.frame[row] ?? '';
      if (line !== (this.painted[row] ?? '')) codes += `${CSI}${row + 1};1H${CSI}2K${line}`;
    }
    this.painted = this.frame;
    if (codes) this.terminal.write(codes);
  }
}
