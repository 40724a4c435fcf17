import { counted, grouped, listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './lines.en.ts';

const COMMANDS: Readonly<Record<string, string>> = {
  abort: 'anular',
  join: 'unirse',
  record: 'registro',
  rematch: 'revancha',
  resign: 'abandonar',
  stand: 'levantarse',
  watch: 'mirar',
};

export const es = translation<typeof m>('club-lines', {
  help: [
    'nueva JUEGO abre una mesa, con un asiento libre. Admite las opciones del juego, y --players, --bots, --clock 45s',
    '  (hasta 7d) y --seat con yo, libre, miembro:Nombre o un nivel. Para jugar ya contra un bot: nueva canton --seat yo',
    'mesas muestra las mesas; con unirse N te sientas, o vuelves a tu asiento; con mirar N miras; con volver vas a la sala.',
    'Antes de la partida, empezar pone bots en los asientos vacíos, y con levantarse dejas o rechazas el tuyo.',
    'abandonar da la partida por perdida; anular cancela una recién empezada o en espera; revancha N la juega otra vez.',
    'Para hablar: decir TEXTO, quien, silenciar NOMBRE y escuchar NOMBRE.',
    'Para ver resultados: clasificacion JUEGO, historial, rivales y registro N. Las listas admiten --json.',
    'nombre NOMBRE te cambia el nombre, enlace te da una línea para otro dispositivo, y con cerrar te vas sin perder tus asientos.',
  ].join('\n'),

  welcomeNewcomer: ({ club }) => `${club} te da la bienvenida. Para entrar, elige un nombre, así: nombre Ana`,
  welcomeMember: ({ name }) => `Hola, ${name}. Escribe ayuda para ver qué puedes hacer.`,
  welcomeBack: ({ club, name }) => `${club} te saluda de nuevo, ${name}. Escribe ayuda para ver qué puedes hacer.`,
  renamed: ({ name }) => `Ahora te llamas ${name}.`,
  inLobby: 'Estás en la sala.',
  opened: ({ id }) => `Mesa ${id}`,
  howToJoin: ({ id }) => `Escribe unirse ${id}`,
  seated: ({ id }) => `Tienes asiento en la mesa ${id}.`,
  watching: ({ id }) => `Estás mirando la mesa ${id}.`,
  stood: ({ id }) => `Ya no tienes asiento en la mesa ${id}.`,
  resigned: ({ id, goesOn }) => `Abandonaste en la mesa ${id}${goesOn ? ', y un bot juega en tu lugar' : ''}.`,
  startsWhenFull: 'Se empieza cuando la mesa esté completa.',
  goesOnWhenAllAreAtIt: 'La partida sigue cuando no falte nadie en la mesa.',
  muted: ({ name }) => `Ya no oyes a ${name}. Para deshacerlo, usa escuchar.`,
  unmuted: ({ name }) => `Vuelves a oír a ${name}.`,

  here: ({ members }) => `Aquí: ${members.map(({ name, place }) => `${name} (${place})`).join(', ')}.`,
  noTables: 'No hay mesas. Para jugar ya contra un bot, escribe: nueva canton --seat yo',
  rating: ({ place, name, rating, provisional, won, played }) =>
    `${place}. ${name}, ${rating}${provisional ? ' (provisional)' : ''}: ganó ${won} de ${counted(played, 'partida')}.`,
  noRatings: 'Todavía no hay partidas puntuables de ese juego.',
  pastMatch: ({ id, day, cells }) => `Partida ${id}: ${[day, ...cells].join('; ')}.`,
  noMatches: 'Todavía no has terminado ninguna partida.',
  rival: ({ name, results }) => `Contra ${name}: ${results}.`,
  noRivals: 'Todavía no has jugado contra nadie del club.',

  nameFirst: 'primero elige un nombre, así: nombre Ana',
  lineTooLong: ({ longest }) => `esa línea tiene más de ${grouped(longest)} caracteres.`,
  paused: 'el juego está en pausa.',
  notYourTurn: 'no es tu turno. Escribe ayuda para ver qué puedes hacer.',
  notACommand: ({ typed }) => `${typed} no es un comando. Escribe ayuda para verlos.`,
  needsATable: ({ command, typed }) =>
    `${typed === null ? 'falta el número de la mesa' : `${typed} no es un número de mesa`}. Se escribe así: ${COMMANDS[command] ?? command} 3. Con mesas las ves todas.`,
  notInPlay: ({ id }) => `no hay ninguna mesa ${id} en juego.`,
  startNeedsATable: 'empezar es para la mesa en la que estás. Abre una con nueva, o ve a la tuya con unirse.',
  theLevel: 'el nivel',
  unknownSeat: ({ allowed, typed }) => `--seat debe ser ${listed(allowed, 'o')}, no ${typed}.`,
  wrongFlags: ({ complaint }) =>
    `${complaint.replace('\n', ' ')}. Una mesa admite las opciones de su juego, --players, --seat, --bots y --clock.`,
});
