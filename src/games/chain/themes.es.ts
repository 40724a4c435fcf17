import { agree, counted, does, ownedBy, subject } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { noneOf, some, the } from '../shared/grammar.es.ts';
import type { m } from './themes.en.ts';

/** As in "solo el 4", or "el 4 y el 2". */
const ends = (open: readonly number[]): string => (open.length === 1 ? `solo el ${open[0]}` : the(open));

export const es = translation<typeof m>('chain.themes', {
  blockWhenLightName: 'Tranca solo con pocos tantos',
  blockWhenLightLesson:
    'Cuando todas las fichas de un número están en la mesa, dejarlo en las dos puntas tranca la mano, y gana quien tiene menos tantos. Cuenta antes: tranca si calculas que tienes menos que los demás, y nunca si tienes más.',
  blocks: ({ blocking, instead, dead, open, who, rival, ours, theirs }) => {
    const pips = rival
      ? `${does(who, 'tienes', 'tiene')} ${counted(ours, 'tanto')}, y ${subject(rival)}, unos ${theirs}`
      : `${ownedBy(who, 'el bando')} tiene unos ${ours} tantos contra unos ${theirs}`;
    return `${blocking} tranca, pues no quedan ${noneOf(dead)}: ${pips}; ${instead} deja ${ends(open)}`;
  },

  playToTheKnockName: 'Castiga el pase',
  playToTheKnockLesson:
    'Quien pasa, o roba, te acaba de decir qué números no lleva. Recuérdalos y vuelve a dejarlos en las puntas: cada turno que pierde un rival es una ficha más que se le queda.',
  shutsOut: ({ better, other, who, lacked, usable, otherUsable }) =>
    `${does(who, 'no llevabas', 'no llevaba')} ${noneOf(lacked)}, y ${better} ${usable.length === 0 ? 'no deja otra cosa' : `solo deja además ${the(usable)}`}; ${other} ${agree(who, 'te', 'le')} abre ${the(otherUsable)}`,

  coverForPartnerName: 'Ayuda a tu pareja',
  coverForPartnerLesson:
    'Si tu pareja pasó a un número, tapa tú esa punta y no lo vuelvas a poner. A una pareja le va mejor cuando nadie se queda sin jugar.',
  partnerLacks: ({ better, other, who, lacked, usable }) =>
    `${ownedBy(who, 'la pareja')} no llevaba ${noneOf(lacked)}, que es lo que deja ${other}; ${better} le abre ${the(usable)}`,

  holdTheLastName: 'Guarda la firme',
  holdTheLastLesson:
    'Si tienes las únicas fichas que quedan del número de una punta, tienes la firme: esa punta es solo tuya. Juega por la otra mientras puedas: así nunca pasas, y a los demás les queda una sola punta.',
  keepsAnEnd: ({ better, other, who, number, tiles }) =>
    `nadie más tiene un ${number}, así que con ${better} ${does(who, 'te guardas', 'se guarda')} una punta para ${some(tiles)}; con ${other}, no`,

  shedTheDoubleName: 'Suelta el doble',
  shedTheDoubleLesson:
    'Un doble encaja en un solo número, y las demás fichas, en dos. Ponlo mientras tenga sitio, porque si el número se acaba, te lo ahorcan.',
  doubleFitsOne: ({ double, number, tile, numbers }) =>
    `el ${double} solo va por el ${number}, así que ponlo mientras puedas; el ${tile} puede esperar, porque va por ${the(numbers)}`,

  longSuitName: 'Juega a tu número',
  longSuitLesson:
    'Cuantas más fichas tienes de un número, menos pueden tener los demás. Llévalo a las puntas y mantenlo ahí: tú podrás seguir, y ellos no.',
  holdsMore: ({ better, other, who, number, held, unseen, otherOpen }) =>
    `${better} deja el ${number}, del que ${does(who, 'tienes', 'tiene')} ${counted(held, 'ficha')} más, con ${unseen || 'ninguna'} sin ver; ${other} deja ${ends(otherOpen)}`,

  partnersNumberName: 'Respeta el número de tu pareja',
  partnersNumberLesson:
    'Cada cual sale con los números que más tiene, y los repite en las puntas. Fíjate en cuáles deja tu pareja y juega por la otra punta, salvo que así te quedes con un doble o con una ficha más alta.',
  partnerBroughtOut: ({ better, other, who, number, tile }) =>
    `${ownedBy(who, 'la pareja')} abrió el ${number} con el ${tile}, y quizá tenga más: ${better} deja un ${number} en la punta, y ${other}, no`,

  coverTheirNumberName: 'Tapa el número del rival',
  coverTheirNumberLesson:
    'Si un rival eligió dejar un número en la punta, es probable que tenga más de ese número. Tápalo, y no se lo vuelvas a abrir.',
  opponentBroughtOut: ({ better, other, who, number, tile }) =>
    `${does(who, 'abriste', 'abrió')} el ${number} con el ${tile}, y quizá ${agree(who, 'tengas', 'tenga')} más: ${other} deja un ${number} en la punta, y ${better}, no`,

  fewAnswersName: 'Deja pocas respuestas',
  fewAnswersLesson:
    'Cuenta las fichas que no has visto. Cuantas menos encajen en las puntas que dejas, más fácil es que quien te sigue no lleve. Si cuadras, con el mismo número en las dos puntas, solo le sirve ese.',
  fitsFewer: ({ better, other, open, otherOpen, few, many, unseen }) =>
    `${better} deja ${ends(open)}, donde ${few === 0 ? 'no encaja ninguna' : `${few === 1 ? 'encaja' : 'encajan'} ${few}`} de ${counted(unseen, 'ficha')} sin ver; ${other} deja ${ends(otherOpen)}, donde ${many === 1 ? 'encaja' : 'encajan'} ${many}`,

  keepAnAnswerName: 'Guárdate una jugada',
  keepAnAnswerLesson:
    'Piensa en tu próximo turno. Deja puntas en las que encajen tus otras fichas, para poder jugar cuando te vuelva a tocar.',
  nothingWouldFit: ({ better, other, who, otherOpen, tiles }) =>
    `${other} deja ${ends(otherOpen)}, y ahí ${does(who, 'no llevas', 'no lleva')} nada; tras ${better}, ${agree(who, 'podrías', 'podría')} poner ${some(tiles)}`,
  holdsEveryEnd: ({ better, other, who, open, missing }) =>
    `${better} deja ${ends(open)}, y ${does(who, 'tienes', 'tiene')} ficha para cada punta; ${other} deja ${the(missing)}, que no ${agree(who, 'llevas', 'lleva')}`,

  keepYourNumbersName: 'Conserva tus números',
  keepYourNumbersLesson:
    'Con muchos números distintos es raro quedarse sin jugar. Gasta los que tienes repetidos, y guarda la última ficha de cada uno.',
  givesUpNumbers: ({ better, other, who, lost, fewer, kept }) =>
    `tras ${other}, ${does(who, 'te quedas', 'se queda')} sin ${noneOf(lost)}, y con ${counted(fewer, 'número distinto', 'números distintos')}; tras ${better}, con ${kept}`,

  shedHeavyName: 'Suelta la ficha alta',
  shedHeavyLesson:
    'Los tantos de las fichas que te quedan son lo que cuesta perder la mano, y lo que decide un tranque. Si lo demás da igual, juega la más alta.',
});
