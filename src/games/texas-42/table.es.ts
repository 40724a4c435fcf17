import { Does } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { declared, SUITS } from './grammar.es.ts';
import type { m } from './table.en.ts';

export const es = translation<typeof m>('texas-42.table', {
  beforeTrumps: 'Apuesta para poder elegir triunfo. Las siete bazas suman 42 puntos.',
  trumpsTitle: ({ trumps }) => declared(trumps),
  contract: ({ who, bid, standing }) => `${who.name}, ${bid}: ${standing}`,
  sitsOut: 'no juega',
  countTiles: 'Fichas de cuenta',
  countStillOut: 'Cuenta por jugar',
  noCountOut: 'ninguna',
  mustFollow: ({ suit }) => `Tienes que seguir a ${SUITS[suit]}: elige una ficha con ▲.`,

  pass: 'Pasar',
  bid: ({ bid }) => `Apostar ${bid}`,
  declare: ({ trumps }) => declared(trumps),
  play: ({ tile }) => `Jugar ${tile}`,

  calledPass: 'paso',
  calledBid: ({ bid }) => `apuesta ${bid}`,

  offerPass: 'paso',
  offerTrumps: ({ trumps }) => (trumps === 'none' ? 'ninguno' : SUITS[trumps]),

  trump: 'triun',
  led: '1ra',
  winning: 'manda',
  tookIt: 'ganó',

  lastTrick: ({ name }) => `Últ. baza: ${name}`,
  trickLedBy: ({ who }) => Does(who, 'saliste', 'salió'),
  trickTakenBy: ({ who, points }) => `${Does(who, 'ganaste', 'ganó')} ${points}`,
  noTricks: 'Aún no se ha jugado ninguna ficha.',
});
