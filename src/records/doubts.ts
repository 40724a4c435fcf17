import { distance } from 'fastest-levenshtein';
import type { Game } from '../core/game/game.ts';
import type { Message } from '../core/language/message.ts';
import { quoted } from '../core/util/text.ts';
import { findGame } from '../games/catalogue.ts';
import { m } from './messages.en.ts';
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

/** `seat` is counted from 1, and is null for the keys at the top of the record. */
function* strayKeys(fields: Fields, ours: readonly string[], seat: number | null, game?: Game): Generator<Message> {
  for (const key of Object.keys(fields).filter((each) => !ours.includes(each))) {
    const option = game?.options.find((declared) => bare(declared.key) === bare(key));
    const meant = nearMiss(key, ours, fields);
    const stray = { key: quoted(key), seat };
    if (option?.key === 'players' && Array.isArray(fields[key])) yield m.misspeltKey({ ...stray, meant: 'seats' });
    else if (option) yield m.misplacedOption({ ...stray, option: option.key });
    else if (meant) yield m.misspeltKey({ ...stray, meant });
  }
}

function* setupDoubts(game: Game, { seats, options, shuffles }: Fields): Generator<Message> {
  const usual = game.settle({}).players;
  const named = Array.isArray(seats) ? seats.length : 0;
  if (named > 1 && named < usual && fieldsOf(options).players == null) {
    yield m.botsWillJoin({ named, game: game.name, usual });
  }
  if (game.cut?.index === 0 && Array.isArray(shuffles) && shuffles.length === 1) {
    yield m.onlyTheCut({ game: game.name });
  }
}

/** What was probably meant, where a record says something else. `keys` are its top-level keys, repeats included. */
export function doubtsAbout(json: unknown, keys: readonly string[] = []): Message[] {
  const fields = fieldsOf(json);
  const game = typeof fields.game === 'string' ? findGame(fields.game) : undefined;
  const seats = Array.isArray(fields.seats) ? fields.seats.slice(0, MOST_DOUBTS) : [];
  return [
    ...strayKeys(fields, RECORD_KEYS, null, game),
    ...RECORD_KEYS.filter((key) => keys.indexOf(key) !== keys.lastIndexOf(key)).map((key) => m.repeatedKey({ key })),
    ...seats.flatMap((seat, index) => [...strayKeys(fieldsOf(seat), SEAT_KEYS, index + 1)]),
    ...(game ? setupDoubts(game, fields) : []),
  ].slice(0, MOST_DOUBTS);
}
