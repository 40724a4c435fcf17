import type { End } from '../../core/game/notation.ts';
import { agree, counted, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { capitalised, grouped } from '../../core/util/text.ts';
import { does, howOften } from './grammar.en.ts';

type Holder = { who: Person; tiles: number };

export const m = messages('shared.words', {
  sideScores: ({ scores }: { scores: string }) => `Scores: ${scores}.`,
  tilesHeld: ({ players }: { players: readonly Holder[] }) =>
    `${players.map(({ who, tiles }) => `${who.name} ${agree(who, 'hold', 'holds')} ${counted(tiles, 'tile')}`).join(', ')}.`,
  scoresAndTiles: ({ players }: { players: readonly (Holder & { score: number })[] }) =>
    `Scores: ${players.map(({ who, score, tiles }) => `${who.name} ${grouped(score)} (${counted(tiles, 'tile')})`).join(', ')}.`,
  hand: ({ tiles }: { tiles: readonly string[] }) => `Hand: ${tiles.join(', ') || 'empty'}.`,
  pips: ({ pips }: { pips: number }) => counted(pips, 'pip'),

  /** Each deed is a message in the past tense, such as the next four. */
  turn: ({ who, deeds }: { who: Person; deeds: readonly string[] }) => `${who.name} ${deeds.join(', then ')}.`,
  briefTurn: ({ who, deeds }: { who: Person; deeds: readonly string[] }) => `${who.name}: ${deeds.join(', ')}.`,
  drewTiles: ({ tiles }: { who: Person; tiles: readonly string[] }) => `drew ${listed(tiles)}`,
  drewCount: ({ count }: { who: Person; count: number }) => `drew ${counted(count, 'tile')}`,
  /** `end` is null where the row was empty. */
  discarded: ({ tile, end, brief }: { who: Person; tile: string; end: End | null; brief: boolean }) => {
    if (end === null) return `discarded ${tile}`;
    return brief ? `put ${tile} ${end}` : `discarded ${tile} on the ${end}`;
  },

  /** `end` is null where the row is so short that there is only one way. */
  rowMove: ({ kind, end }: { kind: 'discard' | 'pair' | 'triplet'; end: End | 'ends' | null }) =>
    end === null ? capitalised(kind) : `${capitalised(kind)} ${end === 'ends' ? 'both ends' : end}`,

  /** The numbers that a player is known to be without. Where that does not fit, the short form lists as many as do. */
  lacks: ({ numbers }: { numbers: readonly number[] }) => `no ${numbers.map((number) => `${number}s`).join(' ')}`,
  lacksShort: ({ numbers, hasMore }: { numbers: readonly number[]; hasMore: boolean }) =>
    `no ${numbers.join(' ')}${hasMore ? '…' : ''}`,

  /** A move that is named by its tile alone: in a list, and in a sentence, where a language may give it an article. */
  tileLabel: ({ tile }: { tile: string }) => tile,
  tilePhrase: ({ tile }: { tile: string }) => tile,
  sheds: ({ heavy, more, light, fewer }: { heavy: string; more: number; light: string; fewer: number }) =>
    `${heavy} sheds ${counted(more, 'pip')}, and ${light} only ${fewer}`,
  runsOut: ({
    who,
    better,
    other,
    after,
    otherwise,
  }: {
    who: Person;
    better: string;
    other: string;
    after: number;
    otherwise: number;
  }) => `after ${better}, ${does(who, 'run')} out of tiles ${howOften(after)}; after ${other}, ${howOften(otherwise)}`,
});
