import type { Person } from '../../core/language/person.ts';
import { Does, listed, subject } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { noneOf, theyScore } from '../shared/grammar.es.ts';
import type { m } from './words.en.ts';

const held = (hands: readonly { who: Person; pips: number }[]): string =>
  listed(hands.map(({ who, pips }) => `${subject(who)} con ${pips}`));

export const es = translation<typeof m>('partner.words', {
  latin: 'Latino',
  spanish: 'Español',
  'puerto-rican': 'Puertorriqueño',
  quinientos: 'Quinientos',
  dominican: 'Dominicano',
  cuban: 'Cubano',
  jamaican: 'Jamaicano',

  blocked: ({ open }) => `Tranque: nadie lleva ${noneOf(open)}.`,
  lighterPairWins: 'Gana la pareja con menos tantos.',
  lightestHandWins: 'Gana quien tiene menos tantos.',
  lightest: ({ hands }) => `${hands.length > 1 ? 'Quienes menos tienen' : 'Quien menos tiene'}: ${held(hands)}.`,
  blockerCompares: 'Quien trancó cuenta contra el asiento siguiente.',
  compared: ({ hands }) => `Tantos: ${held(hands)}. Gana quien tiene menos; si empatan, quien trancó.`,

  tied: ({ prize }) => `Hay empate, así que nadie anota${prize ? `, y se pierde el premio de ${prize}` : ''}.`,
  backToNought: ({ people }) =>
    `${Does(people, 'ganas', 'gana')} la mano estando a cero, así que las dos parejas vuelven a cero.`,
  sixLove: ({ people, target }) => `${theyScore(people)} 1. ¡${target === 6 ? 'Seis' : target} a cero!`,
  scoresAllHands: ({ people, sum }) => `${theyScore(people)} los tantos de los cuatro: ${sum}.`,
  chuchazoAdds: ({ sum }) => `¡Chuchazo! La última ficha fue el 0-0: ${sum}.`,
  capicuaAdds: ({ sum }) => `¡Capicúa! La última ficha iba por las dos puntas: ${sum}.`,
  prizeAdds: ({ round, sum }) => `Con el premio de la mano ${round}: ${sum}.`,
  hadPassBonuses: ({ people, points }) =>
    `${Does(people, 'anotaste', 'anotó', 'anotaron')} además ${points} por pases.`,

  chuchazo: '¡Chuchazo!',
  capicua: '¡Capicúa!',
  roundBlocked: '¡Tranque!',
  openingPass: ({ people, points }) => `¡Pase de salida! ${theyScore(people)} ${points}.`,
  passBonus: ({ people, points }) => `¡Pase corrido! ${theyScore(people)} ${points}.`,
  prizeAtStake: ({ prize }) => `El premio de esta mano es de ${prize}.`,
  tipPlaying: 'Las fichas con ▲ encajan. Repite tu número, y no tapes el de tu pareja.',
});
