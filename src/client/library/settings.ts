import type { Game } from '../../core/game/game.ts';
import { freshSeed } from '../../core/tiles/shuffle.ts';
import { Failure } from '../../core/util/errors.ts';
import { quoted } from '../../core/util/text.ts';

const KEYS = ['seed', 'options'];

const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

/** A seed from a program that no compiler has checked. With none, a fresh one. */
export function readSeed(seed: unknown): string {
  if (seed == null) return freshSeed();
  if (typeof seed === 'string' || typeof seed === 'bigint' || Number.isFinite(seed)) return String(seed);
  throw new Failure(`a seed must be text or a number, not ${typeof seed === 'number' ? seed : quoted(seed)}.`);
}

/** The second argument of `createMatch`. A key that would be ignored is refused, since another match would be played. */
export function readSettings(game: Game, settings: unknown): { readonly seed: string; readonly options: object } {
  const given = settings ?? {};
  if (!isPlainObject(given))
    throw new Failure(`the settings must be an object, as in { seed: '42', options: {} }, not ${quoted(given)}.`);

  // A record has these two keys among its own, and may stand for them.
  const stray =
    'format' in given ? undefined : Object.keys(given).find((key) => !KEYS.includes(key) && given[key] != null);
  if (stray !== undefined) {
    const fix = game.options.some(({ key }) => key === stray)
      ? ` An option goes inside options, as in { options: { ${stray}: … } }.`
      : suggestion(stray, KEYS);
    throw new Failure(`the setting ${quoted(stray)} is unknown; there are only seed and options.${fix}`);
  }
  const options = given.options ?? {};
  if (!isPlainObject(options)) throw new Failure(`options must be a plain object, not ${quoted(options)}.`);
  return { seed: readSeed(given.seed), options };
}
