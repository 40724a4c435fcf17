import { aNumber, counted, listed, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { Arm } from './chain.ts';

export const m = messages('chain', {
  setHelp: 'the highest number on a tile',
  teamsHelp: ({ players }: { players: readonly number[] }) =>
    `odd seats play against even seats; needs ${listed(players, 'or')} players`,
  chipOutHelp: 'a round ends when one partner is out of tiles, or when the whole side is',
  firstHelp: 'the seat that opens the first round, with any tile',
  openingHelp:
    "later rounds open with the highest double, or with any tile from the next seat or the last round's winner",
  drawingHelp: 'a stuck player draws until a tile fits, or draws only one',
  sleepersHelp: 'tiles at the back of the boneyard that are never drawn',

  // The defaults of options.
  on: 'on',
  off: 'off',
  onForFour: 'on for four players',
  toTheTarget: 'play to the target',
  highestDoubleOpens: 'the highest double opens',
  usualHand: ({ hand }: { hand: number }) => `${hand}, or 7 for two players`,

  set: ({ highest }: { highest: number }) => `a double-${highest} set`,
  teamsNeedPlayers: ({ allowed, players }: { allowed: readonly number[]; players: number }) =>
    `--teams needs ${listed(allowed, 'or')} players, not ${players}.`,
  firstIsNoSeat: ({ first, players }: { first: number; players: number }) =>
    `--first ${first} names no seat: there are ${players} players.`,
  tooManySleepers: ({ sleepers, boneyard }: { sleepers: number; boneyard: number }) =>
    `--sleepers ${sleepers} is more than the boneyard: this deal leaves ${counted(boneyard, 'tile')}.`,

  nobodyDraws: ({ game }: { game: string }) => `nobody draws in ${game}`,
  nobodyDrawsSoKnock: ({ game }: { game: string }) => `nobody draws in ${game}; a stuck player knocks`,
  nothingToDraw: 'there is nothing left to draw; a stuck player knocks',
  onlyOneDraw: 'only one tile may be drawn in a turn; a stuck player knocks',
  mustDraw: 'a stuck player must draw while the boneyard lasts',
  mustPlay: ({ tile }: { tile: string }) => `${tile} fits, and a player who can play must`,
  spinnerClosed: ({ tile, arm }: { tile: string; arm: Arm }) =>
    `the spinner, ${tile}, opens ${arm} only once the line runs on from both its sides`,
  noSpinnerYet: ({ arm }: { arm: Arm }) =>
    `only the spinner has an arm that goes ${arm}, and no double has been laid yet`,
  noSpinner: 'with no spinner, the only ends are left and right',
  mustOpenWithDouble: ({ tile, who }: { tile: string; who: Person }) =>
    `the round must open with the highest double: ${tile}, from ${whose(who)} hand`,
  mustOpenWithHeaviest: ({ tile, who }: { tile: string; who: Person }) =>
    `the round must open with the heaviest tile, as no double was dealt: ${tile}, from ${whose(who)} hand`,
  opensWithAnyTile: ({ who }: { who: Person }) => `this round opens with any tile from ${whose(who)} hand`,
  nameTheEnd: ({ tile }: { tile: string }) => `name the end, as in "play ${tile} left"`,
  fitsNoEnd: ({ tile, open }: { tile: string; open: readonly number[] }) =>
    `a tile needs ${aNumber(listed(open, 'or'))}, and ${tile} has none`,
  wrongEnd: ({ tile, end, open }: { tile: string; end: Arm; open: number }) =>
    `the ${end} end is ${open}, and ${tile} has no ${open}`,

  missedScore: ({ tile, points }: { tile: string; points: number }) => `missed score: ${tile} for ${points}`,
});
