import { counted } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('web.pad', {
  title: 'Anotador',
  tagline: 'Para jugar con fichas de verdad',
  newMatch: 'Partida nueva',
  inPlay: 'En juego',
  past: 'Partidas anteriores',
  showMore: 'Ver más',
  unreadable: ({ count }) =>
    `El anotador guarda además ${counted(count, 'partida')} que esta versión no puede mostrar.`,
  noSuchMatch: 'Esa partida no está en este anotador.',

  game: 'Juego',
  houseRules: 'Tus reglas de la casa',
  unusableRules: 'Estas reglas de la casa no sirven: tienen una opción desconocida, o dos que no van juntas.',
  names: 'Nombres, si quieres',
  aboutNames: 'Ponlos en el orden en que juegan.',
  start: 'Empezar',
  rulesAndNames: 'Reglas y nombres',
  aboutChanges: 'Las manos ya anotadas se cuentan de nuevo.',
  save: 'Guardar',

  round: ({ round }) => `Mano ${round}`,
  engine: ({ tile }) => `Se sale con el ${tile}`,
  whoOpened: '¿Quién salió en la primera mano?',
  whoOpens: '¿Quién sale?',
  matchesWon: ({ count }) => counted(count, 'ganada'),
  emptyPad: 'Cuando termine una mano, anótala abajo. Para corregir una, tócala.',
  emptyRunningPad: 'Anota los puntos según se hagan. Para corregir una línea, tócala.',
  noScore: 'Nadie anota',
  notCounted: 'La partida ya había terminado: no cuenta',

  addFor: ({ name }) => `Anotar: ${name}`,
  addPointsFor: ({ points, name }) => `Anotar ${points}: ${name}`,
  addRound: ({ round }) => `Anotar la mano ${round}`,
  leftWith: ({ name }) => `Tantos que quedan: ${name}`,
  next: 'Siguiente',
  endRound: 'Terminar la mano',
  wentOutToo: 'Con esa ficha también dominó',
  correct: ({ round }) => `Corregir la mano ${round}`,
  delete: 'Borrar',
  undo: 'Deshacer',

  erase: 'Borrar la cifra',
  countTiles: 'Fichas',
  typeIt: 'Números',
  tapTiles: 'Toca las fichas que quedaron',
  tilesWith: ({ number }) => `Fichas del ${number}`,

  menu: 'Menú',
  playAgain: 'Otra partida',
  share: 'Compartir',
  shareScore: 'Compartir el marcador',
  deleteMatch: 'Borrar esta partida',
  askDelete: '¿Borrar esta partida?',
  aboutDeleting: 'Tampoco contará entre las ganadas. No se puede deshacer.',
});
