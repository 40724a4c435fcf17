import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('kargul.guide', {
  credit: 'Kargul es un juego de "Andy", que le puso el nombre de un mal vecino.',

  briefFence: 'Las fichas forman una cerca. Las mitades de tu lado, el de abajo, son tuyas.',
  briefMatch: 'Cada ficha nueva repite un número de la última, y del mismo lado.',
  briefPay: 'Esa mitad es gratis. Los puntos de la otra los paga quien la tiene en su lado.',
  briefMustPlay: 'Si llevas, tienes que jugar. La mano termina cuando nadie puede.',
  briefPenalties: 'Gana quien paga menos puntos. Las fichas que te quedan no cuestan nada.',

  ideaHeading: 'La idea',
  idea: 'Dos vecinos se tiran basura por encima de una cerca. Las fichas van de pie, una junto a otra; sus rayas forman la cerca, y cada cual carga con las mitades de su lado. Los puntos cuentan en contra, así que gana quien suma menos. Se dan 11 fichas por cabeza de un dominó de doble seis, y quedan seis dormidas.',

  firstTileHeading: 'La salida',
  firstTile:
    'Se sale con cualquier ficha, del derecho o del revés. Se pagan las dos mitades, cada cual la suya. En el modo de texto, la jugada se escribe empezando por tu lado: 5/6 pone el 5 en tu lado y el 6 en el otro.',
  firstTileCaption: 'Tú pagas 5, y tu rival, 6.',

  laterTilesHeading: 'Las demás fichas',
  laterTiles:
    'Cada una tiene que repetir un número de la última, del mismo lado de la cerca. Esa mitad es gratis, y solo se paga la otra. Así que repite el número de tu lado, y paga el vecino. Si llevas tienes que jugar, aunque duela; si no, pasas.',
  laterTilesCaption: 'Te tiró un 3, le tiraste un 5, y luego repitió tu 3 y pagó 2. Llevas 8, y tu rival, 13.',

  endHeading: 'El final',
  end: 'La mano termina cuando nadie puede jugar. Las fichas que quedan no cuestan nada. Gana quien tiene menos puntos, y con los mismos hay empate. Si se juegan varias manos, los puntos se acumulan y la salida se alterna.',
});
