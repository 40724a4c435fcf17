import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

const tooSmall = ({ size, needed }: { size: string; needed: string }): string =>
  `Esta ventana mide ${size}, y dominoes necesita ${needed}.`;

export const es = translation<typeof m>('tty', {
  enlargeOrPressL: (sizes) => `${tooSmall(sizes)} Agrándala, o pulsa l para jugar en modo de texto, línea a línea.`,
  enlargeOrQuit: (sizes) => `${tooSmall(sizes)} Agrándala, o pulsa q y agrega --plain para jugar.`,
});
