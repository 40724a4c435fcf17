import type { Person } from '../../core/language/person.ts';
import { counted, does, ownedBy } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { could, howOften, some } from '../shared/grammar.es.ts';
import { inTrumps, ofCount, SUITS } from './grammar.es.ts';
import type { SuitId } from './suits.ts';
import type { m } from './themes.en.ts';

const kept = (tile: string, highestIn: SuitId | null): string =>
  highestIn === null ? `el ${tile}, que es triunfo` : `el ${tile}, que nadie más supera en ${SUITS[highestIn]}`;

const partnerOf = (who: Person): string => ownedBy(who, 'la pareja');

export const es = translation<typeof m>('texas-42.themes', {
  drawTrumpsName: 'Arrastra los triunfos',
  drawTrumpsLesson:
    'Si la apuesta es tuya, sal primero con tus triunfos altos. Quien tenga alguno tiene que jugarlo, y cuando se les acaben, nadie podrá matar tus dobles ni tus fichas de cuenta.',
  drawTrumps: ({ better, other, trumps }) =>
    `nada gana al ${better}, y quien tenga triunfo debe jugarlo; si no, ${could(trumps)} matar el ${other}`,

  keepATrumpName: 'Guarda un triunfo',
  keepATrumpLesson:
    'Un triunfo te devuelve la salida después de perder una baza. Cuando a la otra pareja ya no le queden, deja de arrastrar. Sal con una floja mientras puedas permitirte perderla, y guarda un triunfo para volver a entrar.',
  keepATrump: ({ better, other }) =>
    `a la otra pareja no le quedan triunfos, así que sal ahora con el ${better}, y guarda el ${other} para recuperar la salida`,

  leadAWinnerName: 'Sal con una firme',
  leadAWinnerLesson:
    'Sal con una firme: la ficha más alta que quede de un palo, como un doble. Conservas la salida, y tu pareja sabe que puede echar cuenta sin peligro.',
  leadAWinner: ({ better, other, suit, otherSuit, threats }) =>
    `nadie más supera el ${better} en ${SUITS[suit]}; ${could(threats)} ganarle al ${other} en ${SUITS[otherSuit]}`,

  loseCheaplyName: 'Pierde barato',
  loseCheaplyLesson:
    'Cuando tengas que salir con una ficha que puede perder, elige un palo en el que no quede cuenta. Así la baza cuesta 1 punto, y no 6 u 11.',
  loseCheaply: ({ better, other, more, less, atRisk }) =>
    `las dos salidas pueden perder, pero el ${other} arriesga ${ofCount(more)} (${some(atRisk)}), y el ${better}, ${less || 'nada'}`,

  giveCountName: 'La cuenta, a tu pareja',
  giveCountLesson:
    'Cuando tu pareja va ganando la baza, échale una ficha de cuenta. Si te la guardas, puede acabar cayendo en una baza de los rivales.',
  giveCount: ({ better, other, who, best, more, less }) =>
    `${partnerOf(who)} va ganando la baza con el ${best}, y el ${better} le suma ${ofCount(more)}; el ${other}, ${less || 'nada'}`,

  bankYourCountName: 'Asegura tu cuenta',
  bankYourCountLesson:
    'Si puedes ganar una baza con una ficha de cuenta, sus puntos ya son tuyos. Si te la guardas, quizá tengas que soltarla bajo una más alta.',
  bankYourCount: ({ better, other, more, less }) =>
    `el ${better} gana a todo lo jugado, y mete en la baza sus ${ofCount(more)}; el ${other}, ${less || 'nada'}`,

  stayUnderName: 'Déjasela a tu pareja',
  stayUnderLesson:
    'La baza que va ganando tu pareja ya es tuya. No gastes un triunfo en quitársela: guárdalo para que gane su propia baza.',
  stayUnder: ({ better, other, who, best }) =>
    `${partnerOf(who)} ya va ganando con el ${best}; el ${other} solo le quitaría la baza, así que juega el ${better} y guarda ese triunfo`,

  keepCountName: 'Al rival, nada de cuenta',
  keepCountLesson:
    'Cuando la otra pareja va ganando la baza, o aún puede ganarla, no le des nada. Guarda tu cuenta para una baza que sea tuya.',
  keepCountFromThem: ({ better, other, who, best, more, less }) =>
    `${does(who, 'vas', 'va')} ganando la baza con el ${best}, y el ${other} le sumaría ${ofCount(more)}; el ${better}, ${less || 'nada'}`,
  keepCountForNow: ({ better, other, who, best, more, less, threats }) =>
    `${does(who, 'aún no has', 'aún no ha')} jugado, y ${could(threats)} ganarle al ${best}; el ${other} arriesgaría ${ofCount(more)}, y el ${better}, ${less || 'nada'}`,

  takeTheTrickName: 'Llévate la baza',
  takeTheTrickLesson:
    'Si la otra pareja va ganando una baza y puedes quitársela, hazlo, sobre todo si lleva cuenta. Además te quedas con la salida.',
  takeTheTrick: ({ better, other, who, best, points }) =>
    `el ${better} supera ${ownedBy(who, `el ${best}`)}, en una baza que ya vale ${counted(points, 'punto')}; el ${other}, no`,

  saveAWinnerName: 'Reserva tus firmes',
  saveAWinnerLesson:
    'Cuando tu ficha no va a cambiar quién gana la baza, tira una que nunca podría ganar otra. Guarda tus triunfos, y la ficha más alta de cada palo.',
  eitherWins: ({ better, other, highestIn }) =>
    `las dos fichas ganan a todo lo jugado, así que usa el ${better} y guarda ${kept(other, highestIn)}`,
  neitherWins: ({ better, other, highestIn, best }) =>
    `ninguna de las dos gana al ${best}, así que tira el ${better} y guarda ${kept(other, highestIn)}`,

  passLabel: 'pasar',
  passPhrase: 'pasar',
  bidLabel: ({ bid }) => `apostar ${bid}`,
  bidPhrase: ({ bid }) => `apostar ${bid}`,
  trumpsLabel: ({ trumps }) => `jugar ${inTrumps(trumps)}`,
  trumpsPhrase: ({ trumps }) => `jugar ${inTrumps(trumps)}`,

  madeMoreOften: ({ better, other, after, otherwise }) =>
    `tras ${better}, la apuesta se cumple ${howOften(after)}; tras ${other}, ${howOften(otherwise)}`,
  setMoreOften: ({ better, other, after, otherwise }) =>
    `tras ${better}, la apuesta se tumba ${howOften(after)}; tras ${other}, ${howOften(otherwise)}`,
});
