import { agree, counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { grouped } from '../../core/util/text.ts';

/** A player with no tile left to lay has `stood` on their last. */
type Flip = { who: Person; card: string; faceDown: number; stood: boolean };

function flip({ who, card, faceDown, stood }: Flip): string {
  if (stood) return `${who.name} stood on ${card}`;
  return `${who.name} ${faceDown > 0 ? `laid ${faceDown} face down and ` : ''}turned ${card}`;
}

export const m = messages('war.words', {
  opening: 'Each has a stack of 26. Whoever takes all 52 wins.',
  reshuffle: ({ who, count }: { who: Person; count: number }) =>
    `${who.name} shuffled ${counted(count, 'won tile')} into a new stack.`,
  flips: ({ flips }: { flips: readonly Flip[] }) => `${flips.map(flip).join('; ')}.`,
  tie: 'A tie: Show Down!',
  anotherTie: 'Another tie: another Show Down!',
  stillTied: 'Still tied, and no tiles left.',
  took: ({ who, count }: { who: Person; count: number }) => `${who.name} took ${count} tiles.`,
  owns: ({ who, score, stack, winnings }: { who: Person; score: number; stack: number; winnings: number }) =>
    `${who.name} ${agree(who, 'own', 'owns')} ${score}: ${stack} in the stack, ${winnings} won.`,

  turnATile: 'Turn a tile',
  layThree: 'Lay three face down, and turn one',
  coachStart: 'Enter turns a tile each. The higher rank takes both; aces are high.',
  coachShowDown: 'Each lays three face down and turns a fourth; the higher takes all.',
  coachAutoplay: 'There are no choices, and it is long. Press a for autoplay, e to finish.',

  lookHelp: 'shows the face-down tiles of the last battle',
  nothingFaceDown: 'There is nothing to look at.',
  faceDown: ({ sides }: { sides: readonly { who: Person; cards: readonly string[] }[] }) =>
    `Face down: ${sides.map(({ who, cards }) => `${who.name} ${cards.join(' ') || 'none'}`).join('; ')}.`,
  peek: 'Show or hide the face-down tiles',
  peekHelp: 'show or hide face-down tiles',
  showTip: 'show face-down',
  hideTip: 'hide face-down',
  nowShown: 'Face-down tiles are now shown once they are won.',
  nowHidden: 'Face-down tiles stay a mystery.',

  /** These four label a pile. The first must fit inside a tile, and the others in 10 columns. */
  emptyPile: 'none',
  stack: 'stack',
  reshuffled: 'reshuffled',
  winnings: 'winnings',
  nextCards: ({ cards }: { cards: readonly string[] }) => `next: ${cards.join(' ')}`,
  battle: ({ number }: { number: number }) => `battle ${grouped(number)}`,
  atStake: ({ count }: { count: number }) => `${counted(count, 'tile')} at stake.`,
  chant: '"I, De, Clare, War!"',
  /** These two label the rows of an example. */
  theirRow: 'they',
  yourRow: 'you',
});
