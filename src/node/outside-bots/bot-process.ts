import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { counted } from '../../core/language/english.ts';
import { causeOf } from '../../core/util/errors.ts';
import { printable, quoted } from '../../core/util/text.ts';
import { beforeExit, endGroup } from './process-group.ts';

const MOST_UNREAD = 65_536;
const GRACE_MS = 500;
const LAST_WORDS_MS = 100;

/** A command that answers each line with a line. Its faults are thrown as the rest of a sentence about it. */
export class BotProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<void>;
  private readonly release: () => void;
  private unread = '';
  private lastWords = '';
  private fault: string | null = null;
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
      this.fail(`wrote more than ${counted(MOST_UNREAD, 'character')} where one move was expected`);
    });
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.lastWords = (this.lastWords + text).slice(-1000);
      onStderr(text.split(/\r?\n/).map(printable).join('\n'));
    });
    this.exited = new Promise((resolve) => {
      this.child.on('error', (error) => resolve(this.fail(`could not be started: ${causeOf(error)}`)));
      this.child.on('exit', (code, signal) => {
        const report = (): void =>
          this.fail(`${signal ? `was ended by ${signal}` : `exited with code ${code}`} before it answered`);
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
  ask(question: string): Promise<string> {
    const answer = this.previous.then(() => this.exchange(question));
    this.previous = answer.catch(() => {});
    return answer;
  }

  /** Closes its input, gives it a moment to finish, and then ends whatever is left of it. */
  async stop(): Promise<void> {
    this.fail('was stopped');
    this.child.stdin.end();
    await Promise.race([this.exited, new Promise((resolve) => setTimeout(resolve, GRACE_MS).unref())]);
    this.kill();
    this.release();
    for (const stream of this.child.stdio) stream?.destroy();
  }

  private kill(): void {
    if (this.pid !== undefined) endGroup(this.pid);
  }

  private fail(fault: string): void {
    const lastLine = this.lastWords.trim().split('\n').at(-1);
    this.fault ??= lastLine ? `${fault}; the last that it wrote to stderr was ${quoted(lastLine, 200)}` : fault;
    this.onChange();
  }

  private exchange(question: string): Promise<string> {
    return new Promise((resolve, reject) => {
      const late = `did not answer within ${counted(this.timeoutSeconds, 'second')} (does it flush its output?)`;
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
        if (end < 0) reject(new Error(this.fault ?? ''));
        else resolve(this.unread.slice(0, end));
        this.unread = this.unread.slice(end + 1);
      };
      this.onChange = check;
      this.child.stdin.write(`${question}\n`);
      check();
    });
  }
}
