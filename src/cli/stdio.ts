import type { LanguageChoice } from '../core/language/languages.ts';
import type { Message } from '../core/language/message.ts';
import { coloursIn, localeLacksUnicode } from '../terminal/tty/colours.ts';
import { say as sayOn, speaking, type Terminal, warn as warnOn } from '../terminal/tty/terminal.ts';

interface LookFlags {
  readonly ascii?: boolean;
  readonly color?: boolean;
  readonly mouse?: boolean;
}

function ownTerminal(language: LanguageChoice, { ascii, color }: LookFlags): Terminal {
  const { stdout, stderr, env } = process;
  return {
    // Merely looking at stdin opens it.
    get input() {
      return process.stdin;
    },
    get interactive() {
      return Boolean(process.stdin.isTTY);
    },
    ...speaking(language, ascii === true || localeLacksUnicode(env)),
    colours: coloursIn(color === false ? { ...env, NO_COLOR: '1' } : env, Boolean(stdout.isTTY)),
    get size() {
      return { columns: stdout.columns || 80, rows: stdout.rows || 24 };
    },
    onResize(listener) {
      stdout.on('resize', listener);
      return () => void stdout.off('resize', listener);
    },
    write: (text) => void stdout.write(text),
    writeError: (text) => void stderr.write(text),
  };
}

/** This process's own terminal, once `setUpTerminal` has made it. */
export let terminal: Terminal;

/** `--mouse` or `--no-mouse`, if either was given. */
export let mouseFlag: boolean | undefined;

export function setUpTerminal(language: LanguageChoice, flags: LookFlags = {}): void {
  mouseFlag = flags.mouse;
  terminal = ownTerminal(language, flags);
}

/** Whether a person at a real terminal is on both ends. */
export const canDrawScreens = (): boolean =>
  Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';

export const print = (lines: string | readonly string[]): void => sayOn(terminal, lines);

export const printError = (message: string): void => warnOn(terminal, message);

/** Prints a fault or a warning on stderr, after the program's name. */
export const complain = (message: Message): void => printError(`dominoes: ${terminal.t(message)}`);

/** While a screen is up, which is whenever the keyboard is raw, the message would be drawn over. It then waits for the exit. */
export function complainInSight(message: Message): void {
  if (canDrawScreens() && process.stdin.isRaw) process.on('exit', () => complain(message));
  else complain(message);
}

/** For output that programs read: it is sent as it is, and waits for a slow reader. */
export function emit(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}
