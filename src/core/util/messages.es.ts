import { translation } from '../language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('errors', {
  foreign: ({ text }) => text,
  noSuchFile: 'no existe ese archivo o carpeta',
  notAFolder: 'una parte de la ruta no es una carpeta',
  isAFolder: 'es una carpeta',
  denied: 'no hay permiso',
  readOnly: 'el disco es de solo lectura',
  diskFull: 'el disco está lleno',
  fileTooLarge: 'el archivo sería más grande de lo que permite este sistema',
  quotaUsed: 'se agotó la cuota de disco',
  nameTooLong: 'el nombre es demasiado largo',
});
