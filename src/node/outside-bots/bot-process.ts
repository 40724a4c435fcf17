import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Message } from '../../core/language/message.ts';
import { causeOf, Failure } from '../../core/util/errors.ts';
import { printable, quoted } from '../../core/util/text.ts';
import { m } from './messages.en.ts';
import { beforeExit, endGroup } from './process-group.ts';

const MOST_UNREAD = 65_536;
const GRACE_MS = 500;
const LAST_WORDS_MS = 100;

/** How a message names a bot. Its seat, counted from 1, may change from one game to the next. */
export interface BotName {
  readonly seat: number;
  readonly command: string;
}

type Fault = (bot: BotName) => Message;

/** A command that answers each line with a line. */
export class BotProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<void>;
  private readonly release: () => void;
  private unread = '';
  private lastWords = '';
  private fault: Fault | null = null;
  private onChange = (): void => {};
  private previous: Promise<unknown> = Promise.resolve();

  constructor(
    command: string,
    private readonly timeoutSeconds: number,
    onStderr: (text: string) => void,
  ) {
    this.child = spawn(command, { shell: true, detached: process.platform !== 'win32' });
    this.release = beforeExit(() => this.kill());

    // A bot that stops reading is reported when it exits or runs out of time.
    this.child.stdin.on('error', () => {});
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.unread += text;
      if (this.unread.length <= MOST_UNREAD) return this.onChange();
      this.child.stdout.destroy();
      this.fail((bot) => m.wroteTooMuch({ ...bot, most: MOST_UNREAD }));
    });
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.lastWords = (this.lastWords + text).slice(-1000);
      onStderr(text.split(/\r?\n/).map(printable).join('\n'));
    });
    this.exited = new Promise((resolve) => {
      this.child.on('error', (error) => resolve(this.fail((bot) => m.notStarted({ ...bot, cause: causeOf(error) }))));
      this.child.on('exit', (status, signal) => {
        const report = (): void =>
          this.fail((bot) => (signal ? m.killed({ ...bot, signal }) : m.exited({ ...bot, status })));
        // Its output may still be on the way, or held open by a process that it left behind.
        this.child.once('close', report);
        setTimeout(report, LAST_WORDS_MS).unref();
        resolve();
      });
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** After an undo, an earlier question may still be open, and the answers must not be mixed up. */
  ask(question: string, name: BotName): Promise<string> {
    const answer = this.previous.then(() => this.exchange(question, name));
    this.previous = answer.catch(() => {});
    return answer;
  }

  /** Closes its input, gives it a moment to finish, and then ends whatever is left of it. */
  async stop(): Promise<void> {
    this.fail(m.stopped);
    this.child.stdin.end();
    await Promise.race([this.exited, new Promise((resolve) => setTimeout(resolve, GRACE_MS).unref())]);
    this.kill();
    this.release();
    for (const stream of this.child.stdio) stream?.destroy();
  }

  private kill(): void {
    if (this.pid !== undefined) endGroup(this.pid);
  }

  private fail(fault: Fault): void {
    const lastLine = this.lastWords.trim().split('\n').at(-1);
    this.fault ??= lastLine ? (bot) => m.withStderr({ fault: fault(bot), lastLine: quoted(lastLine, 200) }) : fault;
    this.onChange();
  }

  private exchange(question: string, name: BotName): Promise<string> {
    return new Promise((resolve, reject) => {
      const late: Fault = (bot) => m.late({ ...bot, seconds: this.timeoutSeconds });
      // One more turn of the event loop reads an answer that came while this program was busy or suspended.
      const timer = setTimeout(
        () => setImmediate(() => this.onChange === check && this.fail(late)),
        this.timeoutSeconds * 1000,
      );
      const check = (): void => {
        const end = this.unread.indexOf('\n');
        if (end < 0 && this.fault === null) return;
        clearTimeout(timer);
        this.onChange = () => {};
        if (end < 0 && this.fault) reject(new Failure(this.fault(name)));
        else resolve(this.unread.slice(0, end));
        this.unread = this.unread.slice(end + 1);
      };
      this.onChange = check;
      this.child.stdin.write(`${question}\n`);
      check();
    });
  }
}
