import { KINDS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './guest.en.ts';

export const es = translation<typeof m>('play.guest', {
  welcome: ({ game }) => `Te invitan a una partida de ${game}`,
  withNoName: ({ name }) => `Si no pones ninguno, serás ${name}.`,

  askName: '¿Cómo te llamas?',
  pickAnotherName: 'Ese nombre ya está en uso, o se confunde con otro. Elige uno distinto.',

  you: 'tú',
  theHost: 'invita',
  bot: ({ level }) => `bot ${KINDS[level]}`,

  startsWhenFull: 'Se empieza cuando no falte nadie.',
});
