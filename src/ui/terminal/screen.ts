import { Writable } from 'node:stream';
import type { Terminal } from './terminal.ts';
import { adapted } from './terminal.ts';

const CSI = '\u001b[';
/** The alternate screen, with no cursor, no wrapping at the right edge, and pastes marked as such. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
const LEAVE = `${CSI}?2004l${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

/**
 * The stream that Ink draws on. Ink hands it whole frames, and it repaints the lines that changed. Ink 6's own painter
 * has no alternate screen, draws nothing under `CI`, and can wipe the scrollback when the window shrinks.
 */
export class Screen extends Writable {
  private frame: readonly string[] = [];
  private painted: readonly string[] = [];
  private open = false;

  constructor(private readonly terminal: Terminal) {
    super({ decodeStrings: false });
  }

  get columns(): number {
    return this.terminal.size.columns;
  }

  get rows(): number {
    return this.terminal.size.rows;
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
    // Ink sends a blank frame while nothing is being drawn, in a burst of keys.
    if (frame.trim() !== '') {
      this.frame = adapted(this.terminal, frame)
        .split('\n')
        .map((line) => line.trimEnd());
      this.paint();
    }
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
