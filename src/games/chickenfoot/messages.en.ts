import { aNumber, counted, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

export const m = messages('chickenfoot', {
  name: 'Chickenfoot',
  blurb: 'Every double sprouts three toes. Low score wins.',
  armsHelp: 'the tiles that the engine must take before anything else is played',
  doubleBlankHelp: 'what 0-0 costs if it is left in a hand',
  usualHands: ({ hands, doubleSixHands }: { hands: readonly number[]; doubleSixHands: readonly number[] }) =>
    `${listed(hands)}, for two to eight players; ${listed(doubleSixHands)} with --set 6, which is for two to four`,
  tooManyForDoubleSix: ({ players }: { players: number }) =>
    `a double-6 set is for 2 to 4 players, not ${players}. Use --set 9, or fewer --players.`,

  footIsOpen: ({ number, needs }: { number: number; needs: number }) =>
    `${number}-${number} needs ${counted(needs, 'more tile')} with ${aNumber(number)}, before anything else is played`,
  noSuchEnd: ({ on }: { on: number }) => `no open end shows ${aNumber(on)}`,
  noSuchHalf: ({ tile, on }: { tile: string; on: number }) => `${tile} has no ${on}`,
  fitsNoEnd: ({ tile, open }: { tile: string; open: readonly number[] }) =>
    `a tile needs ${aNumber(listed(open, 'or'))}, and ${tile} has none`,
  nameTheEnd: ({ move }: { move: string }) => `name the end, as in "${move}"`,
});
