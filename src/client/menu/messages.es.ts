import { didYouMean, listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('client.menu', {
  motto: 'juegos de fichas, con bots que no hacen trampa',
  continue: 'Continuar',
  continueNote: ({ game, scores }) => `${game}: ${scores}`,
  daily: 'Reparto del día',
  dailyNote: 'Una partida corta contra el bot difícil, hoy la misma para todo el mundo.',
  learn: 'Aprender',
  learnNote: 'Lecciones cortas, de una sola idea, con posiciones para practicar.',
  puzzles: 'Problemas',
  puzzlesNote: 'Encuentra la mejor jugada, en posiciones nuevas y en tus propios errores.',
  houseRules: 'Reglas de la casa',
  saved: 'Guardadas',
  savedNote: 'Sigue, vuelve a ver, repasa o borra una partida guardada.',
  results: 'Resultados',
  resultsNote: 'Tus victorias, tus rachas y los puntos que regalas.',
  savedMatches: 'Partidas guardadas',
  noMatchesYet: 'Todavía ninguna. Cada partida que juegas se guarda aquí sola.',
  damaged: 'dañada',
  askDeleteRules: ({ name }) => `¿Borrar ${name}?`,
  rulesNameTooLong: ({ length, most }) => `Ese nombre tiene ${length} caracteres, y el máximo es ${most}.`,
  noSuchRules: ({ typed, meant, saved }) =>
    `no hay reglas guardadas como ${typed}.${didYouMean(meant)} Tienes estas: ${listed(saved)}.`,
  noRulesYet: ({ typed }) =>
    `no hay reglas guardadas como ${typed}, ni con otro nombre: en el menú, abre un juego y elige Guardar.`,
  unusableRules: ({ name, cause }) => `las reglas guardadas como ${name} no se pueden usar: ${cause}`,
  noProgramsInLinks: 'un enlace no puede sentar a un bot externo.',
});
