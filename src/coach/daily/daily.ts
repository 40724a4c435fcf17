import type { Game } from '../../core/game/game.ts';
import { shortRoundsOf } from '../../core/game/game.ts';
import type { OptionValues } from '../../core/game/options.ts';
import { Match } from '../../core/match/match.ts';
import { fillSeats } from '../../core/match/seats.ts';
import { rematchOf } from '../../core/match/setup.ts';
import { freshSeed } from '../../core/tiles/shuffle.ts';
import { UsageError } from '../../core/util/errors.ts';
import { quoted } from '../../core/util/text.ts';
import { m } from '../messages.en.ts';

/** A daily match is known by its id. That of a first try names only the game and the date, so it has one file. */
const DAILY_ID = /^(daily-[a-z\d-]+-(\d{4}-\d\d-\d\d))(-again-\w+)?$/;

export interface Daily {
  readonly date: string;
  readonly firstTry: boolean;
  /** The id of the first try, which is the seed too. */
  readonly firstId: string;
}

export function dailyOf(id = ''): Daily | null {
  const [, firstId, date, again] = DAILY_ID.exec(id) ?? [];
  return date ? { date, firstId, firstTry: !again } : null;
}

/** What sets the options of a daily deal apart from the game's usual ones, as in `dominican` or `no-spinner`. */
export function dailyVariant(game: Game, options: OptionValues): string[] {
  const usual: OptionValues = game.settle({});
  const keys = new Set(Object.values(game.aliases ?? {}).flatMap(Object.keys));
  return [...keys].flatMap((key) => {
    const value = options[key] ?? usual[key];
    return value === usual[key] ? [] : value === false ? `no-${key}` : String(value);
  });
}

/** With the date alone for a seed, one game's deals would give away the others'. */
export const dailyId = (game: Game, given: OptionValues, date: string): string =>
  ['daily', game.id, ...dailyVariant(game, given), date].join('-');

export const today = (): string => new Date().toISOString().slice(0, 10);

export function readDate(text: string): string {
  const date = text.trim();
  // A day that the month does not have would roll over into the next.
  if (/^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date)) return date;
  throw new UsageError(m.notADate({ today: today(), typed: quoted(text) }));
}

/** The same for everyone on a date. A later try knows the deals, and so counts as assisted. */
export function dailyMatch(game: Game, given: OptionValues, { firstId: id, firstTry }: Daily, name?: string): Match {
  const options = game.settle({ ...given, rounds: shortRoundsOf(game) });
  const seats = fillSeats([{ player: 'human', name }], options.players, 'hard');
  const match = new Match({ game, options, seats, seed: id });
  match.notes = firstTry ? { id } : { id: `${id}-again-${freshSeed()}`, peeked: true };
  return match;
}

export interface DailyInPlay extends Daily {
  readonly peeked: boolean;
}

export function dailyInPlay({ notes: { id, peeked = false } }: Match): DailyInPlay | null {
  const daily = dailyOf(id);
  return daily && { ...daily, peeked };
}

/** Another match at the same seats. One with a day's deals knows them, and so counts as assisted. */
export function playedAgain(match: Match, sameDeal: boolean): Match {
  const next = rematchOf(match, sameDeal ? undefined : freshSeed());
  if (sameDeal && dailyOf(match.notes.id)) next.notes.peeked = true;
  return next;
}
