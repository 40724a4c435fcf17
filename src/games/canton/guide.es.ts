import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('canton.guide', {
  credit: 'Cantón es un juego de Fredrick Berndt, basado en el Tsung Shap chino.',

  briefTurn: 'Usa una ficha por turno. Solo cuenta su total: no hay que casar números.',
  briefPair: 'Par: tu ficha y la de una punta suman 12.',
  briefTriplet: 'Trío: tu ficha y dos de una punta, o las de ambas puntas, suman 10, 20 o 30.',
  briefMeld: 'Al combinar anotas la suma, robas una ficha y vuelves a jugar.',
  briefDiscard: 'Si no, descartas en una punta de la fila, y se acaba tu turno.',
  briefOut: 'Si te quedas sin fichas y no hay pozo, anotas los tantos de los demás.',

  ideaHeading: 'La idea',
  idea: 'En Cantón no se casan números: se suman. Las fichas van de pie, una junto a otra, en una sola fila. En tu turno usas una de las tuyas para llevarte fichas de las puntas de la fila y anotar, que es combinar, o la añades a la fila. Juegan dos, tres o cuatro con un dominó de doble seis, y toman 7, 6 o 5 fichas. Antes, cada cual levanta una, y reparte quien saca la más alta.',

  pairHeading: 'Un par suma 12',
  pair: 'Si tu ficha y la de cualquiera de las puntas de la fila suman 12, te la llevas y anotas 12.',
  pairCaption: 'El 6-2 suma 8 y el 3-1 suma 4: un par, que da 12.',

  tripletHeading: 'Un trío suma 10, 20 o 30',
  triplet:
    'Tu ficha también puede llevarse dos: las dos últimas de una punta, o una de cada punta. Las tres tienen que sumar 10, 20 o 30, y eso es lo que anotas.',
  tripletCaption: 'El 6-5 se lleva las dos puntas: 11 + 10 + 9 es un trío, que da 30.',

  goingAgainHeading: 'Volver a jugar, y descartar',
  goingAgain:
    'Después de combinar robas una ficha, si queda alguna en el pozo, y vuelves a jugar, así que una combinación puede destapar la siguiente. Si no combinas, descartas una ficha en cualquiera de las puntas y se acaba tu turno. Ahí está la gracia: deja puntas que les sirvan a pocas de las fichas que no has visto.',

  endHeading: 'El final de la mano y de la partida',
  end: 'Cuando no te quedan fichas ni hay ninguna que robar, dominas: anotas los tantos de las fichas de todos los demás, y se reparte otra mano. La fila no cuenta. Quien llega a la meta gana en el acto, aunque sea a media mano.',

  rulingDealer: 'Quien reparte también sale, y el reparto corre un asiento en cada mano.',
  rulingCut: 'En el sorteo, entre fichas que suman igual gana la de la mitad mayor.',
  rulingMissedMeld:
    'No es obligatorio combinar, y puedes descartar en cualquier punta. Nadie puede reclamar una combinación que se te escape.',
  rulingDraw: 'Al descartar no se roba, salvo que te quedes sin fichas y aún haya pozo: entonces robas una.',
  rulingTarget: 'La meta es 700 entre tres y 500 entre cuatro.',
});
