import { agree, everyone, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { capitalised } from '../../core/util/text.ts';
import type { Arm } from './chain.ts';

type People = readonly Person[];
type Open = { open: readonly number[] };
/** `sum` is the count of the ends, as in `3+2+5 = 10`. */
type Count = { sum: string };
type Play = Count & { who: Person; tile: string; points: number; brief: boolean };

/** "You score", "Ann scores" or "Ann and Ben score". */
export const theyScore = (people: People): string => `${everyone(people)} ${agree(people, 'score', 'scores')}`;

function scoring({ sum, points, brief }: Play): string {
  if (points <= 0) return '';
  return brief ? ` +${points}` : `: ${sum}, scoring ${points}`;
}

const tilesOfArm = (tiles: readonly string[]): string => tiles.join(', ') || 'not started';

const PLACES = { left: 'on the left', right: 'on the right', up: 'on the top arm', down: 'on the bottom arm' };

export const m = messages('chain.words', {
  pairs: ({ first, second }: { first: People; second: People }) => `${everyone(first)} against ${everyone(second)}.`,
  round: ({ round }: { round: number }) => `Round ${round}.`,
  highestDoubleOpens: 'The highest double opens.',
  opens: ({ who }: { who: Person }) => `${who.name} ${agree(who, 'open', 'opens')}, with any tile.`,

  // The deeds of a turn, which follow the name of `who`.
  knocked: ({ open, brief }: Open & { who: Person; brief: boolean }) =>
    brief ? 'knocked' : `had no ${listed(open, 'or')} and knocked`,
  opened: (play: Play & { forWantOfADouble: boolean }) =>
    `opened with ${play.tile}${play.forWantOfADouble ? ', as no double was dealt' : ''}${scoring(play)}`,
  /** With a `number`, the end is named by that. */
  played: (play: Play & { end: Arm; number: number | null }) => {
    const { tile, end, number, brief } = play;
    const side = end === 'up' || end === 'down' ? end : brief ? `on ${end}` : `on the ${end}`;
    return `${brief ? '' : 'played '}${tile} ${number === null ? side : `on the ${number}`}${scoring(play)}`;
  },

  emptyChain: 'The chain is empty.',
  chain: ({ tiles, ends }: { tiles: readonly string[]; ends: readonly { arm: Arm; number: number }[] }) =>
    `Chain: ${tiles.join(', ')}. Open ends: ${ends.map(({ arm, number }) => `${arm} ${number}`).join(', ')}.`,
  openSpinner: ({ tile, up, down }: { tile: string; up: readonly string[]; down: readonly string[] }) =>
    `The spinner is ${tile}. Up: ${tilesOfArm(up)}. Down: ${tilesOfArm(down)}.`,
  closedSpinner: ({ tile }: { tile: string }) => `The spinner is ${tile}. Its ends are not open yet.`,
  endsCount: ({ sum }: Count) => `The ends count ${sum}.`,
  notDealt: ({ count }: { count: number }) => `${count} not dealt`,
  allDealt: 'every tile dealt',
  boneyard: ({ count, sleepers }: { count: number; sleepers: number }) =>
    `boneyard ${count}${sleepers ? ` (+${sleepers} asleep)` : ''}`,
  /** One of the three labels above, as a sentence. */
  undealt: ({ label }: { label: string }) => `${capitalised(label)}.`,
  shownSoFar: ({ players }: { players: readonly { who: Person; numbers: readonly number[] }[] }) =>
    `Shown so far: ${players.map(({ who, numbers }) => `${who.name}, no ${numbers.map((number) => `${number}s`).join(' ')}`).join('; ')}.`,

  // What a move would do.
  nothingFits: 'nothing fits',
  wouldOvershoot: ({ sum }: Count) => `ends ${sum}, past the target`,
  wouldCount: ({ sum, points }: Count & { points: number }) => `ends ${sum}${points > 0 ? `, scores ${points}` : ''}`,
  wouldLeave: ({ number }: { number: number }) => `leaves ${number} open there`,

  // The names of moves: in a list, and then in a sentence.
  tileAndEnd: ({ tile, end }: { tile: string; end: Arm }) => `${tile} ${end}`,
  onNumber: ({ tile, number }: { tile: string; number: number }) => `${tile} on the ${number}`,
  onArm: ({ tile, end }: { tile: string; end: Arm }) => `${tile} ${PLACES[end]}`,
  onSpinner: ({ tile }: { tile: string }) => `${tile} on the spinner`,
  knock: 'knock',
  draw: 'draw',

  targetReached: 'The target was reached, which ends the match at once.',
  chippedOut: ({ people }: { people: People }) => `${everyone(people)} chipped out: no tiles left.`,
  stalemate: ({ open }: Open) => `Stalemate: nobody can match ${listed(open, 'or')}.`,
  fewestPipsWin: 'The fewest pips win.',
  pipsBySide: ({ sides }: { sides: readonly { people: People; pips: number }[] }) =>
    `Pips by side: ${sides.map(({ people, pips }) => `${pips} for ${everyone(people, false)}`).join('; ')}.`,
  scoresOne: ({ people }: { people: People }) => `${theyScore(people)} 1 for the round.`,
  scoresOpponents: ({ people, sum }: { people: People; sum: string }) =>
    `${theyScore(people)} the opponents' pips: ${sum}.`,
  wonForNothing: 'The round is won, but for no points.',

  tipForcedOpening: 'The first move is forced. After it, each tile must match an end of the chain.',
  tipFreeOpening: 'Any tile may open. A double, or a number that you hold many of, is best.',
  tipDraw: 'None of your tiles matches an open end, so you draw from the boneyard.',
  tipKnock: 'None of your tiles matches an open end, so you knock and miss the turn.',
  tipPairs: 'You and your partner score together. Go out first, or hold the fewest pips.',
  tipAlone: 'Be the first to play all your tiles. If all are stuck, the fewest pips win.',

  // The table.
  offerDraw: 'Nothing fits: draw a tile',
  offerKnock: 'Nothing fits: knock',
  offerOpening: ({ tile }: { tile: string }) => `Open with ${tile}`,
  offerPlay: ({ end, number }: { end: Arm; number: number }) => `Play ${end}, on the ${number}`,
  /** The points that it would score follow it. */
  offerShortPlay: ({ end, number }: { end: Arm; number: number }) => `${capitalised(end)} on ${number}`,
  ends: ({ sum }: Count) => `Ends: ${sum}`,
  noEndsYet: 'none yet',
  afterThisMove: 'after this move:',
  // These two follow a count and a comma.
  pastTheTarget: 'past the target',
  scoring: ({ points }: { points: number }) => `scoring ${points}`,
  startsHere: 'The chain starts here.',
  /** One letter, which marks an end of the chain. */
  armLetter: ({ arm }: { arm: Arm }) => arm[0].toUpperCase(),
  armFromSpinner: ({ arm }: { arm: Arm }) => `${capitalised(arm)} from the spinner:`,
  // Above and below the number of tiles that are left out, in the space of one tile: "z for …7… more".
  foldKey: 'z for',
  foldMore: 'more',
});
