import type { Person } from '../../core/language/person.ts';
import { agree, counted, Does, does } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { neither, roundNumber, theyScore } from '../shared/grammar.es.ts';
import { declared, inTrumps, ofCount, SUITS } from './grammar.es.ts';
import type { m } from './words.en.ts';

const beating = ({ beats, best }: { beats: boolean; best: string }): string =>
  `${beats ? 'gana' : 'no gana'} al ${best}`;

const bidOf = (who: Person, bid: number): string => `${Does(who, 'apostaste', 'apostó')} ${bid}`;

/** How the bidders, and then the others, are said to have their points, for each kind of reader. */
const HAVE = {
  bidder: ['llevamos', 'ellos,'],
  other: ['llevan', 'nosotros,'],
  onlooker: ['llevan', 'los otros,'],
};

export const es = translation<typeof m>('texas-42.words', {
  opening: ({ round, who }) => `${roundNumber(round)}${Does(who, 'hablas', 'habla')} primero.`,
  passed: ({ who }) => `${Does(who, 'pasaste', 'pasó')}.`,
  bid: ({ who, bid }) => `${bidOf(who, bid)}.`,
  named: ({ who, trumps }) =>
    `${Does(who, 'elegiste', 'eligió')} ${trumps === 'none' || trumps === 'nello' ? `jugar ${inTrumps(trumps)}` : `los ${SUITS[trumps]} como triunfo`}.`,
  led: ({ who, tile }) => `${Does(who, 'saliste', 'salió')} con el ${tile}.`,
  played: ({ who, tile }) => `${Does(who, 'jugaste', 'jugó')} el ${tile}.`,
  playedBriefly: ({ who, tile }) => `${who.name} ${tile}.`,
  trumped: ({ who, tile }) => `${Does(who, 'metiste', 'metió')} triunfo: el ${tile}.`,
  tookTheTrick: ({ who }) => `${Does(who, 'ganaste', 'ganó')} la baza.`,
  tookPoints: ({ who, points }) => `${Does(who, 'ganaste', 'ganó')} la baza: ${counted(points, 'punto')}.`,
  tookBriefly: ({ who, points }) => `${Does(who, 'ganaste', 'ganó')} ${points}.`,

  leavesTheBid: 'que apuesten los demás',
  mustTake: ({ bid }) => `hay que hacer ${bid} de los 42 puntos`,
  allForMarks: ({ marks }) => `ganar todas las bazas, por ${counted(marks, 'marca')}`,
  allForPoints: ({ bid }) => `ganar todas las bazas, por ${bid}`,
  playAlone: 'sin tu pareja, a no ganar baza',
  suitLedWins: 'siempre gana la más alta del palo',
  trumpsHeld: ({ count }) => `tienes ${count} de los 7`,
  leads: ({ suit }) => `sale a ${SUITS[suit]}`,
  losesNello: ({ best }) => `gana al ${best}, y con una baza pierdes el nello`,
  keepsNello: 'pierde la baza, como debe ser',
  follows: (contest) => `sigue el palo y ${beating(contest)}`,
  trumpsIt: (contest) => `es triunfo y ${beating(contest)}`,
  cannotFollow: (contest) => `no es del palo y ${beating(contest)}`,

  nobodyHasBid: 'Nadie ha apostado.',
  highestBid: ({ who, bid }) => `La apuesta más alta es ${who.isYou ? 'la tuya' : `la de ${who.name}`}: ${bid}.`,
  contract: ({ trumps, who, bid, standing }) => `${declared(trumps)}. ${bidOf(who, bid)}: ${standing}.`,
  standing: ({ reader, bidders, others, toMake, toSet }) => {
    const [first, second] = HAVE[reader];
    return toMake > 0 && toSet > 0
      ? `${first} ${bidders}, ${toMake === 1 ? 'falta' : 'faltan'} ${toMake}; ${second} ${others}, a ${toSet} de tumbar`
      : `${first} ${bidders}${toMake > 0 ? '' : ': cumplida'}; ${second} ${others}${toSet > 0 ? '' : ': tumbada'}`;
  },
  nelloStanding: ({ tricks }) => `hay que perder todas las bazas; ${tricks === 1 ? 'queda' : 'quedan'} ${tricks}`,
  lastTrick: ({ plays }) => `Última baza: ${plays.join(', ')}.`,
  thisTrick: ({ suit, plays, best }) => `Esta baza, a ${SUITS[suit]}: ${plays.join(', ')}. Manda el ${best}.`,
  countStillOut: ({ tiles }) => `Fichas de cuenta por jugar: ${tiles.join(', ') || 'ninguna'}.`,
  voidsShown: ({ voids }) =>
    `Ya se sabe: ${voids.map(({ who, suits }) => `${does(who, 'no llevas', 'no lleva')} ${neither(suits.map((suit) => SUITS[suit]))}`).join('; ')}.`,
  hand: ({ tiles }) =>
    `Tus fichas: ${tiles.map(({ name, isTrump }) => (isTrump ? `${name} (triunfo)` : name)).join(', ') || 'ninguna'}.`,
  worth: ({ count }) => (count ? ofCount(count) : 'sin cuenta'),
  unseenBySuit: ({ suits }) =>
    `Sin ver, por palo: ${suits.map(({ suit, count }) => `${SUITS[suit]} ${count}`).join(', ')}.`,

  voidsByName: ({ suits }) => `sin ${neither(suits.map((suit) => SUITS[suit]))}`,
  voidsByNumber: ({ suits }) =>
    `sin ${suits.map((suit) => (suit === 'trumps' ? 'triunfo' : suit === 'doubles' ? 'doble' : suit)).join(' ')}`,
  voidsByLetter: ({ suits }) =>
    `sin ${suits.map((suit) => (suit === 'trumps' ? 'T' : suit === 'doubles' ? 'D' : suit)).join('')}`,
  voidsWithoutRoom: 'sin …',

  allPassed: 'Pasaron los cuatro, así que nadie anota.',
  allPassedTooOften: ({ rounds }) =>
    `Pasaron los cuatro, así que nadie anota. Tras ${rounds} manos así, termina la partida.`,
  nelloMade: ({ who, bid }) =>
    `${bidOf(who, bid)} a nello y no ${agree(who, 'ganaste', 'ganó')} ninguna baza: apuesta cumplida.`,
  nelloSet: ({ who, bid }) =>
    `${bidOf(who, bid)} a nello y ${agree(who, 'ganaste', 'ganó')} una baza: apuesta tumbada.`,
  made: ({ who, bid, trumps, taken }) =>
    `${bidOf(who, bid)} ${inTrumps(trumps)}, y con ${agree(who, 'tu pareja hiciste', 'su pareja hizo')} ${taken}: apuesta cumplida.`,
  set: ({ who, bid, trumps, taken, goal }) =>
    `${bidOf(who, bid)} ${inTrumps(trumps)}. La otra pareja hizo ${taken}, y ya no se podía llegar a ${goal}: apuesta tumbada.`,
  scoreMarks: ({ pair, score }) => `${theyScore(pair)} ${counted(score, 'marca')}.`,
  scorePoints: ({ pair, score }) => `${theyScore(pair)} ${score}.`,
  plusTheBid: 'Es lo que hicieron, más la apuesta.',

  restAreYours: 'Las bazas que quedan son tuyas.',
  sureToMake: 'Con tus fichas, la apuesta se cumple seguro.',
  sureToSet: 'Con tus fichas, la apuesta se tumba seguro.',
  sureOfNello: 'Nadie puede obligarte a ganar una baza.',

  trumpsKeys: 'triunfo',
  bidKeys: 'apuesta',

  coachPass: 'Para apostar conviene tener 3 o más de un número, con su doble. Si no, pasa.',
  coachBid: 'Quien más apuesta elige triunfo. Si no llegas, te tumban y anotan ellos.',
  coachTrumps: 'El triunfo gana a todo. Elige el número que más tengas, mejor con su doble.',
  coachPoints: 'Cada baza es 1 punto, y las cinco fichas de cuenta, +5 o +10, suman 35 más.',
  coachNello: 'En nello, quien apostó debe perder cada baza. Los dobles son un palo aparte.',
  coachLead: 'El número mayor de la salida da el palo, si no es triunfo. Manda el doble.',
  coachFollow: 'Sigue el palo con una ficha con ▲. Si gana tu pareja, dale fichas de cuenta.',
  coachCannotFollow: 'No llevas del palo: vale cualquier ficha, pero solo un triunfo gana la baza.',
});
