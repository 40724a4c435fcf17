import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('web.worker', {
  notStarted: 'no se pudieron cargar los bots ni el análisis. Revisa tu conexión, y carga la página otra vez.',
});
