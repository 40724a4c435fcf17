import { counted, grouped, listed, UNITS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

const scored = ({ scores }: { scores: readonly { name: string; score: number }[] }): string =>
  scores.map(({ name, score }) => `${name} ${grouped(score)}`).join(', ');

export const es = translation<typeof m>('pad', {
  notSaved: ({ cause }) => `No se guardó, y el anotador queda como estaba: ${cause}`,
  changedElsewhere: 'No se guardó, porque esta partida cambió en otra pestaña. El anotador ya muestra ese cambio.',
  sameName: ({ name }) => `Hay dos con el nombre ${name}. Agrega una letra para distinguirlos.`,

  player: ({ number }) => `Jugador ${number}`,
  partners: ({ names }) => listed(names),
  either: ({ names }) => listed(names, 'o'),
  whoScored: '¿Quién anota?',

  gameAndVariety: ({ game, variety }) => `${game}, ${variety}`,
  goal: ({ target, rounds, unit, lowWins }) =>
    [
      target && `A ${counted(target, UNITS[unit])}`,
      rounds && counted(rounds, 'mano'),
      lowWins && 'gana quien menos suma',
    ]
      .filter(Boolean)
      .join(', '),

  weWin: '¡Ganamos!',
  theyWin: '¡Ganan ellos!',
  wins: ({ name, isPair }) => `¡${isPair ? 'Ganan' : 'Gana'} ${name}!`,
  sharedWin: ({ names }) => `¡${listed(names)} comparten la victoria!`,
  draw: '¡Empate!',

  scores: scored,
  tally: (scores) => `Partidas ganadas: ${scored(scores)}`,
  line: (line) =>
    [
      `Mano ${line.round}: ${scored(line) || 'nadie anota'}`,
      ...line.notes,
      ...(line.isCounted ? [] : ['No cuenta']),
    ].join('. '),
  result: (result) =>
    `Dominó (${result.title})${result.verdict ? `. ${result.verdict}` : ', por ahora:'} ${result.scores}.${result.tally ? ` ${result.tally}.` : ''}`,
  moreThanTheSet: ({ most }) => `Todas las fichas juntas solo suman ${grouped(most)}.`,
});
