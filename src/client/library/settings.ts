import type { Game } from '../../core/game/game.ts';
import { freshSeed } from '../../core/tiles/shuffle.ts';
import { Failure } from '../../core/util/errors.ts';
import { nearest, quoted } from '../../core/util/text.ts';
import { m } from './messages.en.ts';

const KEYS = ['seed', 'options'];

const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

/** A seed from a program that no compiler has checked. With none, a fresh one. */
export function readSeed(seed: unknown): string {
  if (seed == null) return freshSeed();
  if (typeof seed === 'string' || typeof seed === 'bigint' || Number.isFinite(seed)) return String(seed);
  throw new Failure(m.wrongSeed({ typed: typeof seed === 'number' ? String(seed) : quoted(seed) }));
}

/** The second argument of `createMatch`. A key that would be ignored is refused, since another match would be played. */
export function readSettings(game: Game, settings: unknown): { readonly seed: string; readonly options: object } {
  const given = settings ?? {};
  if (!isPlainObject(given)) throw new Failure(m.wrongSettings({ typed: quoted(given) }));

  // A record has these two keys among its own, and may stand for them.
  const stray =
    'format' in given ? undefined : Object.keys(given).find((key) => !KEYS.includes(key) && given[key] != null);
  if (stray !== undefined) {
    const typed = quoted(stray);
    const isOption = game.options.some(({ key }) => key === stray);
    throw new Failure(
      isOption ? m.misplacedOption({ typed, key: stray }) : m.unknownSetting({ typed, meant: nearest(stray, KEYS) }),
    );
  }
  const options = given.options ?? {};
  if (!isPlainObject(options)) throw new Failure(m.wrongOptions({ typed: quoted(options) }));
  return { seed: readSeed(given.seed), options };
}
