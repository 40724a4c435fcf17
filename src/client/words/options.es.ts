import { translation } from '../../core/language/translation.ts';
import type { m } from './options.en.ts';

export const es = translation<typeof m>('words.options', {
  option: ({ help, allowed, usual }) => `${help}${allowed === null ? '' : `: ${allowed}`} (por defecto: ${usual})`,
  players: ({ range }) => `${range} jugadores`,
  wrongClock: ({ typed }) => `--clock debe estar entre 1s y 7d, como 45s, 10m, 2h o 3d, no ${typed}.`,
});
