import { WriteStream } from 'node:tty';
import chalk, { type ColorSupportLevel } from 'chalk';
import { setAsciiOnly } from './ascii.ts';

const LEVEL_BY_DEPTH: Readonly<Record<number, ColorSupportLevel>> = { 1: 0, 4: 1, 8: 2, 24: 3 };

/** Whether a person at a real terminal is on both ends. */
export const canDrawTable = (): boolean =>
  Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';

export function localeLacksUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return Boolean(locale) && !/utf-?8/i.test(locale ?? '');
}

/** Chalk overlooks `NO_COLOR`, and takes `CI` to mean that there is no terminal. */
function colourLevel(): ColorSupportLevel {
  const { CI: _ci, NO_COLOR, ...env } = process.env;
  if (NO_COLOR || (!process.stdout.isTTY && !env.FORCE_COLOR)) return 0;
  return LEVEL_BY_DEPTH[WriteStream.prototype.getColorDepth(env)];
}

export function adaptToTerminal(flags: { readonly ascii?: boolean; readonly color?: boolean }): void {
  chalk.level = flags.color === false ? 0 : colourLevel();
  setAsciiOnly(flags.ascii === true || localeLacksUnicode(process.env));
}
