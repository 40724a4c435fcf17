import { translation } from '../../core/language/translation.ts';
import { printable } from '../../core/util/text.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('store', {
  cannotDelete: ({ path, cause }) => `no se puede borrar ${path}: ${cause}`,
  cannotReadFolder: ({ path, cause }) => `no se puede leer la carpeta de datos ${path}: ${cause}`,
  willNotOverwrite: ({ path, cause }) =>
    `--save no sobrescribe ${path}, porque no es un registro que se pueda abrir: ${cause}`,
  ignoringDamaged: ({ path, cause }) => `se ignora ${path}, que está dañado: ${cause}`,
  couldNotSave: ({ faults }) =>
    printable(faults.map(({ path, cause }) => `No se pudo guardar (${cause}): ${path}`).join('; ')),

  isAFolder: 'es una carpeta',
  notAnOrdinaryFile: 'no es un archivo normal',
  notJson: 'no es JSON válido',
  notAnObject: 'no es un objeto JSON',
  wrongValue: ({ key }) => `${key} tiene un valor que no es válido`,
  changedByAnother: 'otra sesión lo modificó',
  couldNotKeepAside: ({ cause }) => `contiene otra partida, que no se pudo guardar aparte: ${cause}`,

  damagedKept: ({ path, kept }) => `${path} estaba dañado, así que se empezó uno nuevo. El anterior queda en ${kept}.`,
  noLongerSavedThere: ({ path }) => `Otra sesión modificó ${path}, así que esta ya no se guarda ahí.`,
  bothKept: ({ path }) =>
    `Hay otra copia de esta partida con jugadas distintas. Se conservan las dos, y esta queda en ${path}`,
  furtherCopyKept: ({ kept }) => `Otra copia de esta partida iba más adelantada. Queda en ${kept}`,
  replacedKept: ({ path, kept }) => `La partida que había en ${path} queda en ${kept}`,

  hostedAndNotOver:
    'esa partida tiene invitados y no ha terminado, así que todavía no hay repetición ni repaso. Para seguirla: dominoes host --resume',
  peekNoted: 'Esta partida sigue en juego: al mirar sus fichas ocultas, cuenta como jugada con ayuda.',
});
