import { agree, counted, Does, does, everyone, subject } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { capitalised } from '../../core/util/text.ts';
import { noneOf, PLACES, SIDES, theyScore } from '../shared/grammar.es.ts';
import type { m } from './words.en.ts';

/** Arriba and abajo begin alike, so the second goes by its next letter. */
const LETTERS = { left: 'I', right: 'D', up: 'A', down: 'B' };

function scoring({ sum, points, brief }: { sum: string; points: number; brief: boolean }): string {
  if (points <= 0) return '';
  return brief ? ` +${points}` : `: ${sum}, ${counted(points, 'punto')}`;
}

const tilesOfArm = (tiles: readonly string[]): string => tiles.join(', ') || 'sin empezar';

export const es = translation<typeof m>('chain.words', {
  pairs: ({ first, second }) => `${everyone(first)} contra ${everyone(second)}.`,
  round: ({ round }) => `Mano ${round}.`,
  highestDoubleOpens: 'Sale el doble más alto.',
  opens: ({ who }) => `${agree(who, 'Sales', 'Sale')} ${subject(who)}, con cualquier ficha.`,

  knocked: ({ who, open, brief }) =>
    brief ? 'paso' : `no ${agree(who, 'llevabas', 'llevaba')} ${noneOf(open)} y ${agree(who, 'pasaste', 'pasó')}`,
  opened: (play) =>
    `${agree(play.who, 'saliste', 'salió')} con el ${play.tile}${play.forWantOfADouble ? ', porque nadie tenía dobles' : ''}${scoring(play)}`,
  played: (play) => {
    const { who, tile, end, number, brief } = play;
    const place = number === null ? (brief ? SIDES : PLACES)[end] : `por el ${number}`;
    return `${brief ? '' : `${agree(who, 'pusiste', 'puso')} el `}${tile} ${place}${scoring(play)}`;
  },

  emptyChain: 'La cadena está vacía.',
  chain: ({ tiles, ends }) =>
    `Cadena: ${tiles.join(', ')}. Puntas: ${ends.map(({ arm, number }) => `${SIDES[arm]} ${number}`).join(', ')}.`,
  openSpinner: ({ tile, up, down }) => `La cruz es el ${tile}. Arriba: ${tilesOfArm(up)}. Abajo: ${tilesOfArm(down)}.`,
  closedSpinner: ({ tile }) => `La cruz es el ${tile}. Sus brazos siguen cerrados.`,
  endsCount: ({ sum }) => `Las puntas suman ${sum}.`,
  notDealt: ({ count }) => counted(count, 'dormida'),
  allDealt: 'todas repartidas',
  boneyard: ({ count, sleepers }) => `pozo: ${count}${sleepers ? ` (+${counted(sleepers, 'dormida')})` : ''}`,
  undealt: ({ label }) => `${capitalised(label)}.`,
  shownSoFar: ({ players }) =>
    `Ya se sabe: ${players.map(({ who, numbers }) => `${does(who, 'no llevas', 'no lleva')} ${noneOf(numbers)}`).join('; ')}.`,

  nothingFits: 'nada encaja',
  wouldOvershoot: ({ sum }) => `puntas ${sum}, se pasa de la meta`,
  wouldCount: ({ sum, points }) => `puntas ${sum}${points > 0 ? `, anota ${points}` : ''}`,
  wouldLeave: ({ number }) => `deja un ${number} en esa punta`,

  tileAndEnd: ({ tile, end }) => `${tile} ${SIDES[end]}`,
  onNumber: ({ tile, number }) => `el ${tile} por el ${number}`,
  onArm: ({ tile, end }) => `el ${tile} ${PLACES[end]}`,
  onSpinner: ({ tile }) => `el ${tile} en la cruz`,
  knock: 'pasar',
  draw: 'robar',

  targetReached: 'Se llegó a la meta, y con eso la partida termina en el acto.',
  chippedOut: ({ people }) =>
    `${Does(people, 'dominaste', 'dominó', 'dominaron')}: ${agree(people, 'te quedaste', 'se quedó', 'se quedaron')} sin fichas.`,
  stalemate: ({ open }) => `Tranque: nadie lleva ${noneOf(open)}.`,
  fewestPipsWin: 'Gana quien tiene menos tantos.',
  pipsBySide: ({ sides }) => `Tantos: ${sides.map(({ people, pips }) => `${everyone(people)}, ${pips}`).join('; ')}.`,
  scoresOne: ({ people }) => `${theyScore(people)} 1 por la mano.`,
  scoresOpponents: ({ people, sum }) => `${theyScore(people)} los tantos de los rivales: ${sum}.`,
  wonForNothing: 'La mano se gana, pero no da puntos.',

  tipForcedOpening: 'La salida es obligada. Después, cada ficha debe encajar en una punta.',
  tipFreeOpening: 'Se sale con cualquier ficha. Mejor un doble, o el número que más tengas.',
  tipDraw: 'Ninguna de tus fichas encaja en las puntas, así que robas del pozo.',
  tipKnock: 'Ninguna de tus fichas encaja en las puntas, así que pasas.',
  tipPairs: 'Anotas con tu pareja. Hay que dominar, o tener menos tantos en el tranque.',
  tipAlone: 'Pon todas tus fichas antes que nadie. Si hay tranque, gana quien sume menos.',

  offerDraw: 'No llevas: roba una ficha',
  offerKnock: 'No llevas: pasa',
  offerOpening: ({ tile }) => `Salir con el ${tile}`,
  offerPlay: ({ end, number }) => `${capitalised(SIDES[end])}, por el ${number}`,
  offerShortPlay: ({ end, number }) =>
    `${{ left: 'Izq.', right: 'Der.', up: 'Arriba', down: 'Abajo' }[end]} al ${number}`,
  ends: ({ sum }) => `Puntas: ${sum}`,
  noEndsYet: 'aún no hay',
  afterThisMove: 'si la juegas:',
  pastTheTarget: 'te pasas',
  scoring: ({ points }) => `anotas ${points}`,
  startsHere: 'Aquí va la salida.',
  armLetter: ({ arm }) => LETTERS[arm],
  armFromSpinner: ({ arm }) => `De la cruz hacia ${SIDES[arm]}:`,
  foldKey: 'z: ver',
  foldMore: 'más',
});
