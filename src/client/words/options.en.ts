import { messages } from '../../core/language/message.ts';

export const m = messages('words.options', {
  /** `allowed` is null for an option whose flag shows its choices. */
  option: ({ help, allowed, usual }: { help: string; allowed: string | null; usual: string }) =>
    `${help}${allowed === null ? '' : `: ${allowed}`} (default: ${usual})`,
  players: ({ range }: { range: string }) => `${range} players`,
  wrongClock: ({ typed }: { typed: string }) =>
    `--clock must be from 1s to 7d, as in 45s, 10m, 2h or 3d, not ${typed}.`,
});
