import { agree, everyone } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './multiplayer.en.ts';

export const es = translation<typeof m>('play.multiplayer', {
  here: 'aquí',
  expected: 'por llegar',
  away: 'ausente',
  bot: 'juega un bot',

  isHere: ({ who }) => `Llegó ${who.name}.`,
  isExpected: ({ who }) => `Falta ${who.name}.`,
  isBack: ({ who }) => `Llegó ${who.name}, y el bot le devuelve el asiento.`,
  isAway: ({ who }) => `${who.name} no está, y su asiento espera.`,
  isReplaced: ({ who }) => `${who.name} no está, y un bot juega en su lugar.`,
  isRenamed: ({ who, seat }) => `${who.name} está en el asiento ${seat}.`,
  isWilling: ({ who }) => `${who.name} pide la revancha.`,
  hasResigned: ({ who }) => `${who.name} abandonó, y un bot juega en su lugar.`,
  timedOut: ({ who }) => `A ${who.name} se le acabó el tiempo, y jugó un bot.`,

  areAway: ({ people }) => `${everyone(people)} no ${agree(people, 'estás', 'está')}.`,
  howToLetABotPlay: 'Con b juega un bot.',
  botPlaysFor: ({ people }) => `Un bot juega por ${everyone(people)}.`,
  howToReturn: 'Con cualquier tecla recuperas tu asiento.',
  wantRematch: ({ people }) => `${everyone(people)} ${agree(people, 'pides', 'pide')} la revancha: con n aceptas.`,
  rematchAwaits: ({ people }) => `Revancha: esperando a ${everyone(people)}.`,
  matchesWon: ({ scores }) => `Partidas ganadas: ${scores}.`,
  noBotNeeded: 'No falta nadie, así que no hace falta ningún bot.',

  sendLine: ({ who, seat }) => `Manda esta línea a ${who.name}, para el asiento ${seat}:`,
  sendLineOrLink: ({ who, seat }) => `Manda esta línea, o el enlace de abajo, a ${who.name}, para el asiento ${seat}:`,
  fingerprint: ({ fingerprint }) => `La huella de la clave del servidor es ${fingerprint}`,
  botCommand: 'Si alguien no está, "bot N" pone un bot en el asiento N; otra vez, lo quita.',

  seedHash: ({ hash }) => `El SHA-256 de la semilla es ${hash}`,
  notRated: 'Esta partida no fue puntuable.',
  ratings: ({ players }) =>
    `Ratings: ${players.map(({ who, rating, change }) => `${who.name} ${rating} (${change < 0 ? '' : '+'}${change})`).join(', ')}.`,
  sendGroupLink: 'O manda este único enlace al grupo, y que cada cual elija asiento:',
});
