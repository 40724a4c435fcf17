import { translation } from '../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('web.app', {
  name: 'dominoes',
  refused: 'Este enlace no funciona',
  elsewhere: 'Estás jugando en otro sitio',
  playHere: 'Jugar desde aquí',
  ended: 'Se cerró la conexión',
  tryAgain: 'Reintentar',
  left: 'Te fuiste de la mesa',
  aboutComingBack: 'Ya puedes cerrar esta página. Tu enlace sirve mientras la mesa siga abierta.',
  comeBack: 'Volver a la mesa',
  broken: 'Algo falló',
  aboutReloading:
    'No se pudo mostrar parte de la página. Revisa tu conexión y cárgala otra vez: no se pierde ninguna jugada.',
  reload: 'Cargar otra vez',
  playAlone: 'Jugar por mi cuenta, contra bots',
});
