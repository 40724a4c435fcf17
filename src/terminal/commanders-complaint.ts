import type { Message } from '../core/language/message.ts';
import { m as errors } from '../core/util/messages.en.ts';
import { m } from './commander.en.ts';

/** Commander has only English sentences, so their facts are read back out of them. */
const COMPLAINTS: readonly (readonly [RegExp, (...facts: string[]) => Message])[] = [
  [
    /^unknown option '(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s,
    (flag, meant) => m.unknownFlag({ flag, meant: meant?.split(', ') ?? [] }),
  ],
  [/^option '(.*)' argument missing$/, (flag) => m.needsAValue({ flag })],
  [/^option '(.*)' cannot be used with option '(.*)'$/, (flag, other) => m.conflict({ flag, other })],
  [/^missing required argument/, () => m.needsAnArgument],
  [
    /^too many arguments.* Expected (\d+) .* got (\d+)/,
    (most, given) => m.tooMany({ most: Number(most), given: Number(given) }),
  ],
];

export function commandersComplaint(output: string): Message {
  const text = output.replace(/^error: /, '').trimEnd();
  const [pattern, make] = COMPLAINTS.find(([each]) => each.test(text)) ?? [];
  const [, ...facts] = pattern?.exec(text) ?? [];
  return make?.(...facts) ?? errors.foreign({ text });
}
