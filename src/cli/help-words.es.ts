import { listed } from '../core/language/spanish.ts';
import { translation } from '../core/language/translation.ts';
import type { m } from './help-words.en.ts';

const HEADINGS: Readonly<Record<string, string>> = {
  'Usage:': 'Uso:',
  'Arguments:': 'Argumentos:',
  'Options:': 'Opciones:',
  'Commands:': 'Comandos:',
};

const PLACEHOLDERS: Readonly<Record<string, string>> = {
  address: 'dirección',
  command: 'comando',
  count: 'cantidad',
  country: 'país',
  date: 'fecha',
  file: 'archivo',
  game: 'juego',
  language: 'idioma',
  level: 'nivel',
  moves: 'jugadas',
  name: 'nombre',
  number: 'número',
  options: 'opciones',
  pace: 'ritmo',
  path: 'ruta',
  port: 'puerto',
  seat: 'asiento',
  seconds: 'segundos',
  text: 'texto',
  who: 'quién',
};

export const es = translation<typeof m>('helpWords', {
  languageFlag: ({ ids }) => `el idioma: ${listed(ids, 'o')}`,
  heading: ({ title }) => HEADINGS[title] ?? title,
  placeholder: ({ word }) => PLACEHOLDERS[word] ?? word,
});
