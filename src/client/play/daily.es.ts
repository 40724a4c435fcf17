import type { MatchResult } from '../../coach/daily/match-result.ts';
import { counted, grouped } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { choiceName } from '../words/fields.es.ts';
import type { m } from './daily.en.ts';

const I = { won: 'gané', drew: 'empaté', lost: 'perdí' };
const IT = { won: 'ganó', drew: 'empató', lost: 'perdió' };

const told = (verbs: typeof I, { verdict, score, rival }: MatchResult): string =>
  `${verbs[verdict]} ${grouped(score)} a ${grouped(rival)}`;

export const es = translation<typeof m>('play.daily', {
  firstTry: ({ date }) => `El reparto del ${date}, igual para todos. Solo cuenta este primer intento.`,
  peeked: ({ date }) => `Ya viste algo del reparto del ${date}, así que este intento cuenta como con ayuda.`,
  practice: ({ date }) => `Ya jugaste el reparto del ${date}. Solo cuenta el primer intento: esto es práctica.`,

  hardsResult: ({ hard }) => `Con tus fichas, el bot difícil ${told(IT, hard)}.`,
  streak: ({ days }) => `Racha: ${counted(days, 'día')}.`,
  toShare: 'Para compartir:',
  yourFirstTry: 'Tu primer intento:',
  shared: ({ game, variant, date, own, assisted, hard }) => {
    const title = [game, ...variant.map((id) => `(${choiceName(id)})`), date].join(' ');
    const rounds = own.rounds.map((lead) => (lead > 0 ? 'G' : lead < 0 ? 'P' : 'E')).join('');
    return `Reparto del día, ${title}: ${told(I, own)} (${rounds}${assisted ? ', con ayuda' : ''}); el bot ${told(IT, hard)}`;
  },
});
