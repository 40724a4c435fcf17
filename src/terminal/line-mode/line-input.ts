import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises';
import type { LiveSeat } from '../../client/seat/live-seat.ts';
import { LineReader } from '../tty/line-reader.ts';
import type { Terminal } from '../tty/terminal.ts';
import { say } from '../tty/terminal.ts';
import { commandAndRest, commandOf } from './command-words.ts';
import { changeLanguage } from './language-command.ts';
import { m } from './messages.en.ts';
import { multiplayerCommand, whileWaiting } from './multiplayer-commands.ts';
import { whyNeverAMove } from './turn-commands.ts';

export const isQuit = (line: string): boolean => commandOf(line) === 'quit';

/** What `ask` gives when the turn has passed without an answer. */
export const TOO_LATE = Symbol('too late');

/** All the waiting that line mode does: for the player's lines, and for the room. */
export interface LineSource {
  /** The next line, or null when the player is leaving. */
  ask(isStillAsked?: () => boolean): Promise<string | null | typeof TOO_LATE>;
  /** False means that the player is leaving. */
  waitUntil(isTime: () => boolean): Promise<boolean>;
  close(): void;
}

/** Waits before a line is taken, for as long as the terminal's allowance asks. */
export async function paced(terminal: Terminal): Promise<void> {
  const wait = terminal.keyAllowance?.borrow(1) ?? 0;
  await (wait > 0 ? sleep(wait) : letOthersRun());
}

/** The lines of a player who has come for one table, where no clock runs. */
export class LineInput implements LineSource {
  private readonly reader: LineReader;
  private readonly unsubscribe: () => void;
  private wake = (): void => {};
  private failure: { readonly error: unknown } | null = null;

  constructor(
    private readonly terminal: Terminal,
    private readonly seat: LiveSeat,
    private readonly signal?: AbortSignal,
  ) {
    this.reader = new LineReader(terminal.input, () => this.wake());
    signal?.addEventListener('abort', () => this.wake());
    this.unsubscribe = seat.subscribe((event) => {
      if (event.kind === 'failed') this.failure = event;
      this.wake();
    });
  }

  close(): void {
    this.unsubscribe();
    this.reader.close();
  }

  async ask(): Promise<string | null> {
    const { reader, terminal } = this;
    if (terminal.interactive) terminal.write('> ');
    const line = (await this.waitUntil(() => reader.next !== undefined || reader.ended)) ? await this.take() : null;
    return line === null || isQuit(line) ? null : line;
  }

  /**
   * Piped lines wait, in order, for this seat's turns. In multiplayer a typed one is answered at once, since it would hold
   * up the words that need no turn. False means that the player is leaving.
   */
  async waitUntil(isTime: () => boolean): Promise<boolean> {
    const { seat, reader, terminal } = this;
    const { t } = terminal;
    const hasTurns = (): boolean => seat.own.length > 0 && !seat.publicView.over;
    for (;;) {
      if (this.failure) throw this.failure.error;
      if (this.signal?.aborted) return false;
      const [word, rest] = commandAndRest(reader.next ?? '');
      if (word === 'lang') {
        if ((await this.take()) !== null) say(terminal, t(changeLanguage(terminal.language, rest)));
        continue;
      }
      const line = seat.multiplayer ? reader.next : undefined;
      const command = line === undefined ? null : multiplayerCommand(line, seat);
      if (!command && isTime()) return true;

      const refusal = line !== undefined && !isQuit(line) && hasTurns() && whyNeverAMove(t, line, seat.publicView.game);
      if (line !== undefined && (command || refusal || terminal.interactive || !hasTurns())) {
        if (isQuit(line)) return false;
        if ((await this.take()) === null) continue;
        if (command) say(terminal, (await command()).map(t));
        else if (terminal.interactive) say(terminal, t(whileWaiting(seat)));
        else if (refusal && line.trim() !== '') say(terminal, t(m.sorry({ refusal })));
      } else {
        await new Promise<void>((wake) => {
          this.wake = wake;
        });
      }
    }
  }

  private async take(): Promise<string | null> {
    await paced(this.terminal);
    return this.signal?.aborted ? null : (this.reader.take()?.normalize('NFKC') ?? null);
  }
}
