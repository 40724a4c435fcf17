import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('mexican-train.guide', {
  briefTurn: 'Pon una ficha por turno: en tu tren, en el mexicano o en uno con señal.',
  briefFirstTurn: 'En tu primer turno pones las que quieras, pero solo en tu tren.',
  briefStuck: 'Si no llevas, roba una. Si tampoco encaja, pasas y pones la señal en tu tren.',
  briefDoubles: 'Un doble hay que taparlo antes que nada; quien lo pone vuelve a jugar.',
  briefPenalties: 'Cuando alguien domina, cada cual suma sus fichas. Gana quien suma menos.',
  briefEarlierTiles: '…7 al principio de un tren quiere decir que antes van 7 fichas.',

  ideaHeading: 'La idea',
  idea: 'Juegan de dos a ocho, sin parejas, con un dominó de doble 12. En el centro va un doble, la locomotora: el más alto en la mano 1, el siguiente en la mano 2, y así hasta el 0-0. De ahí arranca el tren de cada cual, y uno más, el tren mexicano, que es de todos. Deshazte de tus fichas: las que te queden cuentan en tu contra.',

  firstTurnHeading: 'El primer turno',
  firstTurn:
    'Un tren vacío pide el número de la locomotora. En tu primer turno solo juegas en tu tren, pero pones las fichas que quieras. Puedes parar antes, aunque no en un doble abierto. De ahí en adelante, es una ficha por turno.',
  firstTurnCaption: 'Pusiste el 12-5 y el 5-9. No encajaba nada más, y ahí acabó tu turno.',

  marksHeading: 'Las señales',
  marks:
    'Si llevas, tienes que jugar. Si no, roba una ficha, y ponla si encaja. Si tampoco, pasas y pones la señal en tu tren: desde entonces cualquiera puede jugar en él. La señal solo se quita cuando juegas tú en ese tren.',

  doublesHeading: 'Los dobles',
  doubles:
    'Un doble está abierto hasta que se tapa con otra ficha, y mientras tanto no se puede jugar en otro sitio, sea de quien sea el tren. Quien lo puso vuelve a jugar: lo tapa, o roba y entonces lo tapa o pasa. Los que siguen hacen lo mismo. Con --first-turn free, el doble que queda sin tapar en un primer turno no obliga a nadie hasta que todos hayan jugado el suyo; entonces esos dobles se abren de uno en uno, empezando por el más antiguo.',
  doublesCaption: 'Bot pasó, y su tren tiene la señal. Ahora hay que tapar tu 8-8.',

  endHeading: 'El final de la mano',
  end: 'La mano termina cuando alguien pone su última ficha, aunque sea un doble, o cuando el pozo está vacío y ninguna ficha encaja en ningún tren. Cada cual suma los tantos de las fichas que le quedan. Tras la última mano, gana el total más bajo.',

  rulingDeadDouble:
    'Un doble no queda abierto, ni da otra jugada, si todas las demás fichas de su número están en la mesa.',
  rulingFirstTurn:
    'El turno que empieza con un doble abierto es un turno normal, y tu primer turno será el próximo que no empiece así.',
  rulingLastTile: 'Poner tu última ficha termina la mano, incluso en un primer turno.',
});
