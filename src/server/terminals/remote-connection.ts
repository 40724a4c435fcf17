import type { Duplex } from 'node:stream';
import type { ReactNode } from 'react';
import { LanguageChoice, type Languages } from '../../core/language/languages.ts';
import type { Message } from '../../core/language/message.ts';
import { TokenBucket } from '../../core/util/token-bucket.ts';
import type { Connection } from '../../terminal/sessions/connection.ts';
import { coloursIn, languageOfLocale, localeLacksUnicode } from '../../terminal/tty/colours.ts';
import type { Exit } from '../../terminal/tty/run-app.tsx';
import { runApp } from '../../terminal/tty/run-app.tsx';
import type { Size, Terminal } from '../../terminal/tty/terminal.ts';
import { say, speaking } from '../../terminal/tty/terminal.ts';
import { cutOffSoon, guarded } from '../contain-faults.ts';
import type { Credentials } from '../credentials.ts';
import type { Limits } from '../limits.ts';
import type { Caller } from '../service.ts';
import type { Channel } from '../ssh/channel.ts';
import { editedLines } from './line-editor.ts';

/** A window that is being dragged sends many sizes, and each would cost a whole frame. */
const RESIZE_MS = 100;
const INTERRUPTED = 130;

/** Someone at the far end of a channel, kept within the limits. Whatever goes wrong ends this, and nothing else. */
export class RemoteConnection implements Connection, Caller {
  readonly wayIn = 'line';
  readonly terminal: Terminal;
  /** What to print at the end, and what to say if the person left by their own choice. */
  lastWords = (): { readonly lines: readonly string[]; readonly why?: Message } => ({ lines: [] });
  private readonly ending = new AbortController();
  private readonly keyAllowance: TokenBucket;
  private readonly resizeListeners = new Set<() => void>();
  private size: Size;

  constructor(
    readonly who: Credentials,
    private readonly channel: Channel,
    private readonly limits: Limits,
    languages: Languages,
  ) {
    const { socket, input, env } = channel;
    const hasTerminal = channel.size !== null;
    this.size = this.limited(channel.size);
    this.keyAllowance = new TokenBucket(limits.keysASecond, limits.keysInABurst);
    // Scripts read a pipe, so it is in English until it asks for another language.
    const language = new LanguageChoice(languages, hasTerminal ? languageOfLocale(env) : 'en');
    const connection = this;
    const write = (text: string): void => this.write(text);
    this.terminal = {
      input,
      interactive: hasTerminal,
      ...speaking(language, localeLacksUnicode(env)),
      colours: coloursIn(env, hasTerminal),
      timeZone: env.TZ,
      keyAllowance: this.keyAllowance,
      get size() {
        return connection.size;
      },
      onResize: (listener) => {
        this.resizeListeners.add(listener);
        return () => void this.resizeListeners.delete(listener);
      },
      write,
      writeError: write,
    };
    this.followResizes();
    // A client that ignores its window could otherwise fill our memory with input that is never read.
    socket.on(
      'data',
      () => input.readableLength + ((input as Duplex).writableLength ?? 0) > limits.unreadBytes && socket.destroy(),
    );
    const drop = (): void => this.end(1);
    socket.once('close', drop);
    channel.onClose(drop);
  }

  get signal(): AbortSignal {
    return this.ending.signal;
  }

  get canDraw(): boolean {
    return this.channel.size !== null && this.channel.env.TERM !== 'dumb';
  }

  async draw(first: ReactNode): Promise<Exit> {
    if (this.signal.aborted) return 'quit';
    // There is no shell behind the table to suspend it to, so Ctrl-Z does nothing.
    const app = runApp(this.terminal, first, {
      onSignalKey: (key) => key === 'ctrl-c' && this.end(INTERRUPTED),
      offersLineMode: true,
    });
    this.signal.addEventListener('abort', app.quit);
    return app.done;
  }

  inLines(): Terminal {
    const { terminal, channel, keyAllowance } = this;
    if (channel.size === null) return terminal;
    return {
      ...terminal,
      input: editedLines(channel.input, terminal.write, keyAllowance, () => this.end(INTERRUPTED)),
    };
  }

  /** Puts the terminal back, says `why`, and hangs up. It does all that at once, so it serves on the way out too. */
  end(exitCode: number, why?: Message): void {
    if (this.signal.aborted) return;
    const { channel, terminal } = this;
    this.ending.abort();
    guarded(channel.socket, () => {
      const last = this.lastWords();
      const sentence = why ?? last.why;
      say(terminal, [...last.lines, ...(sentence ? [terminal.t(sentence)] : [])]);
      channel.close(exitCode);
    })();
    channel.input.resume();
    cutOffSoon(channel.socket);
  }

  /** Someone who takes nothing of what is sent to them is cut off. */
  private write(text: string): void {
    const { channel } = this;
    const { socket } = channel;
    if (socket.destroyed) return;
    guarded(socket, () => channel.write(text))();
    if (channel.queuedBytes + socket.writableLength > this.limits.unsentBytes) socket.destroy();
  }

  private limited(size: Size | null): Size {
    const { columns, rows } = this.limits;
    return { columns: Math.min(size?.columns || 80, columns), rows: Math.min(size?.rows || 24, rows) };
  }

  private followResizes(): void {
    let wanted: Size | null = null;
    const resize = guarded(this.channel.socket, () => {
      [this.size, wanted] = [this.limited(wanted), null];
      for (const listener of this.resizeListeners) listener();
    });
    this.channel.onResize((size) => {
      if (!wanted) setTimeout(resize, RESIZE_MS).unref();
      wanted = size;
    });
  }
}
