import { counted, grouped, KINDS, listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { choiceName, fieldName } from './fields.es.ts';
import type { Setting } from './flags.ts';
import type { m } from './lobby.en.ts';

const RESULTS = { won: 'victoria', drew: 'empate', lost: 'derrota' };
const YOU = { won: 'ganaste', drew: 'empataste', lost: 'perdiste' };

const setting = ({ key, value }: Setting): string =>
  `${fieldName(key)}: ${typeof value === 'boolean' ? (value ? 'sí' : 'no') : choiceName(String(value))}`;

export const es = translation<typeof m>('words.lobby', {
  yourMove: 'Te toca',
  yourLiveMatch: 'Tu partida en vivo',
  waitingForYou: 'Te esperan',
  keptForYou: 'Te guardan asiento',
  openSeats: 'Asientos libres',
  yourTables: 'Tus mesas',
  toWatch: 'Para mirar',

  botSeat: ({ level }) => `bot ${KINDS[level]}`,
  resignedSeat: ({ name }) => `un bot por ${name}`,
  openSeat: 'libre',
  keptSeat: ({ name }) => `para ${name}`,

  rules: ({ rated, clock, options }) =>
    [rated ? 'puntuable' : 'no puntuable', `${clock} por jugada`, ...options.map(setting)].join(', '),
  timeLeft: ({ time }) => `quedan ${time}`,
  table: ({ group, id, game, rules, seats }) => `${group}: mesa ${id}, ${game} (${rules}): ${seats.join(', ')}.`,
  waitingFor: ({ names }) => `Esperando a ${listed(names)}, con el reloj parado.`,
  notYetFull: 'Aún falta gente.',
  toMove: ({ name, moves, time }) =>
    `Le toca a ${name}, tras ${counted(moves, 'jugada')}${time === null ? '' : `; le quedan ${time}`}.`,

  aborted: ({ id, name }) => `La mesa ${id} se anula, sin resultado: lo pidió ${name}.`,
  noShow: ({ id, name }) => `La mesa ${id} se anula, sin resultado: ${name} no llegó a tiempo.`,
  expired: ({ id }) => `La mesa ${id} se anula, sin resultado: llevaba demasiado esperando.`,
  deserted: ({ id }) => `La mesa ${id} se anula, sin resultado: no quedaba nadie.`,
  ready: ({ id, game }) => `Tu mesa ${id}, de ${game}, ya está lista.`,
  seatKept: ({ id, host, game }) => `${host} te guarda un asiento en la mesa ${id}, de ${game}.`,
  rematchOffered: ({ id, host }) => `${host} pide la revancha, en la mesa ${id}.`,

  inLobby: 'en la sala',
  atTable: ({ id }) => `en la mesa ${id}`,
  away: 'ausente',

  headToHead: ({ won, drawn, lost }) =>
    `ganaste ${grouped(won)}, ${drawn > 0 ? `empataste ${grouped(drawn)}, ` : ''}perdiste ${grouped(lost)}`,
  verdict: ({ verdict }) => RESULTS[verdict],
  scores: ({ players }) =>
    players.map(({ name, score, hasLeft }) => `${name} ${grouped(score)}${hasLeft ? ' (se fue)' : ''}`).join(', '),
  missedResult: ({ verdict, id, game, scores }) =>
    `Mientras no estabas, ${YOU[verdict]} la partida ${id}, de ${game}: ${scores}.`,

  ownLine: 'Tu línea personal, para entrar desde cualquier dispositivo. No la compartas:',
  ownLineAndLink: 'Tu línea y tu enlace, para entrar desde donde sea. No los compartas:',
  notRemembered:
    'El club no tiene clave ni cookie para reconocer este dispositivo: solo podrás volver con tu línea o tu enlace personal.',
  sorry: ({ reason }) => `Lo siento, ${reason}`,
});
