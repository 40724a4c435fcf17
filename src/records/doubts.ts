import { distance } from 'fastest-levenshtein';
import type { Game } from '../core/game/game.ts';
import { counted } from '../core/language/english.ts';
import { quoted } from '../core/util/text.ts';
import { findGame } from '../games/catalogue.ts';
import { RECORD_KEYS, SEAT_KEYS } from './record-shape.ts';

type Fields = Readonly<Record<string, unknown>>;

const MOST_DOUBTS = 10;
/** Other words for our keys. */
const SYNONYMS = new Map(
  Object.entries({
    deal: 'shuffles',
    deals: 'shuffles',
    hands: 'shuffles',
    plays: 'moves',
    turns: 'moves',
    settings: 'options',
  }),
);

const bare = (key: string): string =>
  key
    .slice(0, 40)
    .toLowerCase()
    .replace(/[^a-z]/g, '');
const letters = (key: string): string => [...key].sort().join('');
const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && !Array.isArray(value) ? { ...value } : {});
const isUnused = (value: unknown): boolean => value == null || (Array.isArray(value) && value.length === 0);

/** The key that was probably meant. Beside the real one, a mere likeness, as of "name" to "game", is no slip. */
function nearMiss(key: string, ours: readonly string[], fields: Fields): string | undefined {
  const typed = bare(key);
  const resembles = (own: string): boolean =>
    SYNONYMS.get(typed) === own ||
    letters(typed) === letters(bare(own)) ||
    distance(typed, bare(own)) <= Math.min(2, Math.floor((own.length - 1) / 3));
  return (
    ours.find((own) => [typed, `${typed}s`, typed.replace(/s$/, '')].includes(bare(own))) ??
    ours.find((own) => isUnused(fields[own]) && resembles(own))
  );
}

function* strayKeys(fields: Fields, ours: readonly string[], game?: Game, where = ''): Generator<string> {
  for (const key of Object.keys(fields).filter((each) => !ours.includes(each))) {
    const option = game?.options.find((declared) => bare(declared.key) === bare(key));
    const meant = nearMiss(key, ours, fields);
    const ignored = `the key ${quoted(key)}${where} is ignored`;
    if (option?.key === 'players' && Array.isArray(fields[key])) yield `${ignored}; did you mean "seats"?`;
    else if (option) yield `${ignored}; an option goes inside "options", as "options": { "${option.key}": ... }.`;
    else if (meant) yield `${ignored}; did you mean "${meant}"?`;
  }
}

function* setupDoubts(game: Game, { seats, options, shuffles }: Fields): Generator<string> {
  const usual = game.settle({}).players;
  const named = Array.isArray(seats) ? seats.length : 0;
  if (named > 1 && named < usual && fieldsOf(options).players == null) {
    yield `${named} seats are named, but ${game.name} has ${usual} players by default, so ${counted(usual - named, 'bot')} will join them; for ${named} players, add "options": { "players": ${named} }.`;
  }
  if (game.cut?.index === 0 && Array.isArray(shuffles) && shuffles.length === 1) {
    yield `in ${game.name} the first shuffle is only the cut, so the hands are dealt from the seed; list the deal as a second shuffle.`;
  }
}

/** What was probably meant, where a record says something else. `keys` are its top-level keys, repeats included. */
export function doubtsAbout(json: unknown, keys: readonly string[] = []): string[] {
  const fields = fieldsOf(json);
  const game = typeof fields.game === 'string' ? findGame(fields.game) : undefined;
  const seats = Array.isArray(fields.seats) ? fields.seats.slice(0, MOST_DOUBTS) : [];
  return [
    ...strayKeys(fields, RECORD_KEYS, game),
    ...RECORD_KEYS.filter((key) => keys.indexOf(key) !== keys.lastIndexOf(key)).map(
      (key) => `the key "${key}" is there more than once, and only the last one counts.`,
    ),
    ...seats.flatMap((seat, index) => [...strayKeys(fieldsOf(seat), SEAT_KEYS, undefined, ` of seat ${index + 1}`)]),
    ...(game ? setupDoubts(game, fields) : []),
  ].slice(0, MOST_DOUBTS);
}
