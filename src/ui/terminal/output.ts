import { printable } from '../../util/text.ts';
import { inAlphabet } from './ascii.ts';

export function say(lines: string | readonly string[]): void {
  process.stdout.write(
    inAlphabet(
      [lines]
        .flat()
        .map((line) => `${line}\n`)
        .join(''),
    ),
  );
}

export function warn(message: string): void {
  process.stderr.write(inAlphabet(`${message.split('\n').map(printable).join('\n')}\n`));
}

/** For output that programs read: it is sent as it is, and waits for a slow reader. */
export function emit(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}
