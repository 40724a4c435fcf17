import { counted, grouped } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('web.alone', {
  motto: 'Bots que no hacen trampa',
  cannotOpen: 'No se puede abrir',

  tabs: 'La app',
  playTab: 'Jugar',
  learnTab: 'Aprender',
  padTab: 'Anotador',
  savedTab: 'Guardadas',

  setUpGame: ({ game }) => `Opciones de ${game}`,
  people: 'Personas en este dispositivo',
  aboutPassing: 'Se lo van pasando: las fichas se tapan entre turno y turno.',
  start: 'Jugar',
  startShort: ({ rounds }) => `Solo ${counted(rounds, 'mano')}`,
  saveRules: 'Guardar como reglas de la casa',
  aboutHouseRules: 'Las tendrás en la primera pantalla, y en el anotador.',
  rulesExist: ({ name }) => `Ya tienes unas reglas con el nombre ${name}. Elige otro.`,
  save: 'Guardar',
  delete: 'Borrar',

  aboutLeaving: 'Cada jugada queda guardada, así que puedes seguir más tarde.',
  needsItsTerminal:
    'esa partida tiene invitados o un bot externo, y no ha terminado. Síguela en la terminal de la que vino.',
  sendDeal: 'Mandar este reparto',
  aboutSending: 'Quien abra este enlace empieza con las mismas fichas, contra los mismos bots.',
  dealLink: 'El enlace de este reparto',
  notFromItsSeed: 'esta partida no se repartió con su semilla, y no se puede repetir con un enlace. Manda su registro.',
  saveRecord: 'Guardar el registro',
  lineToShare: 'Tu resultado, para compartir',

  savedTitle: 'En este dispositivo',
  saveBackup: 'Guardar una copia',
  readFile: 'Abrir un archivo',
  aboutFiles:
    'La copia lleva tus partidas, tu progreso y tu anotador. Puedes abrir una copia, o un registro de la terminal.',
  reading: 'Leyendo…',
  taken: ({ count, news }) =>
    `Archivo leído. Traía ${counted(count, 'partida')}${news === count ? '' : `, y ya tenías ${grouped(count - news)}`}.`,
  aboutMatch: ({ standing, scores }) => `${scores}, ${standing}`,
  deleteMatch: ({ game, when }) => `Borrar ${game}, ${when}`,
  askDelete: '¿Borrar esta partida?',
  aboutDeleting: 'También sale de tus resultados. No se puede deshacer.',
  keepSafe: 'No pierdas tus partidas.',
  keepSafeInSafari:
    'Safari las borra si pasas una semana sin entrar, salvo que la app esté en tu pantalla de inicio. Guarda una copia, toca Compartir y Agregar a inicio, y abre allí la copia.',
  keepSafeElsewhere:
    'Este navegador puede borrarlas si se queda sin espacio. Instala la app desde su menú, o guarda una copia.',
  notNow: 'Ahora no',

  lessons: 'Lecciones',
  streak: ({ days }) => counted(days, 'día'),
  seeExample: 'Ver un ejemplo',
  practise: 'Practicar',
  showAnswer: 'Respuesta',
  next: 'Siguiente',
  lessonLearnt: 'Lección aprendida',
  toLessons: 'Volver a las lecciones',
  against: ({ game, opponents }) => `${game}, contra: ${opponents}`,
  tally: ({ played, won, streak, bestStreak }) =>
    `Ganaste ${grouped(won)} de ${grouped(played)}. Racha: ${streak}; la mejor, ${bestStreak}.`,
});
