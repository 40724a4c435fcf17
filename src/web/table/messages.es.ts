import { agree, counted, everyone, UNITS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('page.table', {
  hand: 'Tus fichas',
  faceDown: 'una ficha boca abajo',
  tileThatDoesNotFit: ({ tile }) => `${tile}, no se puede jugar`,
  markedTile: ({ tile, mark }) => `${tile}, vale ${mark}`,
  place: ({ move, effect }) => (effect ? `${move}: ${effect}` : move),
  tileCount: ({ count }) => counted(count, 'ficha'),
  onTurn: 'le toca',
  yourTurn: 'Te toca',
  yourTurnAt: ({ title }) => `Te toca · ${title}`,
  sending: 'Enviando…',
  timeLeft: ({ time }) => `quedan ${time}`,
  said: ({ name, text }) => `${name}: ${text}`,

  leave: 'Irme de la mesa',
  menu: 'Más',
  chat: 'Chat',
  unreadChat: ({ count }) => `Chat, ${counted(count, 'mensaje nuevo', 'mensajes nuevos')}`,
  sort: 'Ordenar mis fichas',
  hint: 'Pista',
  undo: 'Deshacer',
  autoplay: 'Que se juegue solo',
  stopAutoplay: 'Parar el juego automático',
  toTheEnd: 'Ir hasta el final',
  layDown: 'Mostrar las fichas',
  showHand: ({ who }) => `${who.name}: ver mis fichas`,
  takeSeatBack: 'Recuperar mi asiento',

  sortedByNumber: 'Ordenadas por número.',
  sortedBySuit: 'Agrupadas por los números que más llevas.',
  sortedByWeight: 'Ordenadas por tantos, de más a menos.',

  leaveQuestion: '¿Te vas de la mesa?',
  leaveAnswer: 'Irme',

  gain: ({ points }) => `${points < 0 ? '−' : '+'}${Math.abs(points)}`,
  nextRound: 'Siguiente mano',
  seeTable: 'Ver la mesa',
  rematch: 'Revancha',
  newDeal: 'Otro reparto',
  sameDeal: 'Mismo reparto',
  wantRematch: ({ people }) => `${everyone(people)} ${agree(people, 'pides', 'pide')} la revancha.`,
  howToPlay: 'Toca una ficha, y luego su sitio.',
  figures: ({ unit }) => `Probabilidad de ganar la mano, y ventaja en ${UNITS[unit]}s:`,
});
