import { listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

export const m = messages('shared', {
  rowEmpty: 'the row is empty, so only a discard is possible',
  rowOfOne: 'a triplet takes two tiles from the row, and the row has only one',
  wrongTotal: ({
    tiles,
    total,
    kind,
    wanted,
  }: {
    tiles: readonly string[];
    total: number;
    kind: 'pair' | 'triplet';
    wanted: readonly number[];
  }) => `${listed(tiles)} make ${total}; a ${kind} needs ${listed(wanted, 'or')}`,

  roundForEachDouble: ({ usualSet, otherSets }: { usualSet: number; otherSets: readonly number[] }) =>
    `one for each double: ${[usualSet + 1, ...otherSets.map((set) => `${set + 1} with --set ${set}`)].join(', or ')}`,
  setHelp: 'the highest number on a tile',
  tooManyRounds: ({ set, doubles }: { set: number; doubles: number }) =>
    `a double-${set} set has ${doubles} doubles, so --rounds is at most ${doubles}.`,
  setWithoutEngine: ({ set }: { set: number }) => `a double-${set} set without its engine`,
  mustPlay: ({ tile }: { tile: string }) => `${tile} fits, and a player who can play must`,
  mustPlayOrStop: ({ tile }: { tile: string }) => `${tile} fits, and a player who can play must, or else stop`,
  mustDraw: 'a stuck player must draw one tile before knocking',
  alreadyDrew: 'only one tile may be drawn; a stuck player knocks',
  nothingToDraw: 'there is nothing left to draw; a stuck player knocks',
});
