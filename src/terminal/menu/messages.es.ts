import { counted, KINDS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { PlayerKind } from '../../core/match/seats.ts';
import type { m } from './messages.en.ts';

const whoPlayed = (players: readonly { name: string; kind: PlayerKind }[]): string =>
  players.map(({ name, kind }) => `${name} (${KINDS[kind]})`).join(', ');

export const es = translation<typeof m>('menu', {
  title: 'dominoes',
  motto: 'juegos de fichas, con bots que no hacen trampa',
  yours: 'Lo tuyo',
  gameTip: 'juego',
  continue: 'Continuar',
  continueNote: ({ game, scores }) => `${game}: ${scores}`,
  playAgain: 'Jugar otra',
  playAgainNote: 'Otro reparto, con las reglas y los jugadores de tu última partida.',
  daily: 'Reparto del día',
  dailyNote: 'Una partida corta contra el bot difícil, hoy la misma para todo el mundo.',
  learn: 'Aprender',
  learnNote: 'Lecciones cortas, de una sola idea, con posiciones para practicar.',
  puzzles: 'Problemas',
  puzzlesNote: 'Encuentra la mejor jugada, en posiciones nuevas y en tus propios errores.',
  host: 'Invitar',
  hostNote: 'Juega con amigos, que entran tocando un enlace o con una línea de ssh.',
  houseRules: 'Reglas de la casa',
  houseRulesNote: 'Las reglas de tu mesa, que guardas al preparar una partida.',
  saved: 'Guardadas',
  savedNote: 'Sigue, vuelve a ver, repasa o borra una partida guardada.',
  results: 'Resultados',
  resultsNote: 'Tus victorias, tus rachas y los puntos que regalas.',
  settings: 'Ajustes',
  settingsNote: 'Tu nombre, el idioma, el ritmo, el ratón, los puntos a la vista y el pase automático.',

  savedMatches: 'Partidas guardadas',
  matchCount: ({ count }) => counted(count, 'partida'),
  noMatchesYet: 'Todavía ninguna. Cada partida que juegas se guarda aquí sola.',
  playersAndSeed: ({ players, seed }) => `${whoPlayed(players)}; semilla ${seed}`,
  playersHosted: ({ players }) => `${whoPlayed(players)}; con invitados`,
  damaged: 'dañada',
  askDeleteMatch:
    '¿Borrar para siempre esta partida, también de tus resultados? Con y se borra; con cualquier otra tecla, no.',
  goOnTip: 'seguir',
  replayTip: 'repetición',
  reviewTip: 'repaso',
  deleteTip: 'borrar',
  deleteItTip: 'borrar',

  noRulesYet: 'No hay ninguna guardada. Abre un juego en el menú y elige Guardar.',
  askDeleteRules: ({ name }) => `¿Borrar ${name}?`,
  fromAShell: ({ command }) => `Con un comando: ${command}`,
  keepTip: 'conservar',
  setUpTip: 'preparar partida',

  name: 'Nombre',
  nameHelp: 'Cómo te llamas en la mesa, y para tus invitados.',
  nameNote: 'Si no pones ninguno, serás "Tú".',
  pace: 'Ritmo',
  paceHelp: 'Lo rápido que juegan los bots. En la mesa se cambia con p.',
  mouse: 'Ratón',
  mouseHelp:
    'Activado, con un clic eliges y juegas. Si no, el ratón selecciona texto, como siempre. En la mesa se cambia con x.',
  marks: 'Ver puntos',
  marksHelp:
    'Activado, cada ficha muestra lo que anotaría, como +30. Si no, la cuenta la haces tú. En la mesa se cambia con k.',
  autoKnock: 'Autopase',
  autoKnockHelp: 'Activado, cuando no llevas, pasas o robas sin tocar nada. Si no, hay que pulsar Enter.',
  remembered: 'Estos ajustes se recuerdan. Las opciones de un comando mandan sobre ellos.',
});
