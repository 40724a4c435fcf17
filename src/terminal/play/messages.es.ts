import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('play-screen', {
  youAre: ({ who }) => `eres ${who.name}`,
  hash: ({ hash }) => `hash ${hash}`,
  mouseOn: 'Ratón activado.',
  mouseOff: 'Ratón desactivado: selecciona texto, como siempre.',

  roundOver: 'Terminó la mano.',
  matchOver: 'Terminó la partida.',
  passKeyboard: ({ who }) => `Pásale el teclado a ${who.name}.`,
  yourTurn: 'Te toca',

  curtainTip: 'Que nadie más mire; luego, con Enter ves tus fichas.',
  summaryTip: 'Los puntos se suman mano tras mano. Con c quitas o pones estos consejos.',

  howToLayDown: 'Pulsa e para mostrar tus fichas.',
});
