import { counted, didYouMean, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

const NAME_THE_OPENER = 'add a line that names the seat that opened, as in "first: 2"';

/** A move of the sheet: its number, and what was typed for it. */
type Move = { number: number; typed: string };
const move = ({ number, typed }: Move): string => `move ${number}, ${typed},`;

type SeatAndTile = { seat: number; tile: string };

type HandSize = { seat: number; size: number; usual: number };
const unusualHand = ({ seat, size, usual }: HandSize): string =>
  `seat ${seat} has ${counted(size, 'tile')}, so every hand is taken to have that many, not the usual ${usual}.`;

/** The examples in double quotes are what a sheet must have, in any language. */
export const m = messages('sheet', {
  /** The name of a player, since a sheet gives none. */
  seat: ({ number }: { number: number }) => `Seat ${number}`,

  tooLong: ({ most }: { most: number }) => `it is over the limit of ${counted(most, 'character')} for a sheet`,
  onLine: ({ line, fault }: { line: number; fault: string }) => `on line ${line}, ${fault}`,
  givenAgain: ({ key, line }: { key: string; line: number }) => `${key} is given again, after line ${line}`,
  notAKeyAndValue: ({ typed }: { typed: string }) =>
    `${typed} is not a key and a value, as in "game: block". A comment begins with #`,
  noGame: 'the sheet must begin by naming its game, as in "game: block"',
  gameHasNoSheets: ({ game, ids }: { game: string; ids: readonly string[] }) =>
    `${game} has no sheets. They are for ${listed(ids)}`,
  unknownKey: (facts: { typed: string; meant: string | null; game: string; keys: readonly string[] }) =>
    `the key ${facts.typed} is unknown.${didYouMean(facts.meant)} A sheet of ${facts.game} has ${listed(facts.keys)}`,
  /** What names a value in a complaint about it. */
  key: ({ typed }: { typed: string }) => typed,
  otherPlayersFit: ({ fault, counts, hasLine }: { fault: string; counts: readonly number[]; hasLine: boolean }) =>
    `${fault}\nThe sheet would fit ${listed(counts, 'or')} players. If ${counts[0]} played, ${hasLine ? 'change its line to' : 'add the line'} "players: ${counts[0]}".`,

  noHand: 'no hand is known yet; add one, as in "seat 1: 6-4 5-5 5-1"',
  notATile: ({ typed }: { typed: string }) => `${typed} is not a tile; tiles look like 6-2`,
  heldAlready: ({ tile, seat }: SeatAndTile) => `${tile} is in the hand of seat ${seat} already`,
  wrongSeatNumber: 'seats count from 1, and each is given once',
  emptyHand: ({ seat }: { seat: number }) => `seat ${seat} has no tiles; leave out a hand that is not known`,
  noSuchSeat: ({ seat, players }: { seat: number; players: number }) =>
    `there is no seat ${seat}, as there are ${players} players`,
  notInSet: ({ tile, highest }: { tile: string; highest: number }) => `${tile} is not in a double-${highest} set`,
  wrongHandSize: ({ seat, size, usual }: HandSize) =>
    `seat ${seat} has ${counted(size, 'tile')}, and a hand has ${usual}. Give each as it was dealt`,
  unusualHand: (facts: HandSize) => `${unusualHand(facts)} Is a tile left out, or one too many?`,
  unusualHandForPlayers: (facts: HandSize & { players: number; likely: number }) =>
    `${unusualHand(facts)} ${facts.players} players are assumed; if there were not, add a line such as "players: ${facts.likely}".`,

  openerUnknown: `nobody has moved, and it is not known who opens; ${NAME_THE_OPENER}`,
  notAMove: (facts: Move) => `${move(facts)} is not a move. Moves look like "6-3", "6-3 left", "pass" or "draw 4-2"`,
  passOrGap: (facts: Move) => `${move(facts)} could be a pass or only a gap. Write "pass", or put commas between moves`,
  afterTheEnd: (facts: Move & { last: number }) =>
    `${move(facts)} comes after the round has ended, with move ${facts.last}`,
  moverUnknown: (facts: Move) => `${move(facts)} is from a hand that is not known; ${NAME_THE_OPENER}`,
  drawnOrPlayed: (facts: Move) =>
    `${move(facts)} could name the tile that was drawn, or the next one played. Put commas between the moves`,
  /** The `ends` are as they are typed in a move. */
  whichEnd: (facts: Move & { tile: string; ends: readonly string[] }) =>
    `${move(facts)} could go ${listed(facts.ends, 'or')}; say which, as in "${facts.tile} ${facts.ends[0]}"`,

  illegal: (facts: Move & { why: string }) => `${move(facts)} is illegal: ${facts.why}`,
  laidAlready: ({ tile, number }: { tile: string; number: number }) => `${tile} was laid already, at move ${number}`,
  drawnButHeld: ({ tile, seat }: SeatAndTile) => `${tile} is in the hand of seat ${seat}`,
  notTheMovers: ({ seat, tile, holder }: SeatAndTile & { holder: number | null }) =>
    `seat ${seat} is to move, and ${tile} ${holder === null ? 'is not in that hand' : `is in the hand of seat ${holder}`}. Is a move or a pass left out?`,
  opensWithATile: 'the round opens with a tile',
  wrongOpening: ({ why }: { why: string }) => `${why}. If any tile may open, ${NAME_THE_OPENER}`,
  drawNeedsTile: ({ seat }: { seat: number }) =>
    `the hand of seat ${seat} is known, so its draw names the tile, as in "draw 4-2"`,

  fitsNoDeal: (facts: Move & { why: string }) => `${move(facts)} fits no deal: ${facts.why}`,
  higherDouble: `a higher double was dealt, and it must open. If any tile may, ${NAME_THE_OPENER}`,
  mustHold: ({ seat, numbers }: { seat: number; numbers: readonly number[] }) =>
    `by the moves before it, seat ${seat} must hold a ${listed(numbers, 'or')}`,
  wouldHaveFitted: ({ seat, tile, number }: SeatAndTile & { number: number }) =>
    `seat ${seat} could not play at move ${number}, where ${tile} would have fitted`,
  cannotHold: ({ seat, tile }: SeatAndTile) => `by the moves before it, seat ${seat} cannot hold ${tile}`,

  endsSwapped: ({ typed, tile, low }: { typed: string; tile: string; low: number }) =>
    `the ends that are named fit only with the ${low} of ${typed} on the left. Here it lies as ${tile}, so left and right have changed places.`,
  endsAssumed: ({ typed, tile, high }: { typed: string; tile: string; high: number }) =>
    `${typed} could have lain either way round. The larger half, ${high}, is taken to be on the left; if it was not, type ${tile} and swap left and right.`,
});
