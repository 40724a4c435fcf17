import { KINDS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { capitalised } from '../../core/util/text.ts';
import type { m } from './fields.en.ts';

const FIELDS: Readonly<Record<string, string>> = {
  allPass: 'sin apuestas',
  arms: 'brazos',
  blocked: 'tranque',
  capicua: 'capicúa',
  chipOut: 'dominan',
  chuchazo: 'chuchazo',
  count: 'se cuenta',
  doubleBlank: 'doble blanco',
  drawAfter: 'robar tras',
  drawing: 'robo',
  first: 'empieza',
  firstTurn: 'primer turno',
  hand: 'fichas',
  nello: 'nello',
  opening: 'salida',
  openingPass: 'pase salida',
  passBonus: 'pase corrido',
  players: 'jugadores',
  prizes: 'premios',
  rounds: 'manos',
  scoring: 'se anota',
  set: 'doble mayor',
  sleepers: 'dormidas',
  spinner: 'cruz',
  style: 'estilo',
  target: 'meta',
  teams: 'por bandos',

  bots: 'bots',
  clock: 'reloj',
  game: 'juego',
  guests: 'invitados',
  humans: 'personas',
  joinBy: 'entran por',
};

const CHOICES: Readonly<Record<string, string>> = {
  ...KINDS,
  slow: 'lento',
  normal: 'normal',
  fast: 'rápido',
  instant: 'instantáneo',
  browser: 'navegador',

  latin: 'latino',
  spanish: 'español',
  'puerto-rican': 'puertorriqueño',
  quinientos: 'quinientos',
  dominican: 'dominicano',
  cuban: 'cubano',
  jamaican: 'jamaicano',

  all: 'todo',
  blocker: 'quien tranca',
  both: 'todo el bando',
  chain: 'en cadena',
  double: 'doble mayor',
  force: 'obligada',
  free: 'libre',
  games: 'por manos',
  hand: 'individual',
  marks: 'por marcas',
  meld: 'combinar',
  'no-spinner': 'sin cruz',
  // Of players in one option, and of tiles in two others.
  one: 'solo 1',
  opponents: 'lo del rival',
  pips: 'por tantos',
  play: 'cada jugada',
  points: 'por puntos',
  redeal: 'otro reparto',
  rotate: 'por turno',
  side: 'por parejas',
  'six-love': 'seis a cero',
  'until-playable': 'hasta poder jugar',
  winner: 'quien ganó',
};

export const fieldName = (key: string): string => FIELDS[key] ?? key;

/** Any other value, such as a clock's 45s, is the same in every language. */
export const choiceName = (id: string): string => CHOICES[id] ?? id;

export const es = translation<typeof m>('words.fields', {
  fieldLabel: ({ key }) => capitalised(fieldName(key)),
  choice: ({ id }) => choiceName(id),
  on: 'sí',
  off: 'no',
  unset: 'sin fijar',
  about: ({ help }) => `${capitalised(help)}.`,
  moreRules: 'Más reglas',
});
