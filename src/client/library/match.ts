import { readNumber } from '../../core/game/options.ts';
import { Match as Engine } from '../../core/match/match.ts';
import { hashSeed, rngFor } from '../../core/match/move-rng.ts';
import { Failure } from '../../core/util/errors.ts';
import type { GameId, GameWithId } from '../../games/catalogue.ts';
import { strategyOf } from '../../games/strategies.ts';
import { type MatchRecord, recordOf } from '../../records/record.ts';
import { m } from './messages.en.ts';
import { readSeed } from './settings.ts';

/** A game's options, written out in full. */
export type OptionsOf<Id extends GameId> = ReturnType<GameWithId<Id>['settle']>;

/** What one seat can see of the table: see docs/outside-bots.md. */
export type ViewOf<Id extends GameId> = ReturnType<GameWithId<Id>['publish']>;

const ENGINES = new WeakMap<object, Engine>();

/** The engine's own match behind one of the library's. */
export function engineOf(match: object): Engine {
  const engine = ENGINES.get(match);
  if (!engine) throw new Failure(m.foreignMatch);
  return engine;
}

/** A match of one game. Seats count from 1, and moves are text. */
export class Match<Id extends GameId = GameId> {
  constructor(engine: Engine) {
    ENGINES.set(this, engine);
  }

  get game(): Id {
    return engineOf(this).game.id as Id;
  }

  get options(): OptionsOf<Id> {
    return { ...engineOf(this).options } as OptionsOf<Id>;
  }

  get seed(): string {
    return engineOf(this).seed;
  }

  get over(): boolean {
    return engineOf(this).over;
  }

  /** Counted from 1. */
  get round(): number {
    return engineOf(this).view(null).round;
  }

  /** Null once the match is over. */
  get turn(): number | null {
    const seat = engineOf(this).seatToMove();
    return seat === null ? null : seat + 1;
  }

  get legal(): string[] {
    const engine = engineOf(this);
    return engine.legal().map((move) => engine.game.writeMove(move));
  }

  /** One for each seat, seat 1 first. */
  get scores(): number[] {
    return [...engineOf(this).view(null).scores];
  }

  /** Empty until the match is over. */
  get winners(): number[] {
    return engineOf(this)
      .winners()
      .map((seat) => seat + 1);
  }

  /** Every move so far. */
  get history(): { seat: number; move: string }[] {
    const { steps, game } = engineOf(this);
    return steps.map(({ seat, move }) => ({ seat: seat + 1, move: game.writeMove(move) }));
  }

  /** Partners have the same side. */
  sideOf(seat: number): number {
    const { game, options } = engineOf(this);
    return game.sideOf(options, this.indexOf(seat)) + 1;
  }

  /** As outside bots receive it. */
  view(seat: number): ViewOf<Id> {
    const engine = engineOf(this);
    return structuredClone(engine.game.publish(engine.view(this.indexOf(seat)))) as ViewOf<Id>;
  }

  /** Throws an `IllegalMove`, and changes nothing, if the rules refuse it. */
  play(move: string): void {
    engineOf(this).playText(String(move));
  }

  /** Takes back one move. False if there is none. */
  undo(): boolean {
    const engine = engineOf(this);
    if (engine.position === 0) return false;
    engine.rewind(engine.position - 1);
    return true;
  }

  clone(): Match<Id> {
    return new Match(engineOf(this).clone());
  }

  /** A copy in which all that `seat` cannot see is dealt afresh from `seed`, fitting what it has seen. */
  imagine(seat: number, seed?: string | number): Match<Id> {
    const text = readSeed(seed);
    const real = engineOf(this);
    const { game, options, seats } = real;
    const index = this.indexOf(seat);
    const shuffles = strategyOf(game).redeal(real, index, rngFor(hashSeed(text), index, -1));
    const imagined = new Engine({ game, options, seats, seed: text, shuffles });
    for (const { move } of real.steps) imagined.play(move);
    return new Match(imagined);
  }

  /** Plain data, as in a saved file. */
  record(): MatchRecord {
    const entries = Object.entries(recordOf(engineOf(this))).filter(([, value]) => value !== undefined);
    return structuredClone(Object.fromEntries(entries)) as MatchRecord;
  }

  private indexOf(seat: number): number {
    return readNumber(1, engineOf(this).options.players, seat, m.seat) - 1;
  }
}
