import { counted } from '../core/language/spanish.ts';
import { translation } from '../core/language/translation.ts';
import type { m } from './messages.en.ts';

const NOT_A_RECORD = 'no es el registro de una partida, que es un único objeto JSON';

const invalidOn = (line: number): string => `el JSON tiene un error en la línea ${line}`;

const slip =
  (fault: string) =>
  ({ line, token }: { line: number; token: string }): string =>
    `${invalidOn(line)}: ${fault} ${token}`;

const ignored = ({ key, seat }: { key: string; seat: number | null }): string =>
  `se ignora la clave ${key}${seat === null ? '' : ` del asiento ${seat}`}`;

const result = ({ scores, winners }: { scores: readonly number[]; winners: readonly number[] }): string =>
  `"scores" [${scores.join(', ')}] y "winners" [${winners.join(', ')}]`;

const dealt = ({ seat, tiles }: { seat: number; tiles: readonly string[] }): string =>
  `El asiento ${seat} recibió ${counted(tiles.length, 'ficha')} (${tiles.join(' ')})`;

export const es = translation<typeof m>('records', {
  empty: 'está vacío',
  notARecord: NOT_A_RECORD,
  recordAmidText: ({ line }) =>
    `${NOT_A_RECORD} y nada más. Parece que empieza uno en la línea ${line}: borra lo que hay antes de su { y después de su }`,
  neitherRecordNorSheet: ({ example }) =>
    `${NOT_A_RECORD}, ni tampoco una hoja.\nUna hoja es una mano de una mesa de verdad, para analyse y review. Se escribe así:\n${example}`,
  isASheet: 'es una hoja, y solo analyse y review leen hojas',
  faultWithDoubts: ({ fault, doubts }) => [fault, ...doubts.map((doubt) => `Nota: ${doubt}`)].join('\n'),

  commaMissing: slip('falta una coma antes de'),
  colonMissing: slip('faltan los dos puntos antes de'),
  valueMissing: slip('falta un valor antes de'),
  keyMissing: slip('falta una clave entre comillas dobles antes de'),
  braceMissing: slip('falta una } antes de'),
  bracketMissing: slip('falta un ] antes de'),
  textAfterRecord: slip('después del registro viene'),
  quoteMissing: slip('falta cerrar las comillas de'),
  loneBackslash: slip('hay que duplicar la barra invertida en'),
  unquotedText: slip('el texto debe ir entre comillas dobles rectas, en'),
  otherSlip: slip('algo está mal en'),
  curlyQuote: ({ line, quote }) =>
    `${invalidOn(line)}: ${quote} es una comilla curva, y JSON solo admite las rectas (")`,
  commentNotClosed: ({ line }) => `el comentario que empieza en la línea ${line} no se cierra`,
  cutOff: 'está cortado: el JSON se acaba antes de tiempo',
  severalRecords: 'contiene más de un registro; pon cada uno en su propio archivo',
  invalidJson: ({ cause }) => `no es JSON válido: ${cause}`,

  laterFormat: ({ format, ours }) =>
    `está en el formato ${format}, y esta versión lee el ${ours}; actualiza dominoes para abrirlo`,
  wrongFormat: ({ ours, typed }) => `"format" debe ser ${ours}, no ${typed}`,
  noGame: 'no es el registro de una partida: le falta "game"',
  wrongType: ({ path, expected }) =>
    `${path
      .map((part) => (typeof part === 'number' ? `la entrada ${part}` : part))
      .reverse()
      .join(' de ')} debe ser ${expected}`,
  text: 'un texto',
  wholeNumber: 'un número entero',
  notNegative: 'cero o más',
  number: 'un número',
  list: 'una lista',
  shortList: 'una lista corta',
  object: 'un objeto',
  gameName: 'el nombre de un juego',
  textOrNumber: 'un texto o un número',
  trueOrFalse: 'true o false',
  listOfShuffles: 'una lista de listas de fichas, como [["6-2", "5-5"]]',
  listOfMoves: 'una lista de jugadas, cada una entre comillas',

  playerInSeat: ({ seat }) => `el "player" del asiento ${seat}`,
  seedTooLong: 'la semilla es un número demasiado largo para leerlo con exactitud; ponla entre comillas',
  nothingToDeal: 'no tiene ni "seed" ni "shuffles", así que no hay nada que repartir',
  shortShuffle: ({ number, tiles, set, players, inHands, hand }) =>
    `en la mezcla ${number} hay ${counted(tiles, 'ficha')}: el juego completo tiene ${set}, y ` +
    `${players} jugadores con ${inHands / players} suman ${inHands}.` +
    (hand === null ? '' : ` Para repartir ${hand} por jugador, agrega "hand": ${hand} a "options".`),
  notATile: ({ number, typed, cards }) =>
    `en la mezcla ${number}, ${typed} no es una ficha; se escriben así: ${cards ? '"AS" o "10H"' : '"6-2"'}`,
  illegalMove: ({ number, typed, why, deal, fix }) =>
    `la jugada ${number}, ${typed}, no vale: ${why}${deal ? `. ${deal}` : ''}${fix ? ` ${fix}` : ''}`,
  dealt: (facts) => `${dealt(facts)}.`,
  tileNotDealt: (facts) => `${dealt(facts)}, y el ${facts.tile} no se repartió.`,
  tileHeldByOther: (facts) => `${dealt(facts)}, y el ${facts.tile} lo tiene el asiento ${facts.holder}.`,
  otherHandSize: ({ size, usual }) =>
    `Si cada jugador tomó ${counted(size, 'ficha')} y no ${usual}, agrega "hand": ${size} a "options".`,
  wrongResigned: ({ players, typed }) =>
    `"resigned" debe ser una lista de asientos del 1 al ${players}, como [2], no ${typed}`,
  resultTooEarly: 'tiene un "result", pero sus jugadas no terminan la partida',
  wrongResult: ({ claimed, found }) => `su "result" dice ${result(claimed)}, pero las jugadas dan ${result(found)}`,
  unwritable: ({ key }) => `${key} no se puede escribir como JSON; quizá tiene demasiados niveles`,

  misspeltKey: (facts) => `${ignored(facts)}; ¿quisiste decir "${facts.meant}"?`,
  misplacedOption: (facts) =>
    `${ignored(facts)}; las opciones van dentro de "options", así: "options": { "${facts.option}": ... }.`,
  repeatedKey: ({ key }) => `la clave "${key}" está repetida, y solo cuenta la última.`,
  botsWillJoin: ({ named, game, usual }) =>
    `se indican ${named} asientos, pero ${game} es de ${usual} jugadores por defecto, así que la mesa se completa con ${counted(usual - named, 'bot')}; para que jueguen ${named}, agrega "options": { "players": ${named} }.`,
  onlyTheCut: ({ game }) =>
    `en ${game} la primera mezcla es solo el sorteo, así que las fichas se reparten con la semilla; pon el reparto como segunda mezcla.`,
  tooLarge: ({ megabytes }) => `supera el límite de un registro, que es de ${megabytes} MB`,
  cannotOpen: ({ path, cause }) => `no se puede abrir ${path}: ${cause}`,
});
