import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('multiplayer', {
  waitingRoom: 'sala de espera',
  thePlayers: 'los jugadores',

  sendLinkOrLine: 'Manda a cada cual su enlace, para el navegador, o su línea, para una terminal.',
  sendLine: 'Manda a cada cual su línea. La pega en una terminal, y no necesita nada más.',
  fingerprint: 'La primera vez, ssh les pedirá confirmar esta clave:',
  timeLeft: ({ time }) => `quedan ${time}`,

  qrTitle: ({ name }) => `Para ${name}: apunta aquí la cámara del teléfono`,
  qrNotInAscii: 'Un código QR no se puede dibujar en ASCII.',
  qrNeedsRows: ({ rows }) => `Este código QR necesita una ventana de ${rows} filas.`,

  sayField: 'Di:',
  said: ({ name, isOnlooker, text }) => `${name}${isOnlooker ? ' (mirando)' : ''}: "${text}"`,
  phraseMenu: ({ phrases }) => phrases.map((phrase, index) => `${index + 1} ${phrase}`).join('  '),
  nothingSaid: ({ phrases }) => `Escribe decir, y luego un mensaje o un número: ${phrases}`,

  more: 'más',
  qrCode: 'código QR',
  anotherGuest: 'otra persona',
  seatToBot: 'poner o quitar bot',
  send: 'enviar',
  cancel: 'cancelar',
  back: 'atrás',
  quit: 'cerrar',
  wholeGroup: 'Todo el grupo',
  qrTitleForGroup: 'El enlace para todo el grupo',
});
