import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('block.guide', {
  building:
    'Quien tiene el doble más alto sale con él, salvo que --opening o --first dejen a alguien salir con cualquier ficha. Por turno, cada cual pone una ficha que tenga el número de una punta. Los dobles van atravesados, pero la cadena sigue teniendo solo dos puntas. Si llevas, tienes que jugar.',
  endHeading: 'El final de la mano',
  end: 'Si pones tu última ficha, dominas: tu bando anota los tantos de todas las fichas de sus rivales. Si nadie puede jugar, hay tranque: el bando con menos tantos anota los de sus rivales menos los suyos. Gana el primer bando que llega a la meta.',

  rulingNoDouble:
    'Si nadie tiene dobles, sale la ficha más alta: la de más tantos y, si empatan, la de la mitad mayor.',
  rulingTie: 'Si en un tranque hay empate a menos tantos, nadie anota.',
  rulingMoreSides: 'Con tres bandos o más se anota igual, y dominar gana incluso contra quien solo tiene el 0-0.',
  rulingTwoPlayers: 'Entre dos, cada cual toma siete fichas.',
  rulingGames: 'Con --scoring games, la partida es a 5.',

  briefOpening: 'Sale el doble más alto. Pon una ficha que encaje en una de las dos puntas.',
  briefGoingOut: 'Si pones tu última ficha, dominas y anotas los tantos de tus rivales.',
  briefStalemate: 'Si nadie puede jugar, el bando con menos tantos anota la diferencia.',
  briefLacks: '"sin 6" junto a un nombre es lo que han revelado sus pases y sus robos.',
  briefKnocking: 'Si llevas, tienes que jugar. Si no llevas, pasas.',

  ideaHeading: 'La idea',
  idea: 'Es el dominó de toda la vida, sin robo: deshazte de tus fichas poniéndolas en la cadena. Lo normal es que jueguen cuatro, por parejas, los asientos 1 y 3 contra el 2 y el 4, con seis fichas por cabeza de un dominó de doble seis. Las que sobran, las dormidas, no las ve nadie.',
  buildingHeading: 'La cadena',
  buildingCaption: 'El 5-2 entró por el 2. La próxima ficha necesita un 4 o un 5.',
  knockingHeading: 'Pasar',
  knocking:
    'Si ninguna de tus fichas encaja, pasas. Con eso toda la mesa se entera de dos números que no llevas. Repíteselos al rival que pasó, y evítaselos a tu pareja.',
  endCaption: 'El 3-1 era la última ficha. Al rival le queda el 5-4, así que se anotan 9.',

  briefDrawing: 'Si llevas, tienes que jugar. Si no, robas; y si no queda pozo, pasas.',
  drawIdea:
    'Es el dominó clásico, pero con pozo: deshazte de tus fichas poniéndolas en la cadena, y roba más cuando no lleves. Lo normal es que jueguen cuatro, sin parejas, con cinco fichas por cabeza de un dominó de doble seis.',
  drawingHeading: 'Robar',
  drawing:
    'Si ninguna de tus fichas encaja, roba del pozo hasta dar con una que sí, y ponla. Cuando ya no queda nada que robar, quien no lleva, pasa.',
  drawingCaption: 'No llevaba ningún 6: robó el 3-0 y luego el 6-5, y tuvo que ponerlo.',
  rulingDrawing:
    'En cada casa se roba de una manera, así que aquí todos los detalles del robo son decisión nuestra. Las opciones cubren las variantes más comunes.',
  rulingBoneyard: 'Para que haya tranque, el pozo tiene que estar vacío: nadie puede jugar ni robar.',
});
