import { agree, aNumber, counted, them } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { Foot } from './state.ts';

type Play = { who: Person; tile: string; on: number };
type Ends = { open: readonly { number: number; ends: number }[] };

const endsListed = ({ open }: Ends): string =>
  open.map(({ number, ends }) => (ends > 1 ? `${number} (${ends} ends)` : number)).join(', ') || 'none';

export const m = messages('chickenfoot.words', {
  opening: ({ round, engine, who }: { round: number; engine: string; who: Person }) =>
    `${round > 1 ? `Round ${round}. ` : ''}The engine is ${engine}. ${who.name} ${agree(who, 'start', 'starts')}.`,

  // Deeds, which follow the player's name in the account of a turn.
  knocked: (_: { who: Person }) => 'knocked',
  madeAFoot: ({ tile }: Play) => `made a foot with ${tile}`,
  madeAFootBriefly: ({ tile }: Play) => `${tile}, a foot`,
  playedOnAnEnd: ({ tile, on }: Play) => `played ${tile} on ${aNumber(on)}`,
  playedAToe: ({ tile, on }: Play) => `played ${tile} on the ${on}-${on}`,
  finishedAFoot: ({ tile, on }: Play) => `finished the ${on}-${on} with ${tile}`,

  doubleNeeds: ({ number, needs }: Foot) =>
    `${number}-${number} needs ${counted(needs, 'more tile')} with ${aNumber(number)}, before anything else.`,
  openEnds: (ends: Ends) => `Open ends: ${endsListed(ends)}.`,
  endsForLater: (ends: Ends) => `Ends for later: ${endsListed(ends)}.`,
  doublesPlayed: ({ tiles }: { tiles: readonly string[] }) => `Doubles played: ${tiles.join(', ')}.`,
  boneyard: ({ count }: { count: number }) => `Boneyard: ${counted(count, 'tile')}.`,
  worth: ({ points }: { points: number }) => counted(points, 'point'),

  // What a move would do.
  nothingFits: 'nothing fits',
  makesAFoot: ({ number }: { number: number }) => `makes a foot, which needs three ${number}s`,
  opens: ({ number }: { number: number }) => `opens ${number}`,

  wentOut: ({ who }: { who: Person }) => `${who.name} went out: no tiles left.`,
  blocked: 'Blocked: the boneyard is empty, and no tile can be played.',
  blockedByAFoot: ({ number }: { number: number }) =>
    `Blocked: the ${number}-${number} needs more toes, and no tile with ${aNumber(number)} is left.`,
  penalties: 'Everyone adds the pips in their own hand.',
  penaltiesWithBlank: ({ who, cost }: { who: Person; cost: number }) =>
    `Everyone adds the pips in their own hand; 0-0 costs ${them(who)} ${cost}.`,

  coachPenalties: 'Pips left in hand are penalties, and the lowest total wins.',
  coachDraw: 'Nothing fits, so you draw one tile, and play it if it fits.',
  coachKnock: 'Nothing fits, so the turn passes.',
  coachEngine: ({ arms }: { arms: number }) =>
    `The first double, the engine, takes ${arms} tiles. Each is then an open end.`,
  coachToe: 'A double is a chicken foot: it takes three toes before play goes on.',
  coachDouble: 'A double makes a foot: everyone must then play its number, or draw.',
  coachBlank: ({ cost }: { cost: number }) => `0-0 costs ${cost} if you are left with it. Play it when a 0 is open.`,
  coachPlay: 'Play a tile marked ▲ on an open end. Shed the heavy ones early.',

  // The line under the tree of tiles.
  engineNeeds: ({ number, needs }: Foot) =>
    `The engine needs ${needs} more with ${aNumber(number)}: nothing else may be played.`,
  footNeeds: ({ number, needs }: Foot) =>
    `The foot needs ${needs} more with ${aNumber(number)}: nothing else may be played.`,
  openEndsLabel: 'Open ends:',
  boneyardLabel: ({ count }: { count: number }) => `Boneyard ${count}`,

  // The moves on offer.
  offerDraw: 'Nothing fits: draw a tile',
  offerKnock: 'Nothing fits: knock',
  offerFoot: ({ number }: { number: number }) => `Make a foot of ${number}s`,
  offerToe: ({ on, opens }: { on: number; opens: number }) => `On the ${on}-${on}, opening ${opens}`,
  offerEnd: ({ on, opens }: { on: number; opens: number }) => `On ${aNumber(on)}, opening ${opens}`,

  // In the tree of tiles.
  toeMissing: ({ number }: { number: number }) => `needs ${aNumber(number)}`,
  toesMissing: ({ number }: { number: number }) => `needs ${number}s`,
  treeGathered: 'Doubles and open ends; z shows every tile',
  treeHidden: 'z shows the layout.',
  treeCutShort: '… z shows the whole layout',
  onDouble: ({ number }: { number: number }) => `On ${number}-${number}:`,
});
