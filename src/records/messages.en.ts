import { counted } from '../core/language/english.ts';
import { messages } from '../core/language/message.ts';

const NOT_A_RECORD = 'it is not a match record, which is one JSON object';

const invalidOn = (line: number): string => `it is not valid JSON on line ${line}`;

const slip =
  (fault: string) =>
  ({ line, token }: { line: number; token: string }): string =>
    `${invalidOn(line)}: ${fault} ${token}`;

/** A key at the top of a record, or in one of its seats. */
type Key = { key: string; seat: number | null };
const ignored = ({ key, seat }: Key): string => `the key ${key}${seat === null ? '' : ` of seat ${seat}`} is ignored`;

type Result = { scores: readonly number[]; winners: readonly number[] };
const result = ({ scores, winners }: Result): string =>
  `scores [${scores.join(', ')}] and winners [${winners.join(', ')}]`;

type Dealt = { seat: number; tiles: readonly string[] };
const dealt = ({ seat, tiles }: Dealt): string => `Seat ${seat} was dealt ${tiles.length} tiles (${tiles.join(' ')})`;

/** Most of these follow the name of a file, which is then "it". Keys in double quotes are the same in every language. */
export const m = messages('records', {
  empty: 'it is empty',
  notARecord: NOT_A_RECORD,
  recordAmidText: ({ line }: { line: number }) =>
    `${NOT_A_RECORD} and nothing else. One seems to begin on line ${line}: delete what is before its { and after its }`,
  neitherRecordNorSheet: ({ example }: { example: string }) =>
    `${NOT_A_RECORD}, nor a sheet.\nA sheet is one round from a real table, for analyse and review. It looks like this:\n${example}`,
  isASheet: 'it is a sheet, which only analyse and review can read',
  faultWithDoubts: ({ fault, doubts }: { fault: string; doubts: readonly string[] }) =>
    [fault, ...doubts.map((doubt) => `Note: ${doubt}`)].join('\n'),

  commaMissing: slip('a comma is missing before'),
  colonMissing: slip('a colon is missing before'),
  valueMissing: slip('a value is missing before'),
  keyMissing: slip('a key in double quotes is missing before'),
  braceMissing: slip('a } is missing before'),
  bracketMissing: slip('a ] is missing before'),
  textAfterRecord: slip('the record is followed by'),
  quoteMissing: slip('the closing quote is missing from'),
  loneBackslash: slip('a backslash must be doubled in'),
  unquotedText: slip('text needs straight double quotes around it, at'),
  otherSlip: slip('something is wrong with'),
  curlyQuote: ({ line, quote }: { line: number; quote: string }) =>
    `${invalidOn(line)}: ${quote} is a curly quote, and JSON needs straight ones (")`,
  commentNotClosed: ({ line }: { line: number }) => `the comment that begins on line ${line} is never closed`,
  cutOff: 'it is cut off: the JSON ends before it is complete',
  severalRecords: 'it holds more than one record; give each a file of its own',
  invalidJson: ({ cause }: { cause: string }) => `it is not valid JSON: ${cause}`,

  laterFormat: ({ format, ours }: { format: number; ours: number }) =>
    `it is in format ${format}, and this version reads format ${ours}; upgrade dominoes to open it`,
  wrongFormat: ({ ours, typed }: { ours: number; typed: string }) => `"format" must be ${ours}, not ${typed}`,
  noGame: 'it is not a match record: it names no "game"',
  /** The `path` has keys, and places in lists, from the outermost in. What is `expected` is one of the next twelve. */
  wrongType: ({ path, expected }: { path: readonly (string | number)[]; expected: string }) =>
    `${path
      .map((part) => (typeof part === 'number' ? `entry ${part}` : part))
      .reverse()
      .join(' of ')} must be ${expected}`,
  text: 'text',
  wholeNumber: 'a whole number',
  notNegative: 'zero or more',
  number: 'a number',
  list: 'a list',
  shortList: 'a short list',
  object: 'an object',
  gameName: 'the name of a game',
  textOrNumber: 'text or a number',
  trueOrFalse: 'true or false',
  listOfShuffles: 'a list of lists of tile names, as in [["6-2", "5-5"]]',
  listOfMoves: 'a list of moves, each in quotes',

  playerInSeat: ({ seat }: { seat: number }) => `the player in seat ${seat}`,
  seedTooLong: 'the seed is too long a number to be read exactly; put it in quotes',
  nothingToDeal: 'it has neither a "seed" nor "shuffles", so nothing can be dealt',
  shortShuffle: (facts: {
    number: number;
    tiles: number;
    set: number;
    players: number;
    inHands: number;
    /** The size of hand that would fit, if one would. */
    hand: number | null;
  }) =>
    `in shuffle ${facts.number}, there are ${facts.tiles} tiles: the whole set has ${facts.set}, and ` +
    `${facts.players} hands of ${facts.inHands / facts.players} have ${facts.inHands}.` +
    (facts.hand === null ? '' : ` For hands of ${facts.hand}, add "hand": ${facts.hand} to "options".`),
  notATile: ({ number, typed, cards }: { number: number; typed: string; cards: boolean }) =>
    `in shuffle ${number}, ${typed} is not a tile; tiles look like ${cards ? '"AS" or "10H"' : '"6-2"'}`,
  /** `deal` is one of the next three, and `fix` the one after them. */
  illegalMove: (facts: { number: number; typed: string; why: string; deal: string | null; fix: string | null }) =>
    `move ${facts.number}, ${facts.typed}, is illegal: ${facts.why}${facts.deal ? `. ${facts.deal}` : ''}${facts.fix ? ` ${facts.fix}` : ''}`,
  dealt: (facts: Dealt) => `${dealt(facts)}.`,
  tileNotDealt: (facts: Dealt & { tile: string }) => `${dealt(facts)}, and ${facts.tile} was not dealt.`,
  tileHeldByOther: (facts: Dealt & { tile: string; holder: number }) =>
    `${dealt(facts)}, and ${facts.tile} is held by seat ${facts.holder}.`,
  otherHandSize: ({ size, usual }: { size: number; usual: number }) =>
    `If each took ${size} tiles, not ${usual}, add "hand": ${size} to "options".`,
  wrongResigned: ({ players, typed }: { players: number; typed: string }) =>
    `"resigned" must be a list of seats from 1 to ${players}, as in [2], not ${typed}`,
  resultTooEarly: 'it has a "result", but its moves do not finish the match',
  wrongResult: ({ claimed, found }: { claimed: Result; found: Result }) =>
    `its "result" says ${result(claimed)}, but the moves give ${result(found)}`,
  unwritable: ({ key }: { key: string }) => `${key} cannot be written as JSON; it may be nested too deeply`,

  misspeltKey: (facts: Key & { meant: string }) => `${ignored(facts)}; did you mean "${facts.meant}"?`,
  misplacedOption: (facts: Key & { option: string }) =>
    `${ignored(facts)}; an option goes inside "options", as "options": { "${facts.option}": ... }.`,
  repeatedKey: ({ key }: { key: string }) => `the key "${key}" is there more than once, and only the last one counts.`,
  botsWillJoin: ({ named, game, usual }: { named: number; game: string; usual: number }) =>
    `${named} seats are named, but ${game} has ${usual} players by default, so ${counted(usual - named, 'bot')} will join them; for ${named} players, add "options": { "players": ${named} }.`,
  onlyTheCut: ({ game }: { game: string }) =>
    `in ${game} the first shuffle is only the cut, so the hands are dealt from the seed; list the deal as a second shuffle.`,
  tooLarge: ({ megabytes }: { megabytes: number }) => `it is over the limit of ${megabytes} MB for a record`,
  cannotOpen: ({ path, cause }: { path: string; cause: string }) => `cannot open ${path}: ${cause}`,
});
