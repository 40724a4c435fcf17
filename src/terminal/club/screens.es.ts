import { translation } from '../../core/language/translation.ts';
import type { m } from './screens.en.ts';

export const es = translation<typeof m>('club-screens', {
  joinTip: 'entrar',
  leaveTip: 'irse',

  youAre: ({ name }) => `eres ${name}`,
  chat: 'Chat',
  howToSay: 'Con m dices algo.',
  tableRow: ({ game, seats }) => `${game}: ${seats.join(', ')}`,
  aboutTable: ({ id, rules }) => `Mesa ${id}: ${rules}.`,
  howToDecline: 'Con x rechazas el asiento.',
  howToGiveUp: 'Con g la dejas.',
  howToChangeGame: 'Con ←→ cambias de juego, y con ? ves sus reglas.',
  openForFriends: 'Abrir una mesa para amigos…',
  aboutOpening: 'Cualquier juego y reglas, en vivo o por turnos durante días.',
  howToAgree: 'Con n aceptas.',
  isInLobby: 'La tienes en la sala.',
  goThereTip: 'ir',
  watchTip: 'mirar',
  sitDownTip: 'sentarse',
  playTip: 'jugar',
  setUpTip: 'armar',
  ratingsTip: 'ratings',
  historyTip: 'historial',
  membersTip: 'miembros',
  linkTip: 'enlace',
  gameTip: 'juego',

  seatHelp: 'libre para cualquier miembro, guardado para alguien, o para un bot. El tuyo es el 1',
  openItTip: 'abrir',

  tableCorner: ({ id }) => `mesa ${id}`,
  startWithBotsTip: 'empezar con bots',
  standTip: 'levantarse',
  resignOrCallOffTip: 'abandonar o anular',
  callOffTip: 'anular',
  lobbyTip: 'sala',

  howToResign: ({ rated }) => `Pulsa y para abandonar. Es una derrota${rated ? ', y afecta a tu rating' : ''}.`,
  howToCallOff: 'Pulsa a para anularla, sin resultado.',
  keepPlayingTip: 'seguir jugando',
  resignTip: 'abandonar',
  callItOffTip: 'anular',

  dayColumn: 'día',
  gameColumn: 'juego',
  verdictColumn: 'para ti',
  scoresColumn: 'marcador',
  replayTip: 'repetición',
  reviewTip: 'repaso',
  rematchTip: 'revancha',

  whereColumn: 'dónde',
  headToHeadColumn: 'cara a cara',
  muteTip: 'silenciar o escuchar',
  renameTip: 'cambiar mi nombre',

  ratings: ({ game }) => `Clasificación: ${game}`,

  newLinkTip: 'crear otros',
});
