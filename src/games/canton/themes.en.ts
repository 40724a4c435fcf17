import type { End } from '../../core/game/notation.ts';
import { counted, them, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { some, someUnseen } from '../shared/grammar.en.ts';

/** The names of the two moves that are compared. */
type Moves = { better: string; other: string };

/** A move's `end` and `kind` are null where its name is clear without them. */
type Placed = { tile: string; end: End | 'ends' | null };
type Melded = Placed & { kind: 'pair' | 'triplet' | null };

type Threat = { tiles: readonly string[]; average: number };

const PLACES = {
  left: { label: 'left', phrase: 'on the left' },
  right: { label: 'right', phrase: 'on the right' },
  ends: { label: 'at both ends', phrase: 'with both ends' },
};

const inOrder = (tiles: readonly string[]): string => tiles.join(', then ');

export const m = messages('canton.themes', {
  discardLabel: ({ tile, end }: Placed) => `discard ${tile}${end ? ` ${PLACES[end].label}` : ''}`,
  discardPhrase: ({ tile, end }: Placed) => `discarding ${tile}${end ? ` ${PLACES[end].phrase}` : ''}`,
  meldLabel: ({ tile, end, kind }: Melded) =>
    `meld ${tile}${end ? ` ${PLACES[end].label}` : ''}${kind ? ` as a ${kind}` : ''}`,
  meldPhrase: ({ tile, end, kind }: Melded) =>
    `melding ${tile}${kind ? ` as a ${kind}` : ''}${end ? ` ${PLACES[end].phrase}` : ''}`,

  goingOutName: 'Going out',
  goingOutLesson:
    'Once the boneyard is empty, whoever plays their last tile scores every pip that the others still hold. A meld keeps the turn, so count whether a run of them, and one last discard, empties your hand first.',
  goingOut: ({ melds, discard, other }: { melds: readonly string[]; discard: string | null; other: string }) =>
    `with the boneyard empty, melding ${inOrder(melds)}${discard ? `, and discarding ${discard}` : ''} goes out, and scores the pips that others hold; ${other} cannot go out this turn`,

  takeTheMeldName: 'Take the meld',
  takeTheMeldLesson:
    'Before you discard, try each tile against both ends: 12 with one tile, or 10, 20 or 30 with two. A meld scores, draws a tile and keeps the turn, and one that you pass up seldom waits for you.',
  takeTheMeld: ({ better, other, taken, points }: Moves & { taken: readonly string[]; points: number }) =>
    `${better} takes ${some(taken)} for ${points}, and keeps the turn; ${other} passes that up`,
  takeTheLastMeld: ({ better, other, taken, points }: Moves & { taken: readonly string[]; points: number }) =>
    `${better} takes ${some(taken)} for ${points} as it goes out; ${other} takes nothing`,

  orderOfMeldsName: 'The order of melds',
  orderOfMeldsLesson:
    'Each meld uncovers new ends. When you have a choice, look at what each would leave, and begin with the one that lets you meld again. Two small melds beat one large one.',
  orderOfMelds: ({
    better,
    other,
    next,
    points,
    otherPoints,
  }: Moves & { next: readonly string[]; points: number; otherPoints: number }) =>
    `${better} ${next.length > 0 ? `lets ${inOrder(next)} meld next, for ${points} in all` : `scores ${points}`}; starting by ${other}, this hand makes ${otherPoints} at most`,

  safeDiscardName: 'The safe discard',
  safeDiscardLesson:
    'A discard sets the ends for the next player. Work out which totals would meld there, and count the unseen tiles that have them. Totals of 5 to 7 are common; one that is gone, or in your own hand, is safe.',
  safeDiscard: ({ better, other, few, many }: Moves & { few: readonly string[]; many: readonly string[] }) =>
    `after ${better}, ${someUnseen(few)} could meld; after ${other}, ${someUnseen(many)} could`,

  giveLittleName: 'Give away little',
  giveLittleLesson:
    'When every discard can be taken, choose the one that pays least. Light ends make 10 or 12; heavy ends make 20 or 30.',
  giveLittle: ({ better, other, less, more }: Moves & { less: Threat; more: Threat }) =>
    `after ${better}, ${someUnseen(less.tiles)} could meld, for ${less.average} on average; after ${other}, ${someUnseen(more.tiles)}, for ${more.average}`,

  baitName: 'The bait',
  baitLesson:
    'A player who cannot meld covers only one end. So lay a tile that your own hand can meld with, and keep the tile that does it: often the row is still yours when the turn comes back.',
  bait: ({
    better,
    other,
    who,
    tile,
    discards,
    often,
    seldom,
  }: Moves & { who: Person; tile: string; discards: number; often: number; seldom: number }) =>
    `${better} sets up ${whose(who)} ${tile}: of the ${discards} discards that could come next, ${often} would leave ${them(who)} a meld; after ${other}, ${seldom || 'none'} would`,

  safeRowName: 'Leave a safe row',
  safeRowLesson:
    'Every run of melds ends in a discard. Before you meld, look at the row that will be left, and at whether you hold a safe tile for it. A small meld that opens the row can cost more than it scores.',
  safeRow: ({ better, other, few, many }: Moves & { few: number; many: number }) =>
    `after ${other}, any discard from this hand lets at least ${counted(many, 'unseen tile')} meld; ${better} can hold that to ${few || 'none'}`,

  spareTotalName: 'Throw the spare',
  spareTotalLesson:
    'Only totals matter, so two tiles with one total make the same melds. Discard one of those, and keep as many different totals as you can.',
  spareTotal: ({
    spare,
    twin,
    pips,
    only,
    onlyPips,
    who,
  }: {
    spare: string;
    twin: string;
    pips: number;
    only: string;
    onlyPips: number;
    who: Person;
  }) =>
    `${spare} is spare, as ${twin} has ${counted(pips, 'pip')} too and makes the same melds; ${only} is ${whose(who)} only tile with ${onlyPips}`,
});
