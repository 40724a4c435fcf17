import { type Hint, hintFor } from '../../bots/hint.ts';
import { builtInBot } from '../../bots/levels.ts';
import { Lineup } from '../../bots/lineup.ts';
import type { Seat } from '../../games/game.ts';
import { Match } from '../../match/match.ts';
import { humanSeats } from '../../match/seats.ts';
import { isCoached, rememberCoaching } from '../../store/coaching.ts';
import { Saver } from '../../store/saver.ts';
import { freshSeed } from '../../tiles/shuffle.ts';
import { presenterFor } from '../games/index.ts';
import type { Preferences } from './preferences.ts';

export const UNDONE = 'Taken back. The deal is the same.';
export const NOTHING_TO_UNDO = 'There is nothing to undo.';

interface Arrangements {
  /** Where to save, besides the data folder. */
  readonly file?: string;
  readonly onBotStderr?: (text: string) => void;
  /** Bots that are already running. */
  readonly lineup?: Lineup;
}

/** A match being played: its bots, its saves, and what a human can ask for. The table and line mode share it. */
export class Sitting {
  readonly saver: Saver;
  readonly humans: readonly Seat[];
  coaching: boolean;
  private readonly lineup: Lineup;
  private coachingRemembered = false;
  private succeeded = false;

  constructor(
    readonly match: Match,
    readonly preferences: Preferences,
    { file, onBotStderr = () => {}, lineup }: Arrangements = {},
  ) {
    this.saver = new Saver(match, file);
    this.humans = humanSeats(match.seats);
    this.coaching = preferences.coach ?? (this.humans.length > 0 && isCoached(match));
    this.saver.save();
    this.lineup = lineup ?? new Lineup(match.game, match.seats, preferences.botTimeout, onBotStderr);
  }

  get humanToMove(): boolean {
    return this.humans.some((seat) => seat === this.match.seatToMove());
  }

  play(move: unknown): void {
    if (this.humanToMove && this.coaching && !this.coachingRemembered) this.setCoaching(true);
    this.match.play(move);
    this.saver.save();
  }

  /** What a club player would pick from `moves`, for the seat on turn. */
  sensibleMove(moves: readonly unknown[] = this.match.legal()): unknown {
    const { match } = this;
    return match.game.pureLuck ? moves[0] : builtInBot(match.game, 'medium')({ ...match.turn(), legal: moves });
  }

  /** The move of the bot on turn, or a promise of it. For a human on autoplay it is the sensible move. */
  automaticMove(): unknown {
    const mover = this.lineup.movers[this.match.seatToMove() ?? 0];
    return mover ? mover(this.match) : this.sensibleMove();
  }

  /** Plays on without a pause, and so without saving, until the match is over or a bot needs time. */
  async runToEnd(stillWanted: () => boolean = () => true): Promise<void> {
    while (!this.match.over) {
      let move = this.automaticMove();
      if (move instanceof Promise) {
        this.saver.save();
        move = await move;
        if (!stillWanted()) return;
      }
      this.match.play(move);
    }
    this.saver.save();
  }

  /** Goes back to a human's last real choice, or to their last turn if they have had no choice yet. */
  undo(): boolean {
    const { match } = this;
    const { steps, notes } = match;
    const { halfway } = presenterFor(match.game);
    const byHuman = (position: number): boolean => this.humans.includes(steps[position]?.seat);
    const wasAsked = (position: number): boolean =>
      byHuman(position) && !(byHuman(position - 1) && halfway?.(match.view(null, position)));

    const choice = steps.findLastIndex((_, position) => wasAsked(position) && match.legal(position).length > 1);
    const position = choice >= 0 ? choice : steps.findLastIndex((_, earlier) => wasAsked(earlier));
    if (position < 0) return false;
    match.rewind(position);
    notes.undos = (notes.undos ?? 0) + 1;
    this.saver.save();
    return true;
  }

  async hint(): Promise<Hint | null> {
    const { game, notes } = this.match;
    const turn = this.match.turn();
    if (!game.pureLuck) {
      notes.hints = (notes.hints ?? 0) + 1;
      this.saver.save();
    }
    return hintFor(game, turn);
  }

  setCoaching(on: boolean): void {
    this.coaching = on;
    this.coachingRemembered = true;
    rememberCoaching(this.match, on);
  }

  /** The bots stay in their seats. The new match is saved in the data folder alone, so this one's file stays as it is. */
  rematch(sameDeal: boolean, preferences: Preferences): Sitting {
    const { game, options, seats, seed, shuffles } = this.match;
    const deal = sameDeal ? { seed, shuffles: shuffles.given } : { seed: freshSeed() };
    this.succeeded = true;
    return new Sitting(new Match({ game, options, seats, ...deal }), preferences, { lineup: this.lineup });
  }

  async close(): Promise<void> {
    if (!this.succeeded) await this.lineup.stop();
  }
}
