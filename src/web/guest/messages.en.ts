import { everyone } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

export const m = messages('web.guest', {
  pickSeat: 'Pick your seat. This browser will keep it for you.',
  seatNumber: ({ seat }: { seat: number }) => `Seat ${seat}`,
  free: 'Sit here',
  taken: 'taken',
  lookAgain: 'Look again',
  sitDown: 'Sit down',

  waitingRoom: 'Waiting for the others',
  partners: ({ people }: { people: readonly Person[] }) => `with ${everyone(people)}`,
  invite: 'Invite the others',
  aboutGroupLink: 'Whoever opens this link picks one of the free seats.',
  groupLink: "The group's link",

  aboutLeaving: 'Your seat waits for you, and the same link brings you back.',

  replay: 'Replay',
  review: 'Review my moves',
});
