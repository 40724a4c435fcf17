import type { Person } from '../../core/language/person.ts';
import { agree, does, listed, ownedBy } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { could } from '../shared/grammar.es.ts';
import type { m } from './themes.en.ts';

type Exchange = { reply: string | null; answer: string | null; net: number };

const sideOf = (owner: Person): string => ownedBy(owner, 'el lado');

const pays = ({ payer, points }: { payer: Person; points: number }): string =>
  `${does(payer, 'pagas', 'paga')} ${points}`;

const inOrder = (move: string, { reply, answer }: Exchange): string =>
  listed([move, ...[reply, answer].map((tile) => (tile ? `el ${tile}` : 'un pase'))]);

const outcome = (who: Person, { net }: Exchange): string =>
  net === 0
    ? 'hay empate'
    : `${net > 0 ? does(who, 'ganas', 'gana') : does(who, 'pierdes', 'pierde')} por ${Math.abs(net)}`;

export const es = translation<typeof m>('kargul.themes', {
  passLabel: 'pasar',
  passPhrase: 'pasar',
  wayUp: ({ tile, top }) => `${tile} (${top} arriba)`,
  nextPost: ({ better, other, who, after, otherwise }) =>
    `tras ${better}, ${pays(after)} de media por ${ownedBy(who, 'la próxima ficha')}; tras ${other}, ${pays(otherwise)}`,
  bothBills: ({ better, other, bill, otherBill }) => `con ${better}, ${bill}; con ${other}, ${otherBill}`,

  throwItOverName: 'Tíralo al otro lado',
  throwItOverLesson:
    'Repite el número de tu lado, y la otra mitad cae en el de tu rival, que la paga. Cuanto más alta sea esa mitad, mejor.',

  payLittleName: 'Paga poco',
  payLittleLesson:
    'Cuando repites el número del otro lado, o cuando sales, la mitad de tu lado la pagas tú. Que sea lo más baja posible.',

  cheapAnswerName: 'La respuesta barata',
  cheapAnswerLesson:
    'El número que pones en el lado de tu rival es el que va a repetir, para tirarte la otra mitad. Dale un número cuyas fichas altas ya estén jugadas, o las tengas tú, y su respuesta te costará poco.',
  cheapAnswer: ({ better, other, who, opponent, left, otherLeft, dear, less, more }) =>
    `${other} deja un ${otherLeft} en ${sideOf(opponent)}, y con el ${dear} (sin ver) ${does(who, 'pagarías', 'pagaría')} ${more}; ${better} deja un ${left}, y lo peor sería pagar ${less}`,

  loadYourSideName: 'Carga tu lado',
  loadYourSideLesson:
    'Si tu rival repite el número de tu lado, o pasa, ese número sigue ahí en tu próximo turno. Deja uno que tengas en otra ficha, con una mitad alta que tirar.',
  loadYourSide: ({ better, other, who, left, otherLeft, tile, more, less }) =>
    `${better} deja un ${left} en ${sideOf(who)} y, si sigue ahí, ${agree(who, 'tu', 'su')} ${tile} tira un ${more}; ${other} deja un ${otherLeft}, ${less ? `para tirar un ${less} como mucho` : 'sin nada que tirar'}`,

  keepAReplyName: 'Guarda con qué responder',
  keepAReplyLesson:
    'Lo que te tiran pasa a ser el número que tienes que repetir. Guarda una ficha para los números altos que puedan venir, y devolverás el golpe en vez de pagar otra vez.',
  keepAReply: ({ better, other, who, opponent, good, bad }) =>
    `tras ${better}, lo peor que ${does(opponent, 'puedes', 'puede')} tirar es el ${good.thrown}, y ${ownedBy(who, `el ${good.reply}`)} devuelve un ${good.back}; tras ${other} es el ${bad.thrown}, y ${
      bad.reply
        ? `el ${bad.reply} solo devuelve un ${bad.back}`
        : `${does(who, 'no llevas', 'no lleva')} ningún ${bad.number}`
    }`,

  keepThemShortName: 'Dale lo que no tiene',
  keepThemShortLesson:
    'Si tu rival no puede repetir el número de su lado, tiene que repetir el del tuyo, y le toca pagar. Dale un número del que queden pocas fichas sin ver.',
  keepThemShort: ({ better, other, opponent, left, otherLeft, hasPassed, few, many }) =>
    hasPassed
      ? `${better} deja en ${sideOf(opponent)} un ${left}, al que ya ${agree(opponent, 'pasaste', 'pasó')}; ${other} deja un ${otherLeft}, y ${could(many)} responder`
      : `${better} deja un ${left} en ${sideOf(opponent)}, y ${could(few)} responder; ${other} deja un ${otherLeft}, y ${could(many)} hacerlo`,

  keepAWayOutName: 'Guarda un escape',
  keepAWayOutLesson:
    'Tarde o temprano tendrás que repetir el número del otro lado, y pagar tú la otra mitad. Con una ficha que tenga un 0 o un 1 eso cuesta poco, así que gasta ahora una mediana si no es mucho más cara.',
  keepAWayOut: ({ better, who, opponent, tile, high, low }) =>
    `el ${tile} es lo más barato que ${does(who, 'tienes', 'tiene')} para repetir luego un ${high} en ${sideOf(opponent)}, ${low ? `pagando ${low}` : 'sin pagar nada'}; ${better} lo conserva`,

  countTheExchangeName: 'Cuenta el intercambio',
  countTheExchangeLesson:
    'No te quedes en lo que cobra una ficha ahora. Busca la mejor respuesta de tu rival entre las fichas sin ver, y tu mejor respuesta a esa, y suma las tres. Pagar un poco ahora suele ganar el intercambio.',
  countTheExchange: ({ better, other, who, good, bad }) =>
    `si cada cual va a lo más que puede, con ${inOrder(better, good)} ${outcome(who, good)}; con ${inOrder(other, bad)}, ${outcome(who, bad)}`,
});
