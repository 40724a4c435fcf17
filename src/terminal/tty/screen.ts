import { Writable } from 'node:stream';
import { targetAt } from './targets.ts';
import type { Terminal } from './terminal.ts';
import { adapted } from './terminal.ts';

const CSI = '\u001b[';
/** The alternate screen, with no cursor, no wrapping at the right edge, and pastes marked as such. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
/** Presses of the buttons and turns of the wheel, reported in the form that has no limit on the window's size. */
const MOUSE = { on: `${CSI}?1000h${CSI}?1006h`, off: `${CSI}?1006l${CSI}?1000l` };
const LEAVE = `${CSI}?2004l${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

/**
 * The stream that Ink draws on. Ink hands it whole frames, and it repaints the lines that changed. Ink 6's own painter
 * has no alternate screen, draws nothing under `CI`, and can wipe the scrollback when the window shrinks.
 */
export class Screen extends Writable {
  private frame: readonly string[] = [];
  private painted: readonly string[] = [];
  private open = false;
  /** The same frame, with what can be clicked still marked in it. */
  private targets: readonly string[] = [];

  constructor(
    private readonly terminal: Terminal,
    private usesMouse = true,
  ) {
    super({ decodeStrings: false });
  }

  get columns(): number {
    return this.terminal.size.columns;
  }

  get rows(): number {
    return this.terminal.size.rows;
  }

  get mouse(): boolean {
    return this.usesMouse;
  }

  set mouse(on: boolean) {
    if (this.open && on !== this.usesMouse) this.terminal.write(on ? MOUSE.on : MOUSE.off);
    this.usesMouse = on;
  }

  /** The key that a click stands for. */
  keyAt(column: number, row: number): string | undefined {
    return targetAt(this.targets[row] ?? '', column);
  }

  enter(): void {
    if (!this.open) this.terminal.write(ENTER + (this.usesMouse ? MOUSE.on : ''));
    this.open = true;
    this.repaint();
  }

  leave(): void {
    if (this.open) this.terminal.write((this.usesMouse ? MOUSE.off : '') + LEAVE);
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
      this.targets = frame.split('\n');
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
