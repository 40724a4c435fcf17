import { spellings, unaccented } from '../../core/util/text.ts';

/** None of these may be a word for a move. */
const OTHER_WORDS = spellings({
  quit: 'q exit cerrar irse adios',
  help: 'ayuda',
  hint: 'h pista',
  undo: 'u deshacer',
  unseen: 'ocultas faltan',
  coach: 'consejos entrenador',
  answer: 'skip respuesta',
  look: 'ver',
  train: 'tren',
  lang: 'language idioma',
  say: 'decir',
  name: 'nombre',
  rematch: 'revancha',
  new: 'nueva nuevo',
  join: 'unirse sentarse',
  watch: 'mirar',
  leave: 'volver',
  start: 'empezar',
  stand: 'levantarse',
  resign: 'abandonar rendirse',
  abort: 'anular',
  mute: 'silenciar',
  unmute: 'escuchar',
  link: 'enlace',
  record: 'registro',
  who: 'quien quienes',
  tables: 'mesas',
  ratings: 'clasificacion',
  history: 'historial',
  rivals: 'rivales',
});

/** The command that a word stands for, in any language. Any other text is only folded. */
export function commandOf(typed: string): string {
  const word = unaccented(typed.normalize('NFKC'));
  return OTHER_WORDS.get(word) ?? word;
}

/** A line's first word as a command, and what follows it as it was typed. */
export function commandAndRest(line: string): readonly [command: string, rest: string] {
  const [, word = '', rest = ''] = /^\s*(\S+)\s*(.*)$/s.exec(line) ?? [];
  return [commandOf(word), rest];
}
