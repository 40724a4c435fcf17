import { agree, counted, their, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { capitalised } from '../../core/util/text.ts';

/** Null for the Mexican train. */
type Owner = Person | null;
type Deed = { who: Person };
type Played = Deed & { tile: string; owner: Owner; isOwn: boolean };
type Train = {
  owner: Owner;
  number: number | null;
  isMarked: boolean;
  hasOpenDouble: boolean;
  hasWaitingDouble: boolean;
  tiles: readonly string[];
  end: number;
};

const trainOf = (owner: Owner): string => (owner ? `${whose(owner)} train` : 'the Mexican train');

const markOff = (unmarks: boolean): string => (unmarks ? ', taking the mark off' : '');

export const m = messages('mexican-train.words', {
  opening: ({ round, engine, who }: { round: number; engine: string; who: Person }) =>
    `${round > 1 ? `Round ${round}. ` : ''}The engine is ${engine}. ${who.name} ${agree(who, 'start', 'starts')}.`,

  /** These eight are deeds, which follow a player's name. */
  stopped: (_: Deed) => 'stopped',
  knocked: (_: Deed) => 'knocked',
  knockedAndMarked: ({ who }: Deed) => `knocked and marked ${their(who)} train`,
  playedBriefly: ({ tile, owner, isOwn }: Played) =>
    isOwn ? tile : `${tile} on ${owner ? trainOf(owner) : 'the Mexican'}`,
  played: ({ who, tile, owner, isOwn, unmarks, isDeadDouble }: Played & { unmarks: boolean; isDeadDouble: boolean }) =>
    `played ${tile} on ${isOwn ? `${their(who)} own train` : trainOf(owner)}${markOff(unmarks)}${isDeadDouble ? ', with nothing left to cover it' : ''}`,
  covered: ({ double, tile, unmarks }: Deed & { double: string; tile: string; unmarks: boolean }) =>
    `covered the ${double} with ${tile}${markOff(unmarks)}`,
  laidTrain: ({ length }: Deed & { length: number }) => `laid a train of ${length}`,
  laidTiles: ({ tiles }: Deed & { tiles: readonly string[] }) => `laid ${tiles.join(', ')}`,

  trainDescribed: ({ owner, number, isMarked, hasOpenDouble, hasWaitingDouble, tiles, end }: Train) => {
    const notes = [
      number !== null && `train ${number}`,
      isMarked && 'marked',
      hasOpenDouble && 'open double',
      hasWaitingDouble && 'double to be covered later',
    ].filter(Boolean);
    return `${capitalised(trainOf(owner))}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: ${tiles.join(', ') || 'not started'}. Needs ${end}.`;
  },
  boneyard: ({ tiles }: { tiles: number }) => `Boneyard: ${counted(tiles, 'tile')}.`,

  keepsTheRest: 'keep the rest for later',
  marksYourTrain: 'nothing fits; marks your train',
  nothingFits: 'nothing fits',
  leavesOpen: ({ end }: { end: number }) => `leaves ${end} open there`,

  wentOut: ({ who }: { who: Person }) => `${who.name} went out: no tiles left.`,
  blocked: 'Blocked: the boneyard is empty, and no tile fits any train.',
  scoring: 'Everyone adds the pips in their own hand. The lowest total wins.',

  coachWaiting: 'Pips left in hand are penalties. Press t to lay out your longest train.',
  coachDraw: 'Nothing fits where you may play, so you draw one tile, and play it if it fits.',
  coachKnock: 'Knocking marks your train with ⚑: anyone may play on it, until you do.',
  coachOpenDouble: 'A double is open. Nobody may play anywhere else until it is covered.',
  coachFirstTurn: 'First turn: lay all you can on your own train. t shows the longest one.',
  coachPlay: 'Play one tile: on your own train, the Mexican train, or one marked ⚑.',

  trainCommandHelp: 'lists the longest train that your hand can make',
  longestTrain: ({ tiles }: { tiles: readonly string[] }) => `Your longest train: ${tiles.join(', ')}.`,
  noLongestTrain: 'No tile fits your train.',

  layOut: 'Line up my longest train',
  layOutHelp: 'lay out your longest train',
  sortHelp: 'sort by weight, or by number',
  moveLeftHelp: 'move the tile to the left',
  moveRightHelp: 'move the tile to the right',
  arrangingKeys: 't longest train   o sort   < > move a tile',
  noHand: 'No hand is on show.',
  pickATile: 'Pick a tile first.',
  sortedByNumber: 'Sorted by number.',
  sortedByWeight: 'Sorted by weight, heaviest first.',
  trainLaidOut: ({ length }: { length: number }) => `Your longest train now comes first: ${counted(length, 'tile')}.`,
  noTrainToLayOut: 'No tile fits your train yet. When one does, it will come first.',

  draw: 'Nothing fits: draw a tile',
  knock: 'Nothing fits: knock',
  knockAndMark: 'Nothing fits: knock, and mark your train',
  stop: 'Stop here',
  cover: 'Cover the double',
  ownTrain: 'Own train',
  mexicanTrain: 'Mexican train',
  train: ({ owner }: { owner: Person }) => trainOf(owner),

  engine: 'Engine',
  boneyardSize: ({ tiles }: { tiles: number }) => `boneyard ${tiles}`,
  markLegend: '⚑ anyone may play there',
  /** The headings of three columns, of at most 5 letters each. */
  needsHeading: 'needs',
  tilesHeading: 'tiles',
  scoreHeading: 'score',
  /** The Mexican train, where the others have their owners' names. At most 9 letters. */
  mexican: 'Mexican',
  notStarted: 'not started',
  /** These three stand at the end of a train. */
  coverNote: 'cover!',
  aimNote: '◂ here',
  waitsNote: 'waits',
});
