import { translation } from '../../core/language/translation.ts';
import type { m } from './files.en.ts';

export const es = translation<typeof m>('club.files', {
  noClub: ({ folder }) =>
    `no hay ningún club en ${folder}. Abre uno con dominoes club, o recupera uno con dominoes club restore ARCHIVO`,
  neverOpen: 'el club nunca se ha abierto. Ábrelo con: dominoes club',
  alreadyRunning: ({ folder }) =>
    `ya hay un club en marcha en ${folder}. Detenlo, o dale a este otra carpeta con DOMINOES_HOME.`,
  stopItFirst: ({ folder }) => `el club está en marcha en ${folder}. Detenlo primero.`,
  wouldOverwrite: ({ path }) => `${path} ya existe, y no es una copia de este club. Elige otro archivo.`,
  notABackup: ({ path }) => `${path} no es la copia de un club. No se cambió nada.`,

  cannotStart: ({ path, cause }) => `no se puede abrir el club desde ${path}: ${cause}`,
  cannotSave: ({ cause }) => `no se puede guardar el club: ${cause}`,
  cannotOpen: ({ path, cause }) => `no se puede abrir ${path}: ${cause}`,
  cannotWrite: ({ path, cause }) => `no se puede escribir ${path}: ${cause}`,
  cannotUseFolder: ({ path, cause }) => `no se puede usar la carpeta de datos ${path}: ${cause}`,
  clubDamaged: ({ path, cause }) =>
    `${path} está dañado, o no es el archivo de un club: ${cause}. Se deja como está. Para poner una copia en su lugar: dominoes club restore ARCHIVO`,
  backupDamaged: ({ path, cause }) =>
    `${path} está dañado, o no es el archivo de un club: ${cause}. No se cambió nada.`,

  isEmpty: 'está vacío',
  holdsNoClub: 'no contiene ningún club',
  newerSchema: ({ schema, latest }) =>
    `tiene el esquema ${schema}, y esta versión lee hasta el ${latest}; actualiza dominoes`,
});
