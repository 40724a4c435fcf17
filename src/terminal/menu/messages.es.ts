import { counted, KINDS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { PlayerKind } from '../../core/match/seats.ts';
import type { m } from './messages.en.ts';

const whoPlayed = (players: readonly { name: string; kind: PlayerKind }[]): string =>
  players.map(({ name, kind }) => `${name} (${KINDS[kind]})`).join(', ');

export const es = translation<typeof m>('menu', {
  title: 'dominoes',
  yours: 'Lo tuyo',
  gameTip: 'juego',
  playAgain: 'Jugar otra',
  playAgainNote: 'Otro reparto, con las reglas y los jugadores de tu última partida.',
  host: 'Invitar',
  hostNote: 'Juega con amigos, que entran tocando un enlace o con una línea de ssh.',
  houseRulesNote: 'Las reglas de tu mesa, que guardas al preparar una partida.',
  settings: 'Ajustes',
  settingsNote: 'Tu nombre, el idioma, el ritmo, el ratón, los puntos a la vista y el pase automático.',

  matchCount: ({ count }) => counted(count, 'partida'),
  playersAndSeed: ({ players, seed }) => `${whoPlayed(players)}; semilla ${seed}`,
  playersHosted: ({ players }) => `${whoPlayed(players)}; con invitados`,
  askDeleteMatch:
    '¿Borrar para siempre esta partida, también de tus resultados? La tecla y la borra; cualquier otra, no.',
  goOnTip: 'seguir',
  replayTip: 'repetición',
  reviewTip: 'repaso',
  deleteTip: 'borrar',
  deleteItTip: 'borrar',

  noRulesYet: 'No hay ninguna guardada. Abre un juego en el menú y elige Guardar.',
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
    'Activado, cada ficha muestra lo que anotaría, como +30. Si no, las cuentas las haces tú. En la mesa se cambia con k.',
  autoKnock: 'Autopase',
  autoKnockHelp: 'Activado, cuando no llevas, pasas o robas sin tocar nada. Si no, hay que pulsar Enter.',
  remembered: 'Estos ajustes se recuerdan. Las opciones de un comando mandan sobre ellos.',
});
