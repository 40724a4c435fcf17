import type { Message } from '../../core/language/message.ts';
import { Failure } from '../../core/util/errors.ts';
import { quoted, spellings, unaccented } from '../../core/util/text.ts';
import { m } from './messages.en.ts';

/** Something that was typed, and the line that it is on, counted from 1. */
export interface Typed {
  readonly text: string;
  readonly line: number;
}

/** A key, folded to small letters and digits, and its value, which may run on over several lines. */
export interface SheetEntry extends Typed {
  readonly key: string;
  readonly values: Typed[];
}

const LONGEST_SHEET = 100_000;
const KEYED = /^-* ?(\p{L}[\p{L} _-]{0,30}?\d*)\s*[:=][\s,;]*(.*)$/u;

export const onLine = ({ line }: Pick<Typed, 'line'>, fault: Message): Failure =>
  new Failure(m.onLine({ line, fault }));

const SPANISH_KEYS = spellings({
  game: 'juego',
  moves: 'jugadas',
  seat: 'asiento puesto jugador',
  first: 'sale salida primero',
  players: 'jugadores',
  style: 'estilo',
  target: 'meta',
  rounds: 'manos',
  hand: 'fichas',
  teams: 'parejas equipos',
  opening: 'apertura',
  scoring: 'puntuacion',
  sleepers: 'dormidas',
  drawing: 'robo',
  blocked: 'tranque',
  allpass: 'pasecorrido',
  prizes: 'premios',
});

/** In small English letters and digits. */
export const foldedKey = (key: string): string =>
  unaccented(key)
    .replace(/[^a-z\d]/g, '')
    .replace(/^[a-z]+/, (word) => SPANISH_KEYS.get(word) ?? word);

/** A `#` begins a comment, unless it numbers a move, as in `#1 6-5`. */
const COMMENT = /(\/\/|#(?!\d+[.:)]?[\s,]+([[({<]?\d|-|(p|k|play|pass|pas[oa]|knock|draws?|rob[oa])\b))).*/is;

/** Keys that only describe the occasion. */
const NOTES =
  /^(date|time|title|event|place|venue|site|club|table|notes?|comments?|result|scores?|winners?|fecha|hora|titulo|lugar|mesa|notas?|resultado|ganador(es)?)$/;

/** Without its comment, and without what editors, chats and spreadsheets add: odd spaces, fences, quotes and empty cells. */
const bare = (line: string): string =>
  line
    .normalize('NFKC')
    .replace(/^\s*```\w*\s*$/, '')
    .replace(/\p{Cf}|["'`“”‘’]/gu, '')
    .replace(/\p{Pd}|−/gu, '-')
    .replace(COMMENT, '')
    .replace(/\s+/g, (gap) => (gap.includes('\t') ? '\t' : ' '))
    .replace(/[\s,;]+/g, (gap, at, whole) => (at === 0 || at + gap.length === whole.length ? '' : gap));

const linesOf = (text: string): string[] => text.split(/\r\n?|[\n\u0085\u2028\u2029]/);

/** A record is JSON; a sheet has a line that begins with one of its keys. */
export function isSheet(text: string): boolean {
  const lines = linesOf(text.slice(0, 4000))
    .map(bare)
    .filter((line) => line !== '');
  return (
    !/^\[?\s*[{/]/.test(lines[0] ?? '{') &&
    lines.some((line) => /^(game|moves|seat\d+)$/.test(foldedKey(KEYED.exec(line)?.[1] ?? '')))
  );
}

const holdsTiles = (key: string): boolean => /^(moves|seat\d+)$/.test(key);

/** A title above the first key, a heading such as `[Moves]`, or a rule under either. */
function isHeading(content: string, isAtTop: boolean, keys: readonly string[]): boolean {
  if (/^(\[(?!pas|knock|draw|rob|play)\p{L}{2}[^\]]*\]|[=_*~-]{4,})$/iu.test(content)) return true;
  // A key whose colon was left out must not pass for a title.
  const [first, ...rest] = content.split(/[\s,;]+/);
  return isAtTop && !(keys.includes(foldedKey(first).replace(/\d+$/, '')) && /^(\w+$|\d)/.test(rest.join(' ')));
}

/** `keys` are the folded keys of the options. Of those, the `switches` may stand alone, as their flags do. */
export function entriesOf(text: string, keys: readonly string[], switches: readonly string[]): SheetEntry[] {
  if (text.length > LONGEST_SHEET) throw new Failure(m.tooLong({ most: LONGEST_SHEET }));
  const entries = new Map<string, SheetEntry>();
  let last: SheetEntry | undefined;
  for (const [index, content] of linesOf(text).map(bare).entries()) {
    const line = index + 1;
    const [, name, value = ''] =
      KEYED.exec(content) ?? (switches.includes(foldedKey(content)) ? ['', content, 'on'] : []);
    // In `draw 4:2`, the colon is the tile's.
    const isMove = /^[^:=]*\d:\d/.test(content) && !holdsTiles(foldedKey(name ?? ''));
    if (name && !isMove) {
      const key = foldedKey(name);
      if (NOTES.test(key)) continue;
      const twin = entries.get(key);
      if (twin) throw onLine({ line }, m.givenAgain({ key: quoted(name), line: twin.line }));
      last = { key, text: name, line, values: [{ text: value, line }] };
      entries.set(key, last);
    } else if (content !== '' && !isHeading(content, !last, ['game', 'seat', 'moves', ...keys])) {
      if (!last || !holdsTiles(last.key)) throw onLine({ line }, m.notAKeyAndValue({ typed: quoted(content) }));
      last.values.push({ text: content, line });
    }
  }
  return [...entries.values()];
}
