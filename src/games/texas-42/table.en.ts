import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { capitalised } from '../../core/util/text.ts';
import type { SuitId, TrumpsId } from './suits.ts';
import { declared, isASuit, trumpsName } from './words.en.ts';

export const m = messages('texas-42.table', {
  beforeTrumps: 'Bid for the right to name trumps. The seven tricks hold 42 points in all.',
  trumpsTitle: ({ trumps }: { trumps: TrumpsId }) =>
    capitalised(isASuit(trumps) ? `${trumps} trump` : trumpsName(trumps)),
  contract: ({ who, bid, standing }: { who: Person; bid: number; standing: string }) =>
    `${who.name} bid ${bid}: ${standing}`,
  sitsOut: 'sits out',
  countTiles: 'The count tiles',
  countStillOut: 'Count still out',
  noCountOut: 'none',
  mustFollow: ({ suit }: { suit: SuitId }) => `You must follow ${suit}: pick a tile marked ▲.`,

  // The move that is pointed at.
  pass: 'Pass',
  bid: ({ bid }: { bid: number }) => `Bid ${bid}`,
  declare: ({ trumps }: { trumps: TrumpsId }) => declared(trumps),
  play: ({ tile }: { tile: string }) => `Play ${tile}`,

  // What a seat has called.
  calledPass: 'pass',
  calledBid: ({ bid }: { bid: number }) => `bid ${bid}`,

  // The calls and declarations on offer, which share a line or two.
  offerPass: 'pass',
  offerTrumps: ({ trumps }: { trumps: TrumpsId }): string => trumps,

  // These are set into a tile's border. `trump` has room for 5 letters, and the others for 7.
  trump: 'trump',
  led: 'led',
  winning: 'winning',
  tookIt: 'took it',

  lastTrick: ({ name }: { name: string }) => `Last trick: ${name}`,
  trickLedBy: ({ who }: { who: Person }) => `${who.name} led`,
  trickTakenBy: ({ who, points }: { who: Person; points: number }) => `${who.name} took ${points}`,
  noTricks: 'No tile has been played.',
});
