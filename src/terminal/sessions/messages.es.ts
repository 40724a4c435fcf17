import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('sessions', {
  sitDown: 'sentarse',
  leave: 'irse',
  hosting: 'Mesa con invitados',
  opening: 'Abriendo la mesa…',
  noSeat: 'no tienes asiento en esa partida. Para abrir la mesa otra vez: dominoes host --resume',
  review: 'Repaso',
  tooManyReviews: 'Pediste muchos repasos en la última hora. Inténtalo dentro de unos minutos.',

  alreadyOver: 'Esa partida ya terminó.',
  seed: ({ seed }) => `Semilla: ${seed}`,
  dealAgain: ({ command }) => `Para repetir el reparto: ${command}`,
  dealFromRecord: 'El reparto venía del registro, así que la semilla no basta para repetirlo.',
  lookBack: ({ command }) => `Para volver a verla: ${command}`,
  goOn: ({ command }) => `Para seguirla: ${command}`,
  firstTry: ({ command }) => `Tu primer intento, y su línea para compartir: ${command}`,
  backToMenu: ({ command }) => `Para volver al menú: ${command}`,
  escGoesBack: 'En la mesa, Esc vuelve atrás sin cerrar el programa.',
});
