import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('tsung-shap.guide', {
  credit: 'Tsung Shap, "la disputa de los dieces", sigue la descripción de Stewart Culin de 1893.',

  briefTurn: 'En cada turno destapas una ficha. Captura con ella, o descártala en una punta.',
  briefPair: 'Par: es gemela de la de una punta. Da diez puntos por cada tanto de las dos.',
  briefTriplet: 'Trío: con dos de una punta, o con ambas puntas, suma y anota 10, 20 o 30.',
  briefSweep: 'Un trío que vacía la fila la barre: 40 más, y vuelves a jugar.',
  briefClaim: 'Si se te escapa una captura, tu rival puede reclamarla. Gana quien más anota.',

  ideaHeading: 'La idea',
  idea: 'Tsung Shap es el juego chino del que viene Cantón. Sus 32 fichas no tienen blancos, y llevan los unos y los cuatros en rojo. Están repetidos todos los dobles, y también el 6-5, el 6-4, el 6-1, el 5-1 y el 3-1. Juegan dos, cada cual con un montón de 16 boca abajo. En tu turno se destapa la ficha de arriba, y capturas con ella o la añades a una punta de la fila.',

  pairHeading: 'Un par es la misma ficha dos veces',
  pair: 'Si tu ficha es gemela de la de una punta, te llevas las dos y anotas diez puntos por cada uno de sus tantos.',
  pairCaption: 'Dos 6-6 tienen 24 tantos, y dan 240.',

  tripletHeading: 'Un trío suma un múltiplo de diez',
  triplet:
    'Tu ficha puede llevarse las dos últimas de una punta, o una de cada punta, si las tres suman 10, 20 o 30. Anotas la suma. Llevarse las dos únicas fichas de la fila es barrer: da 40 más, y vuelves a jugar.',
  tripletCaption: '5 + 10 + 5 son 20, y barren la fila: 60.',

  claimsHeading: 'Los reclamos y el final',
  claims:
    'Si descartas una ficha que podía capturar, tu rival puede reclamar esa captura, con descarte y todo, y luego juega su turno de siempre. La mano termina en cuanto se acaba uno de los montones, y gana quien más anotó. Si se juegan varias manos, los puntos se acumulan y la salida se alterna.',

  rulingSweep: 'Al barrer, los 40 se anotan además de la suma.',
});
