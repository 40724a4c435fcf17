import { agree, them, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { Colour } from '../../core/tiles/card.ts';
import { capitalised } from '../../core/util/text.ts';
import type { Edge, RankSet } from './board.ts';

const RANKS: Readonly<Record<RankSet, string>> = { higher: '8 to K', lower: 'A to 6' };

type Deed = { who: Person };
/** A tile that came out, and who collects it if that is the other player. */
type Turned = { out: string; collector: Person | null };
type Column = { rank: string; placed: number; hasGap: boolean };

const turned = ({ out, collector }: Turned): string => (collector ? `${out}, for ${them(collector)}` : out);

export const m = messages('match-game.words', {
  opening: ({ who }: { who: Person }) =>
    `${who.name} ${agree(who, 'call', 'calls')} the toss. The first to place 24 tiles wins.`,

  /** Each deed is one of the next six messages. */
  turn: ({ who, deeds }: { who: Person; deeds: readonly string[] }) => `${who.name} ${deeds.join('; ')}.`,
  called: ({ colour, won, cards }: Deed & { colour: Colour; won: boolean; cards: readonly string[] }) =>
    `called ${colour} and ${won ? 'won' : 'lost'} the toss (${cards.join(', ')})`,
  choseSet: ({ set }: Deed & { set: RankSet }) => `chose the ${set} set, ${RANKS[set]}`,
  choseEdge: ({ edge }: Deed & { edge: Edge }) => `chose to feed from the ${edge}`,
  revealed: (deed: Deed & Turned) => `left a gap to turn up ${turned(deed)}`,
  pushedOut: (deed: Deed & Turned & { card: string }) => `placed ${deed.card}, pushing out ${turned(deed)}`,
  filledGap: ({ card }: Deed & { card: string }) => `placed ${card} in the gap`,

  board: ({ who, score, columns }: { who: Person; score: number; columns: readonly Column[] }) =>
    `${capitalised(whose(who))} board, ${score} of 24 placed: ${columns
      .map(({ rank, placed, hasGap }) => `${rank} has ${placed}${hasGap ? ' and the gap' : ''}`)
      .join(', ')}.`,
  turnedTile: ({ card }: { card: string }) => `The turned tile is ${card}.`,

  call: ({ colour }: { colour: Colour }) => `Call ${colour}`,
  choose: ({ set }: { set: RankSet }) => `Collect ${RANKS[set]}`,
  feed: ({ edge }: { edge: Edge }) => `Feed from the ${edge}`,
  reveal: ({ column, edge }: { column: number; edge: Edge }) => `Turn column ${column}, ${edge}`,
  push: ({ card }: { card: string }) => `Push ${card} into its column`,

  coachCall: 'Whoever wins the toss picks a set and starts. To just watch the race, press a.',
  coachChoose: 'You collect six ranks, and neither set is better. To just watch, press a.',
  coachFeed: 'A tile goes in at this end, and pushes one out. To just watch, press a.',
  coachReveal: 'A face-down tile is turned, leaving a gap. It goes to whoever collects it.',
  coachPush: 'A tile goes into its column and pushes the next one out. Autoplay: a.',
  shortcut: 'To just watch the race, press a: it makes these choices, and plays on.',

  ranks: ({ set }: { set: RankSet }) => RANKS[set],
  /** These three stand between the boards, in 16 columns. */
  tileFor: ({ who }: { who: Person }) => `for ${them(who)}`,
  theToss: 'the toss',
  theCall: ({ colour }: { colour: Colour }) => `the call: ${colour}`,
  /** These two must be no wider than a small tile. */
  cameOut: 'out',
  gap: 'gap',
  columnDone: 'Both ends of that column are face up.',
});
