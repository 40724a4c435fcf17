import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('web.store', {
  full: 'el almacenamiento de este navegador está lleno',
  newer: 'aquí ya se usó una versión más nueva de la app, así que carga la página otra vez',
  noStorage: ({ cause }) => `este navegador no deja que la página guarde nada (${cause})`,
  newerBackup: 'es de una versión más nueva de la app',
  wrongBackup: ({ key }) => `es una copia dañada: ${key} tiene un valor que no es válido`,
  cutBackup: 'es una copia incompleta o dañada',
  wrongMatch: ({ number, cause }) => `su partida número ${number} está dañada: ${cause}`,

  damaged: 'Lo que había guardado aquí está dañado. Se conserva aparte, y va en cualquier copia que guardes.',
  noSuchMatch: 'esa partida no está en este dispositivo.',
  changedElsewhere: 'Esta partida siguió en otra pestaña. Así es como va ahora.',
});
