import { messages } from '../../core/language/message.ts';

export const m = messages('fives-and-threes.pad', {
  whoChippedOut: 'Who chipped out?',
  lastTile: 'Points for the last tile',
  aboutLastTile: 'If the last tile scored, pick its points here: they are pegged together with the chip-out.',
  tooMany: ({ points }: { points: number }) => `${points} would pass the target`,
});
