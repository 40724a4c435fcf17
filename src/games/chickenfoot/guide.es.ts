import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('chickenfoot.guide', {
  briefTurn: 'Pon una ficha por turno, en cualquier punta que tenga uno de sus números.',
  briefEngine: 'Antes que nada, hay que ponerle cuatro fichas al doble central.',
  briefFoot: 'Cada doble nuevo es una pata: las tres fichas siguientes tienen que ir en él.',
  briefStuck: 'Si no llevas, roba una. Si tampoco encaja, pasas.',
  briefPenalties: 'Cuando alguien domina, las fichas que quedan cuentan en contra; el 0-0, 50.',
  briefDrawing: '…3 son 3 fichas anteriores. Hacia el final solo se ven dobles y puntas.',

  ideaHeading: 'La idea',
  idea: 'Juegan de dos a ocho, sin parejas, con un dominó de doble nueve o, con --set 12, de doble doce. Hasta cuatro pueden jugar con uno de doble seis: --set 6. En el centro va un doble: el más alto en la mano 1, el siguiente en la mano 2, y así hasta el 0-0. Primero hay que ponerle cuatro fichas, o seis con --arms 6. Después, en cada turno se pone una ficha en cualquier punta. Las puntas con el mismo número dan igual, y se usa la más antigua.',
  ideaCaption: 'El doble central ya tiene sus cuatro brazos: las puntas son 4, 7, 2 y 0.',

  footHeading: 'La pata de gallina',
  foot: 'Cada uno de los demás dobles abre una pata. Las tres fichas siguientes, las ponga quien las ponga, tienen que ir en él: son sus dedos, y cada uno es una punta nueva. Un doble no da otra jugada.',
  footCaption: 'El 4-4 tiene un dedo. Hasta que tenga tres, solo se pueden jugar cuatros.',

  stuckHeading: 'Cuando no llevas',
  stuck:
    'Si llevas, tienes que jugar. Si no, roba una ficha, y ponla si encaja. Si tampoco, o si no queda pozo, pasas.',

  endHeading: 'El final de la mano',
  end: 'La mano termina cuando alguien pone su última ficha, o cuando el pozo está vacío y no se puede poner ninguna, como ocurre si una pata no se puede llenar. Cada cual suma los tantos de las fichas que le quedan, y el 0-0 cuesta 50. Tras la última mano, gana el total más bajo.',

  engineSetAside:
    'El doble central se aparta antes de repartir. En casi todos los reglamentos se reparte, y se roba hasta que aparece.',
  doubleSixHands: 'Con un dominó de doble seis, se dan 7, 6 o 5 fichas según jueguen dos, tres o cuatro.',
  lastTile: 'Poner tu última ficha termina la mano, aunque sea un doble.',
});
