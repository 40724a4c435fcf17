import { everyone } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('web.guest', {
  pickSeat: 'Elige tu asiento. Este navegador te lo guarda.',
  seatNumber: ({ seat }) => `Asiento ${seat}`,
  free: 'Sentarme aquí',
  taken: 'ocupado',
  lookAgain: 'Mirar otra vez',
  sitDown: 'Sentarme',

  waitingRoom: 'Esperando a los demás',
  partners: ({ people }) => (people.length === 1 && people[0].isYou ? 'contigo' : `con ${everyone(people, false)}`),
  invite: 'Invita a los demás',
  aboutGroupLink: 'Quien abra este enlace elige uno de los asientos libres.',
  groupLink: 'El enlace del grupo',

  aboutLeaving: 'Tu asiento te espera, y puedes volver con el mismo enlace.',

  replay: 'Repetición',
  review: 'Repasar mis jugadas',
});
