import { whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { capitalised, grouped } from '../../core/util/text.ts';

export const m = messages('web.look-back', {
  replay: 'Replay',
  review: 'Review',
  notOver: 'this match is not over yet.',

  moveOf: ({ move, moves }: { move: number; moves: number }) => `Move ${grouped(move)} of ${grouped(moves)}`,
  position: 'Place in the match',
  previousMove: 'Previous move',
  nextMove: 'Next move',
  previousRound: 'Previous round',
  nextRound: 'Next round',
  jumpBack: 'Jump back',
  jumpOn: 'Jump on',
  play: 'Play',
  pause: 'Pause',
  faceUp: 'Every tile face up',
  undealt: 'Undealt',
  changeSeat: ({ who }: { who: Person }) => `Watch from ${whose(who)} seat`,

  progress: ({ done, total }: { done: number; total: number }) => `Thinking over decision ${done + 1} of ${total}…`,
  tryAgain: 'Try again',
  round: ({ round }: { round: number }) => `Round ${round}`,
  chartCaption: ({ who }: { who: Person }) => `${capitalised(whose(who))} chance of winning it, after each decision`,
  chances: ({ chances }: { chances: readonly string[] }) => `The chances were ${chances.join(', ')}.`,
  mistakeLegend: 'a mistake',
  findings: 'Worth a second look',
  decisionsOfRound: ({ round }: { round: number }) => `Each decision in round ${round}`,
  previousDecision: 'Previous decision',
  nextDecision: 'Next decision',
  nextMistake: 'Next mistake',
  moves: 'The leading moves, with their chance of winning the round',
  played: 'played',
  bestPlay: 'Best play on both sides',
});
