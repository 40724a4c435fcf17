import { translation } from '../core/language/translation.ts';
import type { m } from './messages.en.ts';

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
  noSuchPage: 'Esa página no existe. Abre el enlace tal como te lo mandaron.',
  fileInTheWay: ({ path }) => `${path} no es de esta app, así que no se sustituye. Elige otra carpeta.`,
  cannotWriteApp: ({ path, cause }) => `no se puede escribir en ${path}: ${cause}`,
});
