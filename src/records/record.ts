import type { Options } from '../core/game/options.ts';
import type { Match } from '../core/match/match.ts';
import type { PlayerKind } from '../core/match/seats.ts';
import { namesOf } from '../core/tiles/tile.ts';

export const FORMAT = 1;

export interface Result {
  readonly scores: readonly number[];
  /** Counted from 1. */
  readonly winners: readonly number[];
}

/** See docs/records.md. */
export interface MatchRecord {
  readonly format: number;
  readonly id?: string;
  readonly startedAt?: string;
  readonly game: string;
  readonly options: Options;
  readonly seed: string;
  readonly seats: readonly { readonly name: string; readonly player: PlayerKind; readonly guest?: true }[];
  readonly undos?: number;
  readonly hints?: number;
  readonly reseated?: boolean;
  readonly peeked?: boolean;
  readonly shuffles: readonly (readonly string[])[];
  readonly moves: readonly string[];
  /** Counted from 1. */
  readonly resigned?: readonly number[];
  readonly result?: Result;
}

export function resultOf(match: Match, position = match.position): Result {
  return { scores: match.view(null, position).scores, winners: match.winners(position).map((seat) => seat + 1) };
}

/** Without the keys that are not ours. */
export function ownRecordOf(match: Match): MatchRecord {
  const { id, startedAt, undos, hints, reseated, peeked } = match.notes;
  return {
    format: FORMAT,
    id,
    startedAt,
    game: match.game.id,
    options: match.options,
    seed: match.seed,
    seats: match.seats.map(({ name, player, guest }) => ({ name, player, ...(guest && { guest }) })),
    undos,
    hints,
    reseated,
    peeked,
    shuffles: match.shuffles.toKeep().map(namesOf),
    moves: match.steps.map(({ move }) => match.game.writeMove(move)),
    resigned: match.resigned.length > 0 ? match.resigned.map((seat) => seat + 1) : undefined,
    result: match.over ? resultOf(match) : undefined,
  };
}

export function recordOf(match: Match): MatchRecord {
  const extras = [...(match.notes.extras ?? [])].map(([key, text]) => [key, JSON.parse(text)]);
  return { ...ownRecordOf(match), ...Object.fromEntries(extras) };
}

/** What `replay --json` prints. */
export function positionOf(match: Match, position: number): object {
  const seat = match.seatToMove(position);
  return {
    over: seat === null,
    turn: seat === null ? null : seat + 1,
    legal: match.legal(position).map((move) => match.game.writeMove(move)),
    ...resultOf(match, position),
  };
}
