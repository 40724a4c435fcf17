import { counted, grouped } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

const bot = ({ seat, command }: { seat: number; command: string }): string => `el bot del asiento ${seat}, ${command},`;

export const es = translation<typeof m>('outside-bots', {
  notStarted: (facts) => `${bot(facts)} no pudo arrancar: ${facts.cause}`,
  killed: (facts) => `${bot(facts)} terminó por ${facts.signal} antes de responder`,
  exited: (facts) => `${bot(facts)} terminó con el código ${facts.status} antes de responder`,
  stopped: (facts) => `${bot(facts)} fue detenido`,
  late: (facts) =>
    `${bot(facts)} no respondió en ${counted(facts.seconds, 'segundo')} (¿hace flush de lo que escribe?)`,
  wroteTooMuch: (facts) =>
    `${bot(facts)} escribió más de ${grouped(facts.most)} caracteres cuando se esperaba una jugada`,
  wrongAnswer: (facts) => `${bot(facts)} respondió ${facts.answer}: ${facts.why}`,
  withStderr: ({ fault, lastLine }) => `${fault}; lo último que escribió en stderr fue ${lastLine}`,
});
