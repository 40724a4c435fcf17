import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('web.widgets', {
  close: 'Cerrar',
  cancel: 'Cancelar',
  back: 'Volver',
  loading: 'Cargando…',
  notFetched: 'no se pudo cargar. Revisa tu conexión, y carga la página otra vez.',

  chat: 'Chat',
  nothingSaid: 'Nadie ha dicho nada todavía.',
  onlooker: ({ name }) => `${name} (mirando)`,
  phrases: 'Frases rápidas',
  message: 'Mensaje',
  send: 'Enviar',
  openChat: 'Di algo…',
  latest: ({ name, text }) => `${name}: ${text}`,

  copy: 'Copiar',
  copied: 'Copiado.',
  copyByHand: 'Ya está seleccionado: cópialo desde el menú.',
  share: 'Compartir',
  qrCode: 'El enlace en un código QR, para la cámara del teléfono',
  noLanguage: 'No se pudo cargar ese idioma. Revisa tu conexión, y carga la página otra vez.',
  showMore: ({ count }) => `Ver más (${count})`,
  game: 'Juego',
});
