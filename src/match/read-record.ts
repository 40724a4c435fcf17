import type { Game } from '../games/game.ts';
import { gameNamed } from '../games/index.ts';
import { type Options, readChoice, readValue } from '../games/options.ts';
import { parseTile } from '../tiles/parse-tile.ts';
import type { Tile } from '../tiles/tile.ts';
import { Failure } from '../util/errors.ts';
import { listed, quoted, suggestion } from '../util/text.ts';
import { Match, type Setup } from './match.ts';
import { type Result, resultOf } from './record.ts';
import { checkShape, type RawRecord } from './record-shape.ts';
import { fillSeats, PLAYER_KINDS, USUAL_LEVEL, type Who } from './seats.ts';
import { settleTable } from './setup.ts';
import { checkShuffle } from './shuffles.ts';

function readOptions(game: Game, raw: Record<string, unknown>): Partial<Options> {
  const keys = game.options.map(({ key }) => key);
  const entries = Object.entries(raw).flatMap(([key, value]) => {
    const option = game.options.find((declared) => declared.key === key);
    if (!option) {
      const known = `${game.name} has ${listed(keys)}.${suggestion(key, keys)}`;
      throw new Failure(`the option ${quoted(key)} is unknown; ${known}`);
    }
    return value === null ? [] : [[key, readValue(option, value, `the option "${key}"`)] as const];
  });
  return Object.fromEntries(entries);
}

function readSeats(raw: RawRecord['seats']): Who[] {
  if (!raw?.length) return [{ player: 'human' }];
  return raw.map(({ name, player }, seat) => {
    // A command in a file is never kept, let alone run.
    const kind = player?.replace(/^\s*exec\s*:.*/is, 'external') ?? (seat === 0 ? 'human' : USUAL_LEVEL);
    return { name: name || undefined, player: readChoice(PLAYER_KINDS, kind, `the player in seat ${seat + 1}`) };
  });
}

function readSeed({ seed, shuffles }: RawRecord): string {
  if (typeof seed === 'number' && Math.abs(seed) > Number.MAX_SAFE_INTEGER) {
    throw new Failure('the seed is too long a number to be read exactly; put it in quotes');
  }
  if (seed == null && !shuffles) throw new Failure('it has neither a "seed" nor "shuffles", so nothing can be dealt');
  return String(seed ?? '0');
}

function readShuffle(names: readonly string[], index: number): Tile[] {
  return names.map((name) => {
    const tile = parseTile(name);
    if (!tile) throw new Failure(`in shuffle ${index + 1}, ${quoted(name)} is not a tile`);
    return tile;
  });
}

function playMoves(match: Match, moves: readonly string[]): void {
  for (const [index, text] of moves.entries()) {
    const reading = match.read(text);
    if ('refusal' in reading) {
      throw new Failure(`move ${index + 1}, ${quoted(text)}, is illegal: ${reading.refusal.message}`);
    }
    match.play(reading.move);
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

function checkResult(match: Match, claimed: Result): void {
  if (!match.over) throw new Failure('it has a "result", but its moves do not finish the match');
  const describe = ({ scores, winners }: Result): string =>
    `scores [${scores.join(', ')}] and winners [${winners.toSorted((a, b) => a - b).join(', ')}]`;
  const [said, found] = [describe(claimed), describe(resultOf(match))];
  if (said !== found) throw new Failure(`its "result" says ${said}, but the moves give ${found}`);
}

/** Plays parsed JSON through the rules. Anything wrong with it is a `Failure` that names the cause. */
export function readRecord(json: unknown): Match {
  const raw = checkShape(json);
  const game = gameNamed(raw.game);
  const named = readSeats(raw.seats);
  const options = settleTable(game, readOptions(game, raw.options ?? {}), named.length);
  const shuffles = (raw.shuffles ?? []).map(readShuffle);
  const setup: Setup = { game, options, seed: readSeed(raw), seats: fillSeats(named, options.players), shuffles };

  const match = new Match(setup);
  playMoves(match, raw.moves ?? []);
  checkUnusedShuffles(match, shuffles);
  if (raw.result) checkResult(match, raw.result);

  match.notes = {
    id: raw.id?.toString(),
    startedAt: raw.startedAt ?? undefined,
    undos: raw.undos ?? undefined,
    hints: raw.hints ?? undefined,
    reseated: raw.reseated ?? undefined,
    extras: raw.extras,
  };
  return match;
}
