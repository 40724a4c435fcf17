import { counted, grouped } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

const TIMES = { s: 'segundo', m: 'minuto', h: 'hora', d: 'día' };

export const es = translation<typeof m>('web.club', {
  join: 'Entrar al club',
  welcome: ({ name }) => `¡Hola, ${name}!`,
  aboutOwnLink: 'Con este enlace entras desde cualquier dispositivo. Guárdalo ahora, y no lo compartas.',
  ownLine: 'Tu línea personal de ssh',
  inATerminal: 'En una terminal',
  toLobby: 'Ir a la sala',
  makeLink: 'Crear un enlace nuevo',
  rename: 'Cambiar mi nombre',

  tabs: 'El club',
  tablesTab: 'Mesas',
  membersTab: 'Miembros',
  ratingsTab: 'Ratings',
  historyTab: 'Historial',
  calls: ({ count }) => `Te esperan en ${counted(count, 'mesa')}`,
  titleWithCalls: ({ count, club }) => `(${count}) ${club}`,
  profile: 'Tu nombre y tu enlace',

  versus: 'contra',
  goThere: 'Ir',
  sitDown: 'Sentarme',
  watch: 'Mirar',
  decline: 'Rechazar',
  openTable: 'Abrir una mesa',
  aboutOpening: 'Cualquier juego y cualquier regla, en vivo o por turnos durante días.',
  atOnce: 'Empieza ya, y no es puntuable.',
  crowdNames: ({ names }) => names.join(', '),
  dismiss: 'Quitar el aviso',

  clock: 'Tiempo por jugada',
  clockChoice: ({ count, unit }) => counted(count, TIMES[unit]),
  byTurns: 'Se juega por turnos: nadie tiene que quedarse en la mesa.',
  you: 'Tú',
  openIt: 'Abrir la mesa',
  whenRated:
    'Es puntuable si juegan miembros contra miembros, a un juego de habilidad, con cinco fichas o más y, si hay bots de pareja, del mismo nivel.',

  seats: 'Asientos',
  yourSide: 'Nosotros',
  againstYou: 'Rivales',
  side: ({ number }) => `Bando ${number}`,

  notHere: 'por llegar',
  startWithBots: 'Empezar con bots',
  stand: 'Dejar mi asiento',
  giveUp: 'Abandonar o anular',
  fairDeal: 'Comprobar el reparto',
  resign: 'Abandonar',
  aboutResigning: ({ rated }) => `Abandonar cuenta como derrota${rated ? ', también para el rating' : ''}.`,
  callOff: 'Anular',
  aboutCallingOff: 'Si la anulas, nadie gana ni pierde.',
  keepPlaying: 'Quedarme',
  leavingLive:
    'No pierdes tu asiento. Mientras alguien siga jugando, tu reloj corre, y si se acaba juega un bot por ti.',
  leavingByTurns: 'No pierdes tu asiento, y en la sala verás cuándo te toca.',
  atThisTable: 'Quién está en la mesa',
  nobodyElse: 'No hay nadie más.',
  rematch: 'Revancha',
  acceptRematch: 'Aceptar la revancha',
  replay: 'Repetición',
  review: 'Repaso',

  findMember: 'Buscar a alguien',
  noSuchMember: 'En el club nadie se llama así.',
  yourResults: ({ won, drawn, lost }) =>
    `Ganaste ${grouped(won)}, ${drawn > 0 ? `empataste ${grouped(drawn)}, ` : ''}perdiste ${grouped(lost)}`,
  notPlayed: 'Aún no tienes partidas puntuables con esta persona.',
  invite: ({ name }) => `Abrir una mesa con ${name}`,
  watchTable: ({ id }) => `Ir a la mesa ${id}`,
  mute: 'Silenciar',
  unmute: 'Dejar de silenciar',
  aboutMuting: 'No verás los mensajes de quien silencies, y no se enterará.',

  placeColumn: '#',

  aboutMatch: ({ id, day, rated }) => `Partida ${id}, ${day}, ${rated ? 'puntuable' : 'no puntuable'}`,
  notOver: 'Esa partida no ha terminado.',
  won: 'ganó',
  drew: 'empató',
  left: 'se fue',
  playAlone: 'Jugar por mi cuenta',
  aboutPlayingAlone: 'Bots, lecciones y un anotador. Te avisamos cuando tu mesa esté lista.',

  push: 'Avisarme cuando me toque',
  aboutPush: 'Un aviso en este dispositivo, aunque cierres la página.',
  pushNeedsHttps: 'Los avisos necesitan un enlace https. Pídeselo a quien lleva el club.',
  pushNeedsHomeScreen: 'En un iPhone o un iPad, toca Compartir, luego Agregar a inicio, y abre el club desde ahí.',
  pushUnknown:
    'Este navegador no tiene avisos. Prueba con Chrome, Edge, Firefox o Safari, fuera de una ventana privada.',
  pushDenied: 'Los avisos de esta página están bloqueados. Permítelos en los ajustes del navegador.',
  pushUnreachable: 'El navegador no pudo conectar con su servicio de avisos. Revisa tu conexión, e inténtalo de nuevo.',
});
