import { agree, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { capitalised, grouped } from '../../core/util/text.ts';
import { does } from '../shared/grammar.en.ts';

type Played = { who: Person; tile: string; bill: string };

export const m = messages('kargul.words', {
  opening: ({ round, who }: { round: number; who: Person }) =>
    `${round > 1 ? `Round ${round}. ` : ''}${who.name} ${agree(who, 'open', 'opens')}.`,

  /** A clause, which other messages take as their `bill`. */
  bill: ({ payers, brief }: { payers: readonly { who: Person; points: number }[]; brief: boolean }) =>
    payers.map(({ who, points }) => `${does(who, 'pay')} ${points}`).join(brief ? ', ' : ' and ') || 'nobody pays',

  /** These three are deeds, which follow a player's name. */
  passed: (_: { who: Person }) => 'passed',
  playedDouble: ({ tile, bill }: Played) => `played ${tile}: ${bill}`,
  played: ({ tile, half, owner, bill }: Played & { half: number; owner: Person }) =>
    `played ${tile} with the ${half} on ${whose(owner)} side: ${bill}`,

  side: ({ owner, halves }: { owner: Person; halves: readonly number[] }) =>
    `${capitalised(whose(owner))} side of the fence: ${halves.join(' ')}.`,
  emptyFence: 'The fence is empty.',
  nothingFits: 'nothing fits',
  outcome: ({ home, far, bill }: { home: number; far: number; bill: string }) =>
    `${home} on your side, ${far} on theirs: ${bill}`,

  paidInRound: ({ who, charges, points }: { who: Person; charges: readonly number[]; points: number }) =>
    `${who.name} paid ${charges.length > 1 ? `${charges.join('+')} = ` : ''}${points}.`,
  roundOver: 'Neither can play. Tiles left in hand cost nothing.',

  coachWaiting: 'The bottom halves are yours. A + shows what a half made its owner pay.',
  coachPass: 'No tile of yours repeats a number of the last tile, so you pass.',
  coachFirstTile: 'For the first tile, each pays the half on their side. Keep the small one.',
  coachMatch: "Match the last tile's top or bottom. Whoever owns the other half pays it.",

  pass: 'Nothing fits: pass',
  playDouble: ({ tile }: { tile: string }) => `Play ${tile}`,
  wayUp: ({ top, home }: { top: number; home: number }) => `${top} on top, ${home} on your side`,
  moveAndBill: ({ move, bill }: { move: string; bill: string }) => `${move}: ${bill}`,
  paid: ({ points }: { points: number }) => `${grouped(points)} paid`,
  fence: 'fence',
  fenceStart: 'The fence starts here.',
  /** Beside a tile that is being tried out, in two short lines. */
  ifPlayed: 'if you\nplay it',
  theirSide: 'their side',
  yourSide: 'your side',
});
