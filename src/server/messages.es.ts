import { translation } from '../core/language/translation.ts';
import type { WayIn } from './channel.ts';
import type { m } from './messages.en.ts';

const THIS: Readonly<Record<WayIn, string>> = { line: 'Esta línea', link: 'Este enlace' };
const SAME: Readonly<Record<WayIn, string>> = { line: 'la misma línea', link: 'el mismo enlace' };
const ANOTHER: Readonly<Record<WayIn, string>> = { line: 'una línea nueva', link: 'un enlace nuevo' };

export const es = translation<typeof m>('server', {
  wrongLimit: ({ typed }) => `DOMINOES_LIMITS contiene ${typed}, y debe ser un nombre, "=" y un número mayor que 0.`,
  portInUse: ({ port, flag }) =>
    `el puerto ${port} está ocupado, quizá por otra mesa. Elige otro con ${flag}, o usa ${flag} 0 para buscar uno libre.`,
  portNotAllowed: ({ port, flag }) =>
    `este usuario no puede usar el puerto ${port}. Elige uno mayor que 1023 con ${flag}.`,
  notOurAddress: ({ address }) => `${address} no es una dirección de esta máquina, así que no sirve para --listen.`,
  cannotListen: ({ port, cause }) => `no se puede escuchar en el puerto ${port}: ${cause}`,
  publicAddress: ({ address }) =>
    `${address} es una dirección pública, y el enlace iría sin cifrar. Pon delante un proxy con TLS, e indica su dirección en --url.`,
  cannotUseHostKey: ({ path, cause }) => `no se puede usar la clave del servidor ${path}: ${cause}`,
  hostKeyDamaged: 'está dañada; bórrala y se creará otra',

  notEncrypted:
    'Este enlace no va cifrado, así que solo funciona en una red privada: por el camino, cualquiera podría ver tu código y tus fichas.\n' +
    'Usa la línea de ssh, o pide a quien te mandó el enlace uno que empiece por https.',
  wrongOrigin: ({ origin }) =>
    `El servidor no reconoce ${origin} como dirección suya. Quien lo administra debe ponerla en --url, o hacer que el proxy reenvíe la cabecera Host.`,
  noSuchPage: 'Esa página no existe. Abre el enlace tal como te lo mandaron.',

  somethingWentWrong: ({ wayIn }) => `Algo falló. Puedes volver con ${SAME[wayIn]}.`,
  wrongCode: ({ wayIn }) =>
    `${THIS[wayIn]} tiene un código incorrecto o vencido: pide a quien te invitó que te mande otra vez la invitación.`,
  seatTakenOver: ({ wayIn }) =>
    `Una conexión más reciente ocupó tu asiento: para jugar desde aquí, usa otra vez ${SAME[wayIn]}.`,
  hostLeftAtTheEnd: ({ wayIn }) => `Quien te invitó ya se fue: para jugar otra vez, pídele ${ANOTHER[wayIn]}.`,
  hostLeftInPlay: ({ wayIn }) =>
    `Quien te invitó se fue, y la partida queda guardada: cuando la retome, puedes volver con ${SAME[wayIn]}.`,
  seatWaits: ({ wayIn }) => `Tu asiento te espera. Puedes volver con ${SAME[wayIn]}.`,
  leftTheClub: 'Te fuiste del club, pero conservas tus asientos.',
});
