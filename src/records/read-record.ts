import type { Game, Seat } from '../core/game/game.ts';
import { hasRounds } from '../core/game/game.ts';
import { asStored, type Options, readChoice, readOptions } from '../core/game/options.ts';
import { IllegalMove } from '../core/match/illegal-move.ts';
import { Match, type Setup } from '../core/match/match.ts';
import { fillSeats, isHuman, PLAYER_KINDS, USUAL_LEVEL, type Who } from '../core/match/seats.ts';
import { settleOptions } from '../core/match/setup.ts';
import { checkShuffle } from '../core/match/shuffles.ts';
import { parseTile } from '../core/tiles/parse-tile.ts';
import type { Tile } from '../core/tiles/tile.ts';
import { Failure, quietly } from '../core/util/errors.ts';
import { minus, range } from '../core/util/lists.ts';
import { quoted } from '../core/util/text.ts';
import { gameNamed, withImplied } from '../games/catalogue.ts';
import { m } from './messages.en.ts';
import { type Result, resultOf } from './record.ts';
import { checkShape, type RawRecord, RECORD_KEYS } from './record-shape.ts';
import { dealBehind, otherHandSize } from './wrong-deal.ts';

function readSeats(raw: RawRecord['seats']): Who[] {
  if (!raw?.length) return [{ player: 'human' }];
  return raw.map(({ name, player, guest }, seat) => {
    // A command in a file is never kept, let alone run.
    const kind =
      player?.replace(/^\s*exec\s*:.*/is, 'external') ?? (seat === 0 || guest === true ? 'human' : USUAL_LEVEL);
    const who = { name: name || undefined, player: readChoice(PLAYER_KINDS, kind, m.playerInSeat({ seat: seat + 1 })) };
    return guest === true && isHuman(who) ? { ...who, guest } : who;
  });
}

function readSeed({ seed, shuffles }: RawRecord): string {
  if (typeof seed === 'number' && Math.abs(seed) > Number.MAX_SAFE_INTEGER) {
    throw new Failure(m.seedTooLong);
  }
  if (seed == null && !shuffles) throw new Failure(m.nothingToDeal);
  return String(seed ?? '0');
}

/** Where nothing is ever drawn, a shuffle may stop after the hands. */
function completed(game: Game, options: Options, tiles: readonly Tile[], index: number): readonly Tile[] {
  const set = game.tilesInShuffle(options, index) ?? [];
  const inHands = game.tilesInPlay?.(options) ?? set.length;
  if (tiles.length >= set.length || inHands === set.length) return tiles;
  if (tiles.length === inHands) return [...tiles, ...minus(set, tiles)];

  const { players } = options;
  const size = tiles.length / players;
  const hand = 'hand' in options && Number.isInteger(size) && size > 0 ? size : null;
  if (hand === null && tiles.length > inHands) return tiles;
  throw new Failure(
    m.shortShuffle({ number: index + 1, tiles: tiles.length, set: set.length, players, inHands, hand }),
  );
}

function readShuffle(game: Game, options: Options, names: readonly string[], index: number): readonly Tile[] {
  const tiles = names.map((name) => {
    const tile = parseTile(name);
    if (tile) return tile;
    throw new Failure(m.notATile({ number: index + 1, typed: quoted(name), cards: !hasRounds(game) }));
  });
  return completed(game, options, tiles, index);
}

function playMoves(match: Match, setup: Setup, moves: readonly string[]): void {
  for (const [index, text] of moves.entries()) {
    try {
      match.playText(text);
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      const mayBeTheDeal = error.code !== 'notation' && error.code !== 'over';
      const deal = mayBeTheDeal ? dealBehind(match, text) : null;
      const fix = mayBeTheDeal ? otherHandSize(setup, moves, index) : null;
      throw new Failure(m.illegalMove({ number: index + 1, typed: quoted(text), why: error.reason, deal, fix }));
    }
  }
}

/** A bad shuffle is refused now, not in the middle of a later round. */
function checkUnusedShuffles(match: Match, shuffles: readonly (readonly Tile[])[]): void {
  const { position, game, options } = match;
  for (let index = match.shuffles.used.length; index < shuffles.length; index++) {
    const expected = game.tilesInShuffle(options, index);
    if (expected) checkShuffle(index, shuffles[index], expected);
    // Where the tiles depend on the play, only playing on can tell.
    else while (!match.over && match.shuffles.used.length <= index) match.play(match.legal()[0]);
  }
  if (match.position > position) match.rewind(position);
}

/** The seats whose resignation ended a match. Before the key was ours a file could hold anything under it, which is kept. */
function readResigned(match: Match, value: unknown, hasResult: boolean): Seat[] {
  if (value == null || match.over || !hasResult) return [];
  const { players } = match.options;
  const seats = range(players).filter((seat) => Array.isArray(value) && value.includes(seat + 1));
  if (Array.isArray(value) && seats.length === value.length) return seats;
  throw new Failure(m.wrongResigned({ players, typed: quoted(value) }));
}

function checkResult(match: Match, given: Result): void {
  if (!match.over) throw new Failure(m.resultTooEarly);
  const inOrder = ({ scores, winners }: Result): Result => ({ scores, winners: winners.toSorted((a, b) => a - b) });
  const [claimed, found] = [inOrder(given), inOrder(resultOf(match))];
  if (JSON.stringify(claimed) !== JSON.stringify(found)) throw new Failure(m.wrongResult({ claimed, found }));
}

function asTexts(json: unknown): Map<string, string> {
  const extras = Object.entries(Object(json)).filter(
    ([key, value]) => !RECORD_KEYS.includes(key) && value !== undefined,
  );
  return new Map(
    extras.map(([key, value]) => {
      const text = quietly(() => JSON.stringify(value));
      if (text === undefined) throw new Failure(m.unwritable({ key: quoted(key) }));
      return [key, text];
    }),
  );
}

/**
 * Plays parsed JSON through the rules. Anything wrong with it is a `Failure` that names the cause. `texts` has its
 * top-level values as they were typed, if it came from a text.
 */
export function readRecord(json: unknown, texts?: ReadonlyMap<string, string>): Match {
  const raw = checkShape(json);
  const game = gameNamed(raw.game);
  const named = readSeats(raw.seats);
  const options = settleOptions(
    game,
    readOptions(game.name, game.options.map(asStored), withImplied(raw.game, raw.options ?? {})),
    named.length,
  );
  const shuffles = (raw.shuffles ?? []).map((names, index) => readShuffle(game, options, names, index));
  const setup: Setup = { game, options, seed: readSeed(raw), seats: fillSeats(named, options.players), shuffles };

  const match = new Match(setup);
  playMoves(match, setup, raw.moves ?? []);
  checkUnusedShuffles(match, shuffles);
  match.resigned = readResigned(match, Object(json).resigned, raw.result != null);
  if (raw.result) checkResult(match, raw.result);
  const ownKeys = match.resigned.length > 0 ? [...RECORD_KEYS, 'resigned'] : RECORD_KEYS;

  match.notes = {
    id: raw.id?.toString(),
    startedAt: raw.startedAt ?? undefined,
    undos: raw.undos ?? undefined,
    hints: raw.hints ?? undefined,
    reseated: raw.reseated ?? undefined,
    peeked: raw.peeked === true || undefined,
    extras: new Map([...(texts ?? asTexts(json))].filter(([key]) => !ownKeys.includes(key))),
  };
  return match;
}
