import { counted, grouped } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { capitalised } from '../../core/util/text.ts';
import { fieldName } from '../words/fields.es.ts';
import type { m } from './set-up.en.ts';

export const es = translation<typeof m>('menu.set-up', {
  title: ({ game, blurb }) => `${game}: ${blurb}`,
  startMatch: ({ target, rounds }) =>
    `jugar ${[target && `a ${grouped(target)}`, rounds && `a ${counted(rounds, 'mano')}`].filter(Boolean).join(', o ')}`,
  startShort: ({ rounds }) => `una corta, de ${counted(rounds, 'mano')}`,
  sameFromAShell: 'La misma partida, con un comando:',
  guestsNeedYou: 'con invitados necesitas tu propio asiento; para abrir una mesa sin jugar, usa dominoes host.',
  startTip: 'jugar',
  defaultTip: 'usual',

  aboutWithDetails: ({ help, details }) =>
    `${capitalised(help)}. ${capitalised(details.map(({ key, value }) => `${fieldName(key)}: ${value}`).join(', '))}.`,
  humansHelp: 'quienes comparten este teclado; los demás asientos son para bots',
  botsHelp: 'el nivel de los bots; ninguno ve tus fichas',
  guestsHelp: 'amigos que entran desde su propio teléfono o computadora',
  joinByHelp: 'con navegador, cada cual recibe un enlace, además de una línea de ssh',
  moreRulesHelp: ({ key }) => `Enter muestra cada regla que fija la opción "${fieldName(key)}"`,

  name: ({ number }) => `Nombre ${number}`,
  nameHelp: 'Enter cambia este nombre. Se recuerdan los de la última partida en este teclado',
  nameNote: ({ usual }) => `Si no pones ninguno, serás ${usual}.`,

  saveRules: 'Guardar',
  saveRulesHelp: 'Enter guarda estas reglas con un nombre, para usarlas otro día',
  savedAs: ({ name }) => `guardadas como ${name}`,
  savedHelp: ({ command }) => `la próxima vez: ${command}, o Reglas de la casa, en el menú`,
  saveTitle: 'Guardar estas reglas',
  saveLabel: 'Nombre:',
  saveNote: ({ longest }) =>
    `Hasta ${longest} caracteres. Las tendrás en el menú, en Reglas de la casa, y con --rules NOMBRE. Si ya hay otras con ese nombre, se sustituyen.`,
  rulesNeedName: 'Las reglas necesitan un nombre.',
  nameTaken: ({ name }) => `Ya hay reglas de otro juego con el nombre ${name}.`,
});
