import { counted, grouped } from '../core/language/spanish.ts';
import { translation } from '../core/language/translation.ts';
import type { m } from './club.en.ts';

export const es = translation<typeof m>('club', {
  usualName: 'El club',

  wrongCode: ({ wayIn }) =>
    `${wayIn === 'link' ? 'Este enlace' : 'Esta línea'} tiene un código incorrecto o vencido: pide a quien lleva el club la invitación, o un enlace personal.`,
  tooManyNewcomers: 'Está llegando demasiada gente a la vez. Inténtalo de nuevo.',
  tooManyDevices: 'Entraste desde demasiados dispositivos, así que este se desconectó.',
  invitationChanged: 'La invitación cambió. Pide la nueva a quien lleva el club.',
  removed: 'Quien lleva el club te dio de baja.',
  signedOut: 'Quien lleva el club cerró tu sesión, y tiene un enlace personal nuevo para ti.',
  closed: 'El club está cerrado por ahora, con los relojes parados. Para volver, entra igual que antes.',

  needsAName: 'primero necesitas un nombre.',
  noLongerIn: 'ya no estás en el club.',
  cannotSave: ({ cause }) => `el club no puede guardar ahora mismo (${cause}). Inténtalo más tarde.`,
  clubFull: ({ most }) => `el club está lleno: tiene ${counted(most, 'miembro')}.`,
  noSuchMember: ({ typed }) => `en el club nadie se llama ${typed}.`,
  unfitName: 'el nombre debe llevar alguna letra, y no confundirse con un bot, un asiento libre o "Tú".',
  nameTooLong: ({ most }) => `el nombre puede tener hasta ${most} caracteres.`,
  nameTaken: ({ name }) =>
    `ese nombre ya es de ${name}. Si eres tú, usa tu enlace personal, o pide uno a quien lleva el club.`,
  mutingYourself: 'solo puedes silenciar a otras personas.',

  wrongSeatCount: ({ players }) => `esa mesa necesita ${players} asientos.`,
  wrongClock: 'el tiempo para cada jugada va de un segundo a siete días.',
  tooManyRounds: ({ most }) => `aquí una partida tiene ${most} manos como máximo.`,
  targetTooHigh: ({ most }) =>
    `aquí la meta es de ${grouped(most)} como máximo, salvo que pongas también un número de manos.`,
  needsOwnSeat: 'un asiento tiene que ser el tuyo: agrega --seat me.',
  twoSeats: 'nadie puede tener dos asientos en una mesa.',
  tooManyTables: ({ most }) => `el club ya tiene ${counted(most, 'mesa')}.`,
  tooManySeats: ({ most }) => `ya tienes asiento en ${counted(most, 'mesa')}. Termina una partida, o deja un asiento.`,

  notAtAMatch: 'no estás en ninguna partida.',
  noSuchTable: ({ id }) => `no existe la mesa ${id}.`,
  noSuchMatch: ({ id }) => `no existe la partida ${id}.`,
  notYourMatch: ({ id }) => `no has jugado ninguna partida con el número ${id}.`,
  notSeated: ({ id }) => `no tienes asiento en la mesa ${id}.`,
  noFreeSeat: ({ id }) => `en la mesa ${id} no hay asiento para ti. Puedes mirar.`,
  hasResigned: ({ id }) => `abandonaste en la mesa ${id}. Puedes mirar.`,
  tableFull: ({ id }) => `la mesa ${id} ya está completa.`,
  notBegun: ({ id }) => `la partida de la mesa ${id} no ha empezado. Para dejar tu asiento, escribe levantarse.`,
  hasBegun: ({ id }) => `la partida de la mesa ${id} ya empezó. Puedes abandonar.`,
  underWay: ({ id }) => `la partida de la mesa ${id} está en marcha, y ya no se puede anular. Puedes abandonar.`,
  notOver: ({ id }) => `la partida de la mesa ${id} no ha terminado.`,
  isOver: ({ id }) => `la partida de la mesa ${id} ya terminó.`,
  unknownPushService:
    'el club solo manda avisos por el servicio de Google, Mozilla, Apple o Microsoft, y este navegador usa otro.',

  pushReady: ({ id, game }) => `Tu mesa ${id}, de ${game}, ya está lista.`,
  pushTurn: ({ id, game }) => `Te toca en la mesa ${id}, de ${game}.`,
  pushLate: ({ id, game, minutes }) =>
    `Tienes cerca de ${minutes < 90 ? counted(minutes, 'minuto') : counted(Math.round(minutes / 60), 'hora')} para jugar en la mesa ${id}, de ${game}.`,
});
