import { translation } from '../core/language/translation.ts';
import type { m } from './connection.en.ts';

const THIS = { line: 'Esta línea', link: 'Este enlace' };
const SAME = { line: 'la misma línea', link: 'el mismo enlace' };
const ANOTHER = { line: 'una línea nueva', link: 'un enlace nuevo' };

export const es = translation<typeof m>('connection', {
  somethingWentWrong: ({ wayIn }) => `Algo falló. Puedes volver con ${SAME[wayIn]}.`,
  wrongCode: ({ wayIn }) =>
    `${THIS[wayIn]} tiene un código incorrecto o vencido: pide a quien te invitó que te mande otra vez la invitación.`,
  seatTakenOver: 'Una conexión más reciente ocupó tu asiento: para jugar desde aquí, usa otra vez la misma línea.',
  hostLeftAtTheEnd: ({ wayIn }) => `Quien te invitó ya se fue: para jugar otra vez, pídele ${ANOTHER[wayIn]}.`,
  hostLeftInPlay: ({ wayIn }) =>
    `Quien te invitó se fue, y la partida queda guardada: cuando la retome, puedes volver con ${SAME[wayIn]}.`,
  seatWaits: 'Tu asiento te espera. Puedes volver con la misma línea.',
  seatInUse: 'Estás usando tu asiento en otro dispositivo.',
  notUnderstood: 'El servidor no entendió el mensaje. Recarga la página.',
  wrongOrigin: ({ origin }) =>
    `El servidor no reconoce ${origin} como dirección suya. Quien lo administra debe ponerla en --url, o hacer que el proxy reenvíe la cabecera Host.`,

  wrongCommand: 'el servidor no entendió eso. Carga la página otra vez.',
  tooLong: 'es demasiado largo para mandarlo.',
  answeredBefore: 'eso ya se contestó.',
});
