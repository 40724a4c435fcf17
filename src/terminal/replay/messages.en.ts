import { whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { grouped } from '../../core/util/text.ts';

type Place = { move: number; moves: number };

const place = ({ move, moves }: Place): string => `Replay: move ${grouped(move)} of ${grouped(moves)}`;

export const m = messages('replay', {
  fromSeat: ({ who, ...at }: Place & { who: Person }) => `${place(at)}, from ${whose(who)} seat.`,
  faceUp: (at: Place) => `${place(at)}, every tile face up.`,
  assisted: 'The match now counts as assisted.',

  moveTip: 'move',
  roundTip: 'round',
  jumpTip: 'jump',
  stopTip: 'stop',
  playTip: 'play',
  seatTip: 'seat',
  hideHandsTip: 'hide other hands',
  showHandsTip: 'show all hands',

  moveHelp: 'one move back or on',
  roundHelp: 'one round back or on',
  startHelp: 'to the start',
  endHelp: 'to the end',
  autoplayHelp: 'start or stop autoplay',
  seatHelp: 'watch from a seat, or the next',
  faceUpHelp: 'turn every tile face up',
  pagesHelp: 'the moves, unseen tiles, chain',
});
