import { counted, Does, UNITS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { choiceName } from '../words/fields.es.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('stats', {
  title: 'Resultados',
  reviewing: 'Repasando…',
  skipped: ({ complaint }) => `Se omite: ${complaint}`,

  unassisted: 'Sin deshacer ni pistas',
  hosted: 'Con amigos invitados',
  gameColumn: 'juego',
  againstColumn: 'contra',
  playedColumn: 'partidas',
  wonColumn: 'ganadas',
  streakColumn: 'racha',
  bestStreakColumn: 'mejor racha',
  opponents: ({ kinds }) => kinds.map(choiceName).join('+'),

  givenAway: ({ game, figure, unit, decisions }) =>
    `${game}: regalas ${figure} ${UNITS[unit]}s por decisión, en ${counted(decisions, 'decisión', 'decisiones')}.`,
  botsGiveAway: ({ easy, medium, hard }) =>
    `En tu lugar, el bot fácil regalaría ${easy}, el medio ${medium} y el difícil ${hard}.`,
  fallen: ({ earlier, lately }) => `Últimamente ha bajado de ${earlier} a ${lately}.`,
  risen: ({ earlier, lately }) => `Últimamente ha subido de ${earlier} a ${lately}.`,
  mistakes: ({ count }) => counted(count, 'error', 'errores'),
  points: ({ count, unit }) => counted(count, UNITS[unit]),
  toPractise: ({ command }) => `Para practicar: ${command}`,

  notCounted: ({ count }) => `Sin contar: ${counted(count, 'partida')} con alguna ayuda o con cambio de jugadores.`,
  unreviewed: ({ count }) => `${counted(count, 'partida')} sin repasar todavía.`,
  noneFinished: 'Todavía no has terminado ninguna partida.',
  unfinished: ({ count }) => `${counted(count, 'partida')} sin terminar.`,

  atRound: ({ round }) => `mano ${round}`,
  atMove: ({ move }) => `jugada ${move}`,
  drawn: 'empate',
  wonBy: ({ winners }) => Does(winners, 'ganaste', 'ganó', 'ganaron'),
});
