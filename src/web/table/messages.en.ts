import type { Unit } from '../../core/game/game.ts';
import { counted, everyone } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

export const m = messages('page.table', {
  hand: 'Your tiles',
  faceDown: 'a tile, face down',
  tileThatDoesNotFit: ({ tile }: { tile: string }) => `${tile}, cannot be played`,
  markedTile: ({ tile, mark }: { tile: string; mark: string }) => `${tile}, worth ${mark}`,
  /** `move` is in notation, and `effect` is what it would do, or empty. */
  place: ({ move, effect }: { move: string; effect: string }) => (effect ? `${move}: ${effect}` : move),
  tileCount: ({ count }: { count: number }) => counted(count, 'tile'),
  onTurn: 'on turn',
  yourTurn: 'Your turn',
  yourTurnAt: ({ title }: { title: string }) => `Your turn · ${title}`,
  sending: 'Sending…',
  timeLeft: ({ time }: { time: string }) => `${time} left`,
  said: ({ name, text }: { name: string; text: string }) => `${name}: ${text}`,

  // Buttons.
  leave: 'Leave the table',
  menu: 'More',
  chat: 'Chat',
  unreadChat: ({ count }: { count: number }) => `Chat, ${counted(count, 'new message')}`,
  sort: 'Sort your tiles',
  hint: 'Hint',
  undo: 'Undo',
  autoplay: 'Play by itself',
  stopAutoplay: 'Stop playing by itself',
  toTheEnd: 'Run to the end',
  layDown: 'Lay the hand down',
  showHand: ({ who }: { who: Person }) => `${who.name}: show my tiles`,
  takeSeatBack: 'Take my seat back',

  sortedByNumber: 'Sorted by number.',
  sortedBySuit: 'Grouped by the numbers that you hold most.',
  sortedByWeight: 'Sorted by weight, heaviest first.',

  leaveQuestion: 'Leave the table?',
  leaveAnswer: 'Leave',

  // The end of a round, and of the match.
  gain: ({ points }: { points: number }) => `${points < 0 ? '−' : '+'}${Math.abs(points)}`,
  nextRound: 'Next round',
  seeTable: 'Look at the table',
  rematch: 'Rematch',
  newDeal: 'New deal',
  sameDeal: 'Same deal',
  wantRematch: ({ people }: { people: readonly Person[] }) => `${everyone(people)} would like a rematch.`,
  howToPlay: 'Tap a tile, and then a place for it.',
  /** Over the figures of some moves. */
  figures: ({ unit }: { unit: Unit }) => `Chance to win this round, and lead in ${unit}s:`,
});
