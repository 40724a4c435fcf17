import { translation } from '../../core/language/translation.ts';
import { SUITS } from './grammar.es.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('texas-42', {
  name: 'Texas 42',
  blurb: 'Dos parejas apuestan, eligen triunfo y ganan bazas.',
  scoringHelp: 'la mano vale una marca, por cumplir o tumbar la apuesta, o los puntos que se hagan',
  firstHelp: 'el asiento que habla primero en la mano 1',
  allPassHelp: 'si nadie apuesta, se reparte de nuevo, o el último asiento tiene que apostar',
  nelloHelp: 'quien apuesta 42 o más puede jugar a no ganar ninguna baza',
  usualTarget: ({ marks, points }) => `${marks} marcas, o ${points} puntos`,
  usualRounds: 'hasta llegar a la meta',
  off: 'no',

  mustBid: 'los otros tres pasaron, así que el último asiento tiene que apostar',
  stillBidding: 'las apuestas no han terminado: pasa, o apuesta como en "apuesto 30"',
  nameTrumps: 'las apuestas terminaron, y quien ganó elige triunfo, como en "triunfo 4"',
  mustPlay: 'el triunfo ya está elegido, y toca jugar una ficha',
  noSuchBid: ({ bid }) => `se apuesta de 30 a 42, o bien 84, 126, 168 o 210, pero no ${bid}`,
  bidTooLow: ({ over }) => `ya se apostó ${over}, y hay que apostar más`,
  bidTooHigh: ({ bid, over }) => `solo se puede apostar ${bid} sobre ${over}`,
  nelloNeeds42: 'para jugar a nello hay que apostar 42 o más',
  nelloIsOff: 'solo se juega a nello con --nello',
  mustFollow: ({ suit, follower }) => `la baza va a ${SUITS[suit]}, y el ${follower} sigue el palo`,
  onlySeemsToFollow: ({ suit, follower, tile, isTrump }) =>
    `la baza va a ${SUITS[suit]}, y el ${follower} sigue el palo, mientras que el ${tile} solo es ${isTrump ? 'un triunfo' : 'un doble'}`,
});
