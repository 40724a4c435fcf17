import type { Message } from '../core/language/message.ts';
import { progressBar } from '../terminal/drawing/picture.ts';
import { adapted } from '../terminal/tty/terminal.ts';
import { terminal } from './stdio.ts';

const REDRAW_MS = 100;
const ERASE_LINE = '\r\u001b[K';

/** A progress bar on stderr, drawn only in a terminal and only for work that takes a moment. */
export class Progress {
  private drawnAt = performance.now();
  private visible = false;

  constructor(private readonly things: Message) {}

  show(done: number, total: number): void {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb' || performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    this.visible = true;
    process.stderr.write(ERASE_LINE + adapted(terminal, progressBar(terminal.t, done, total, this.things)));
  }

  clear(): void {
    if (this.visible) process.stderr.write(ERASE_LINE);
    this.visible = false;
  }
}
