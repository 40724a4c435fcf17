import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('war.guide', {
  briefBattle: 'Cada cual saca una ficha. La más alta gana: el as manda, y el palo da igual.',
  briefShowDown: 'Si empatan, duelo: tres boca abajo, una boca arriba, y la más alta gana todo.',
  briefReshuffle: 'Cuando se acaba tu montón, revuelves las que has ganado y haces otro.',
  briefGoal: 'Gana quien reúne las 52. No hay nada que decidir.',

  ideaHeading: 'La idea',
  idea: 'Guerra es pura suerte, para dos, con 52 fichas que llevan las cartas de la baraja. Cada cual empieza con un montón de 26 boca abajo, y gana quien reúne las 52. Una partida dura unas 277 batallas, así que la mesa puede jugarla por ti.',

  battleHeading: 'La batalla',
  battle:
    'Al grito de "¡Un, dos, tres, guerra!", cada cual saca una ficha. La más alta se lleva las dos a sus ganadas. El as es la más alta, el dos la más baja, y el palo da igual. Cuando se acaba tu montón, revuelves las que has ganado y haces otro.',
  battleCaption: 'Tu rey le gana a su nueve, así que tienes 27 fichas contra 25.',

  showDownHeading: 'El duelo',
  showDown:
    'Si las dos valen lo mismo, cada cual pone tres fichas boca abajo y saca una cuarta. La más alta se lleva las diez; si vuelven a empatar, hay otro duelo. Después puedes mirar las que quedaron boca abajo, o dejarlas en secreto. Quien tiene menos de cuatro fichas pone las que tenga, la última boca arriba.',
  showDownCaption: 'Los ochos empataron. Su reina le gana a tu cuatro y se lleva las diez: tienes 21 contra 31.',

  rulingReshuffle: 'Cada cual revuelve por su cuenta, cuando necesita una ficha, aunque sea en pleno duelo.',
  rulingSkip: 'A quien no tiene ficha que poner se le salta, y vale la última que sacó.',
  rulingDraw: 'Si a nadie le quedan fichas y sigue el empate, la partida queda empatada.',
});
