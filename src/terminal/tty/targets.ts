// biome-ignore-all lint/suspicious/noControlCharactersInRegex: a link begins with the escape character

import stringWidth from 'string-width';

const LINK = /\u001b\]8;;([^\u0007]*)\u0007/;

const link = (key: string): string => `\u001b]8;;${key}\u0007`;

/**
 * Makes a click on some text the same as pressing `key`, which may be one that no keyboard has, such as `slot:3`. It is
 * written as a hyperlink, which Ink carries through its layout, and which the screen takes out again.
 */
export const clickable = (key: string, text: string): string => link(key) + text + link('');

export const withoutTargets = (text: string): string => text.replace(new RegExp(LINK, 'g'), '');

/** The key that a click on a column of a line stands for, counted from 0. */
export function targetAt(line: string, column: number): string | undefined {
  const parts = ['', ...line.split(LINK)];
  for (let index = 0, end = 0; index < parts.length; index += 2) {
    end += stringWidth(parts[index + 1]);
    if (column < end) return parts[index] || undefined;
  }
  return undefined;
}
