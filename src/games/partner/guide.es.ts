import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('partner.guide', {
  briefPairs: 'Tu pareja se sienta enfrente de ti. El turno corre hacia tu derecha.',
  briefPlaying: 'Pon una ficha que encaje en una punta. Si no llevas, pasas. No se roba.',
  briefGoingOut: 'Quien domina gana la mano para su pareja, que anota los tantos que quedan.',
  briefBlocked: 'Si nadie puede jugar, hay tranque, y lo gana quien tiene menos tantos.',
  briefLacks: '"sin 6" junto a un nombre es lo que han revelado sus pases.',

  ideaHeading: 'La idea',
  idea: 'Es el dominó a cuatro de España, América Latina y el Caribe. Los asientos 1 y 3 juegan contra el 2 y el 4, hacia la derecha, con siete fichas por cabeza, así que están en juego las 28 de un dominó de doble seis. En la primera mano sale el doble más alto. Si llevas, pones una ficha en una punta; si no, pasas.',
  goingOutHeading: 'Dominar',
  goingOut:
    'Quien pone su última ficha domina, y ahí termina la mano. Su pareja anota los tantos de los rivales o, con --count all, los de los cuatro. Con --capicua N, dominar con una ficha que encajaba en las dos puntas vale N puntos más.',
  goingOutCaption: 'Las puntas eran 5 y 3, y la última ficha, el 5-3: ¡capicúa! 10 tantos entre todos, más 25, son 35.',
  blockedHeading: 'El tranque',
  blocked:
    'Cuando nadie puede jugar, --blocked dice quién gana: la pareja con menos tantos (side), la pareja de quien menos tiene (hand), o quien tenga menos entre quien trancó y el asiento siguiente, con el empate para quien trancó (blocker). Se anota igual que al dominar, sin restar nada. Si hay empate, nadie anota.',
  chuchazoHeading: 'El chuchazo y los premios',
  chuchazo:
    'Con --chuchazo N, dominar con la chucha, el 0-0, vale N puntos más. Con --prizes, ganar las manos 1 a 4 da 100, 75, 50 y 25 puntos más.',
  chuchazoCaption:
    'Dominó con el 0-0: ¡chuchazo! 18 tantos entre todos, 100 del chuchazo y 100 del primer premio son 218.',
  passBonusHeading: 'El pase corrido y el seis a cero',
  passBonus:
    'Con --pass-bonus N, cuando pasan tres asientos seguidos, la pareja del cuarto anota N. Con --opening-pass N, si el asiento siguiente pasa a la salida y la pareja de quien salió sí juega, anotan N, o dos veces N si la salida no fue un doble. Con --scoring games o six-love, cada mano vale un punto y no hay puntos extra. En six-love, el seis a cero, si una pareja que está a cero le gana a una que tiene puntos, las dos vuelven a cero, así que para llevarse la partida hay que ganar seis manos seguidas.',
  stylesHeading: 'Los siete estilos',
  styles:
    'Latino: a 100, y la salida va rotando. Español: igual, pero a 300 y contando los tantos de los cuatro. En todos los demás sale quien ganó. Puertorriqueño: a 200, contando los de los cuatro. Quinientos, el juego a 500 de Puerto Rico: igual, con los premios, y 100 por capicúa y por chuchazo. Dominicano: a 200, contando los de los cuatro, con 25 por capicúa y por pase corrido, y quien tranca cuenta contra el asiento siguiente. Cubano: diez fichas por cabeza de un dominó de doble nueve, y el tranque lo gana quien menos tiene. Jamaicano: a seis a cero, y el tranque lo gana quien menos tiene. Un estilo solo pone los valores iniciales: con las opciones juegas como en tu casa.',

  rulingCapicua: 'Para que sea capicúa, las dos puntas tienen que ser números distintos.',
  rulingPassBonus: 'Un pase corrido o de salida no se anota si con él se llegaría a la meta.',
  rulingPrize: 'La mano ganada por tranque también se lleva su premio, y el de una mano empatada se pierde.',
  rulingNoWinner:
    'Tras un empate, o cuando en six-love se vuelve a cero, no ha ganado nadie, así que sale el doble más alto.',
});
