import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('page-connection', {
  checking: 'Comprobando tu enlace…',
  reconnecting: 'Se cortó la conexión. Reconectando…',
  offline: 'No tienes conexión. La página se reconectará sola.',
  unreachable:
    'No se puede llegar a la mesa: revisa tu conexión, o pregunta a quien te mandó el enlace si sigue abierta.',
  seatJustTaken: 'Alguien acaba de sentarse ahí. Elige otro asiento.',
  noSeatLeft: 'No queda ningún asiento. Si uno es tuyo, pide tu propio enlace a quien te invitó.',

  notConnected: 'esta página ya no está conectada.',
  unconfirmed: 'la conexión se cortó antes de que el servidor contestara. Comprueba si se hizo.',
});
