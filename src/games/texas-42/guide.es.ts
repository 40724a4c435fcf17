import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('texas-42.guide', {
  briefPoints: 'Por parejas. Cada baza vale 1; 5-5 y 6-4 valen 10, y 5-0, 4-1 y 3-2, 5.',
  briefCalls: 'Hablas una vez: pasa, o apuesta de 30 a 42. Quien gana elige triunfo y sale.',
  briefFollowing: 'El palo es el número mayor de la salida. Si lo llevas, hay que seguirlo.',
  briefTrumps: 'El triunfo es un palo aparte. Gana el más alto; si no hay, la mayor del palo.',
  briefRanks: 'En cada palo manda el doble; las demás se ordenan por su otra mitad.',
  briefMarks: 'Si cumples tu apuesta, ganas una marca; si no, te tumban y es de los rivales.',

  ideaHeading: 'La idea',
  idea: 'Los asientos 1 y 3 juegan contra el 2 y el 4, con siete fichas por cabeza. Hay siete bazas, y cada cual juega una ficha en cada una. La baza vale 1 punto, y cinco fichas, las de cuenta, le suman sus tantos: el 5-5 y el 6-4 valen 10 cada uno, y el 5-0, el 4-1 y el 3-2 valen 5. En total, 42. Una pareja se compromete a hacer la mayor parte, y la otra trata de impedirlo.',

  biddingHeading: 'Las apuestas',
  bidding:
    'Cada asiento habla una vez: pasa, o apuesta más que el anterior, de 30 a 42. Apostar 84 también exige los 42 puntos, pero por dos marcas; 126, 168 y 210 solo se pueden apostar sobre 84, 126 y 168, respectivamente. Si pasan todos, se reparte de nuevo. Tus fichas dan para 30 si tienes tres o cuatro de un número, entre ellas el doble, y pocas más que vayan a perder una baza.',

  suitsHeading: 'Triunfos y palos',
  suits:
    'Quien más apostó elige el triunfo: un número, los dobles o ninguno. Los palos son blancos, unos, doses, treses, cuatros, cincos y seises. Un triunfo no pertenece a ningún otro palo. Cualquier otra ficha, si abre la baza, es del palo de su número mayor, y si no, sirve para seguir cualquiera de sus dos números. En cada palo manda el doble, y las demás se ordenan por su otra mitad.',
  suitsCaption: 'El triunfo son los cuatros, y manda el 4-4. Su pareja echa el 4-1, así que la baza vale 6.',

  tricksHeading: 'Las bazas',
  tricks:
    'Sale quien ganó la apuesta. Sigue el palo de la salida si puedes; si no, juega lo que quieras. Se lleva la baza el triunfo más alto o, si no hay ninguno, la ficha más alta de ese palo, y quien la jugó sale en la siguiente.',
  tricksCaption: 'El 2-1 sale a doses, su número mayor. El 5-2 le gana al 3-2, y se lleva sus 5 de cuenta.',

  scoringHeading: 'Cómo se anota',
  scoring:
    'La apuesta queda cumplida en cuanto la pareja que apostó reúne esos puntos, y tumbada en cuanto ya no puede. Ahí termina la mano, y la pareja que la gana anota una marca, o una por cada 42 apostados; se gana con 7 marcas. Con --scoring points se juegan las siete bazas: si la apuesta se cumple, cada pareja anota lo que hizo, y si se tumba, solo anota la otra, lo que hizo más la apuesta. Con una apuesta de 42 o más solo se anota lo apostado.',

  nelloHeading: 'Nello',
  nello:
    'Con --nello, quien apuesta 42 o más puede decir nello en vez de elegir triunfo, y entonces tiene que perder las siete bazas. Su pareja no juega, no hay triunfo, y los dobles son un palo aparte.',

  bothPassTheTarget: 'Si las dos parejas superan la meta en la misma mano, gana la que tiene más puntos.',
  nobodyBids: ({ rounds }) => `Si nadie apuesta en ${rounds} manos seguidas, la partida termina como está.`,
});
