import type { Game } from '../games/game.ts';
import { shortRoundsOf } from '../games/game.ts';
import { freshSeed } from '../tiles/shuffle.ts';
import { UsageError } from '../util/errors.ts';
import { quoted } from '../util/text.ts';
import { Match } from './match.ts';
import { fillSeats } from './seats.ts';

/** A daily match is known by its id. That of a first try names only the game and the date, so it has one file. */
const DAILY_ID = /^daily-[a-z-]+-(\d{4}-\d\d-\d\d)(-again-\w+)?$/;

export interface Daily {
  readonly date: string;
  readonly firstTry: boolean;
}

export function dailyOf(id = ''): Daily | null {
  const [, date, again] = DAILY_ID.exec(id) ?? [];
  return date ? { date, firstTry: !again } : null;
}

export const dailyId = (game: Game, date: string): string => `daily-${game.id}-${date}`;

export const today = (): string => new Date().toISOString().slice(0, 10);

export function readDate(text: string): string {
  const date = text.trim();
  // A day that the month does not have would roll over into the next.
  if (/^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date)) return date;
  throw new UsageError(`--date must be a day written as YYYY-MM-DD, such as ${today()}, not ${quoted(text)}.`);
}

/** The same for everyone on a date. A later try knows the deals, and so counts as assisted. */
export function dailyMatch(game: Game, { date, firstTry }: Daily, name?: string): Match {
  const options = game.settle({ rounds: shortRoundsOf(game) });
  const seats = fillSeats([{ player: 'human', name }], options.players, 'hard');
  // With the date alone for a seed, one game's deals would give away the others'.
  const id = dailyId(game, date);
  const match = new Match({ game, options, seats, seed: id });
  match.notes = firstTry ? { id } : { id: `${id}-again-${freshSeed()}`, peeked: true };
  return match;
}
