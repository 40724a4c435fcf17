import { agree, counted, does, listed, ownedBy, subject } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './bidding-themes.en.ts';
import { ofCount, SUITS } from './grammar.es.ts';

export const es = translation<typeof m>('texas-42.bidding-themes', {
  handForNello: ({ end }) => `son fichas para nello, porque todas tienen una mitad de ${end} o menos`,
  handWithTrumps: ({ trumps, held, offs }) => {
    const suit = trumps === 'none' ? 'sin triunfo' : `con ${SUITS[trumps]} de triunfo (${held.join(', ')})`;
    if (offs.length === 0) return `${suit}, no hay fichas flojas`;
    if (offs.length === 1) {
      const [{ tile, risk }] = offs;
      return `${suit}, la única floja es el ${tile}, que ${risk ? '' : 'no '}arriesga ${ofCount(risk)}`;
    }
    const risks = offs.map(({ tile, risk }) => `${tile} (${risk || 'nada'})`);
    return `${suit}, las flojas, con la cuenta que arriesgan, son ${listed(risks)}`;
  },

  bidWhatYouHoldName: 'Apuesta lo que tienes',
  bidWhatYouHoldLesson:
    'Busca el número que más tienes, y luego tus flojas: las otras fichas que pueden perder una baza, con la cuenta que puede caer en cada una. Tres o cuatro triunfos con el doble, y una o dos flojas, valen 30 o 31. Con mucho menos, pasa. Sube más solo para frenar a quien habla después, o si casi no puedes perder una baza.',
  higherForMarks: ({ hand, bid, lower, marks, fewer }) =>
    `${hand}. Cumplir ${bid} da ${marks} marcas, y cumplir ${lower}, solo ${fewer}`,
  higherForPoints: ({ hand, bid, lower, atMost }) =>
    `${hand}. Cumplir ${bid} da ${bid}, y cumplir ${lower}, ${atMost} como mucho`,
  higherForNello: ({ hand }) => `${hand}. Para el nello hay que apostar 42`,
  higherToShutOut: ({ hand, bid, lower, who }) =>
    `${hand}. Mejor ${bid} que ${lower}, porque ${does(who, 'aún no has', 'aún no ha')} hablado y ${agree(who, 'tendrías', 'tendría')} que subir de ${bid}`,
  worthABid: ({ hand, bid, spare }) => `${hand}. Da para apostar ${bid}, que permite perder ${counted(spare, 'punto')}`,
  outbidPartner: ({ hand, who }) => `${hand}. Da para quitarle la apuesta a ${ownedBy(who, 'la pareja')}`,
  outbidOpponent: ({ hand, bid, who }) =>
    `${hand}. Da para apostar ${bid}, y que no ${agree(who, 'elijas', 'elija')} triunfo ${subject(who)}`,
  leavePartnersBid: ({ hand, bid, who }) =>
    `${hand}. No es motivo para subir los ${bid} de ${ownedBy(who, 'la pareja')}`,
  tooWeak: ({ hand, bid, spare }) => `${hand}. No da para ${bid}, que solo permite perder ${counted(spare, 'punto')}`,
  tooWeakForAll: ({ hand, bid }) => `${hand}. No da para ${bid}, que no perdona ni una baza`,
  lowerIsSafer: ({ hand, bid, spare, higher, fewer }) =>
    `${hand}. Con ${bid} hay un margen de ${counted(spare, 'punto')}, y con ${higher}, ${fewer ? `de ${fewer}` : 'ninguno'}`,

  bestTrumpsName: 'Elige el mejor triunfo',
  bestTrumpsLesson:
    'Lo que más importa es tener muchos triunfos, y después, tener el más alto. Entre dos palos parecidos, elige el que deje menos fichas flojas. Con muchos dobles, lo mejor puede ser jugar sin triunfo.',
  bestTrumps: ({ better, other }) => `${better}; ${other}`,
  declaration: ({ trumps, held, hasTop, offs, risk }) => {
    const risking = risk ? `que ${offs === 1 ? 'arriesga' : 'arriesgan'} ${ofCount(risk)}` : 'sin cuenta en riesgo';
    const losers = offs === 0 ? 'ninguna floja' : `${counted(offs, 'floja')} ${risking}`;
    if (trumps === 'none') return `jugar sin triunfo ${offs === 0 ? 'no deja' : 'deja'} ${losers}`;
    return `los ${SUITS[trumps]} dan ${counted(held, 'triunfo')}, ${hasTop ? 'con' : 'sin'} el más alto, y ${losers}`;
  },
});
