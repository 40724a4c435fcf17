import { listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('client.club', {
  welcome: ({ club }) => `${club} te da la bienvenida`,
  nameNote: 'Así te conocerán los demás miembros.',
  yourName: 'Tu nombre',
  renameNote: 'No pierdes tus ratings.',

  crowd: ({ count, isExact }) => `Aquí: ${count}${isExact ? '' : ' o más'}`,
  rated: 'puntuable',
  notRated: 'no puntuable',
  newTable: 'Mesa nueva',
  playBots: ({ game, bots }) => `${game} contra ${bots > 1 ? 'bots' : 'un bot'}`,
  seat: ({ number }) => `Asiento ${number}`,
  clockHelp: 'el tiempo para cada jugada; si se acaba, la hace un bot. A partir de 1h, las obligadas se hacen solas',

  tableTitle: ({ id }) => `Mesa ${id}`,
  tableClosed: 'Esta mesa se cerró.',
  waitingFor: ({ names }) => `Esperando a ${listed(names)}. El reloj no corre mientras falte alguien.`,
  startsWhenFull: 'Se empieza cuando la mesa esté completa.',
  seatIsKept: 'Si vas a la sala, no pierdes tu asiento.',
  askGiveUp: ({ id }) => `¿Dejas la partida de la mesa ${id}?`,

  history: 'Tus partidas',
  noMatches: 'Todavía ninguna. Aquí queda cada partida que terminas.',
  members: 'Miembros',
  muted: 'en silencio',

  nameColumn: 'nombre',
  ratingColumn: 'rating',
  playedColumn: 'partidas',
  wonColumn: 'ganadas',
  noRatings: 'Todavía no hay nadie.',
  whatIsRated: 'Cada mesa dice si es puntuable.',
  provisional: 'Un ? indica que el rating aún es provisional.',

  ownLink: 'Tu enlace personal',
  aboutLinks:
    'Con tu línea y tu enlace personales entras desde cualquier otro dispositivo. Los nuevos sustituyen a los que tuvieras, y los dispositivos que ya usaste siguen con la sesión abierta.',

  seedHash: 'La semilla se muestra al final, y su SHA-256 es:',
  asked: ({ names }) => `Falta que ${names.length > 1 ? 'acepten' : 'acepte'} ${listed(names)}.`,
});
