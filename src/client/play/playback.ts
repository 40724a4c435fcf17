import type { Move, Seat } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { isHuman } from '../../core/match/seats.ts';
import { tempoOf } from '../../games/presenters.ts';
import type { Cue, Tempo } from '../../games/shared/tempo.ts';
import type { RoomEvent } from '../../room/presence.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import type { LiveSeat } from '../seat/live-seat.ts';
import { seenFrom } from '../seat/live-seat.ts';
import { AutomaticMoves } from './automatic-moves.ts';
import { hasJustDrawn } from './forced-moves.ts';
import type { Speed } from './preferences.ts';

/**
 * - `choosing`: a human at this screen picks a move.
 * - `waiting`: someone else is about to move, or the screen for its own player.
 * - `curtain`: the hands are hidden while the keyboard changes hands.
 * - `closing`: the last move of a round is on show, before its `summary`.
 */
export type Phase = 'choosing' | 'waiting' | 'curtain' | 'closing' | 'summary' | 'over';

export const PAUSE_MS: Readonly<Record<Speed, number>> = { slow: 2000, normal: 1000, fast: 350, instant: 0 };

const LONGEST_SUMMARY_MS = 15_000;
/** The share of a pause between two draws of the player's own. */
const DRAWING_SHARE = 0.25;

/** How far one screen has got through a match, at its own pace. It may lag behind the room, and holds nobody up. */
export class Playback {
  phase: Phase = 'waiting';
  /** The position on show. */
  shown = 0;
  /** Whose hand is on show. */
  viewer: Seat | null = null;
  autoplay = false;
  /** False while another screen covers the table. */
  running = false;
  /** When the screen last moved on by itself, by `performance.now()`. */
  movedAt = Number.NEGATIVE_INFINITY;
  /** Called whenever the position or the phase has changed. */
  onChange = (): void => {};
  onFailure = (_error: unknown): void => {};

  readonly automatic: AutomaticMoves;

  private readonly tempo: Tempo;
  /** The position whose round summary has been read. */
  private summaryRead = 0;
  /** The moves up to this position are shown as soon as they are made. */
  private due = 0;
  private pause: { readonly timer: NodeJS.Timeout; readonly finish: () => void } | null = null;

  constructor(
    private readonly seat: LiveSeat,
    public speed: Speed,
    autoKnock = false,
  ) {
    this.automatic = new AutomaticMoves(seat, autoKnock);
    this.tempo = tempoOf(seat.publicView.game);
    this.jumpToNow();
  }

  get seen(): Perspective {
    return seenFrom(this.seat, this.viewer);
  }

  /** Whose last turn the news begins with. While the hands are hidden, that is the human who plays next or played last. */
  get reader(): Seat {
    const { seen, shown } = this;
    const { own } = this.seat;
    const isOwn = (seat: Seat | null | undefined): seat is Seat => own.some((human) => human === seat);
    return (
      [this.viewer, seen.seatToMove(shown)].find(isOwn) ??
      seen.steps.findLast(({ seat }, at) => at < shown && isOwn(seat))?.seat ??
      0
    );
  }

  get awaitsOwnMove(): boolean {
    return this.phase === 'choosing' && this.due > this.shown;
  }

  /** Lets the pauses run, until the function that it returns is called. */
  run(): () => void {
    this.running = true;
    this.schedule();
    return () => {
      this.running = false;
      this.schedule();
    };
  }

  follow({ kind }: RoomEvent): void {
    if (kind === 'undone' || kind === 'rematch') {
      this.autoplay = false;
      this.automatic.forgetFrom(this.seat.publicView.position);
      this.jumpToNow();
    } else {
      // A bot has moved for the player, whose time ran out.
      if (this.phase === 'choosing') this.due = Math.max(this.due, this.shown + 1);
      this.catchUp();
      // A resignation ends the match with no move.
      if (this.seen.resigned.length > 0 && this.shown === this.seen.position) this.arrange();
    }
  }

  /** If the move is refused though the match has not moved on, the player is asked again. */
  play(move: Move, onRefusal?: (why: Message) => void): void {
    const { shown } = this;
    this.due = shown + 1;
    this.seat.play(move, (why) => {
      if (this.seen.position !== shown || this.seen.over) return;
      this.due = shown;
      onRefusal?.(why);
      this.arrange();
    });
  }

  /** Cuts a pause short, leaves a summary, or lifts the curtain. */
  proceed(): void {
    if (this.phase === 'summary') {
      this.summaryRead = this.shown;
      this.seat.forgetBefore(this.shown);
    } else if (this.phase === 'curtain') this.viewer = this.seen.seatToMove(this.shown);
    else {
      this.pause?.finish();
      return;
    }
    this.arrange();
  }

  /** Goes back to the last round's summary, if the player has done nothing since, and so may not have read it. */
  returnToSummary(): void {
    const { seen } = this;
    const start = seen.roundStart();
    if (seen.over || !seen.ending(start) || seen.steps.slice(start).some(({ seat }) => this.seat.own.includes(seat)))
      return;
    [this.shown, this.due, this.summaryRead] = [start, start, 0];
    this.arrange();
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    this.schedule();
  }

  setAutoplay(on: boolean): void {
    this.autoplay = on;
    this.arrange();
  }

  runToEnd(): void {
    this.due = Number.POSITIVE_INFINITY;
    this.seat.runToEnd();
    this.catchUp();
  }

  private get sharesKeyboard(): boolean {
    return this.seat.own.length > 1 && !this.seat.publicView.game.pureLuck;
  }

  private jumpToNow(): void {
    const { own } = this.seat;
    const { position, seats } = this.seat.publicView;
    [this.shown, this.due, this.summaryRead] = [position, position, position];
    if (!this.sharesKeyboard) this.viewer = own[0] ?? (seats.some(isHuman) ? null : 0);
    this.arrange();
  }

  private catchUp(): void {
    const position = Math.min(this.due, this.seen.position);
    if (position > this.shown) {
      const cue = this.cue();
      if (cue === 'pause') this.movedAt = performance.now();
      this.shown = position;
      this.arrange();
    }
  }

  private cue(): Cue {
    const cue = this.tempo.cue(this.seen, this.shown, this.seat.own, this.autoplay);
    const isAsked = cue === 'ask' && !this.automatic.moveAt(this.shown);
    if (isAsked) return this.shown < this.seen.position && this.due <= this.shown ? 'pause' : 'ask';
    return cue === 'at-once' || this.automatic.isLaidDown(this.shown) ? 'at-once' : 'pause';
  }

  /** Works out the phase from the position on show. */
  private arrange(): void {
    const { seen, shown } = this;
    const turn = seen.seatToMove(shown);
    const closing = this.summaryRead !== shown && seen.ending(shown) !== null;
    if (this.sharesKeyboard && (closing || turn !== this.viewer)) this.viewer = null;

    if (closing) this.phase = this.speed !== 'instant' ? 'closing' : turn === null ? 'over' : 'summary';
    else if (turn === null) this.phase = 'over';
    else if (this.due > shown || this.cue() !== 'ask') this.phase = 'waiting';
    else this.phase = this.viewer === null ? 'curtain' : 'choosing';
    this.schedule();
    this.onChange();
  }

  /** Starts whatever happens by itself in this phase. */
  private schedule(): void {
    clearTimeout(this.pause?.timer);
    this.pause = null;
    if (!this.running) return;
    const turnMs = this.seat.multiplayer?.clock?.turnMs;
    // A player's clock runs while their screen pauses, or shows a summary.
    const full = Math.min(PAUSE_MS[this.speed], (turnMs ?? Number.POSITIVE_INFINITY) / 20);

    if (this.phase === 'closing') this.after(full * 1.5, () => this.showSummary());
    else if (this.phase === 'summary' && this.seat.own.length === 0) this.after(full * 4, () => this.proceed());
    else if (this.phase === 'summary' && turnMs && !isCorrespondence(turnMs))
      this.after(Math.min(LONGEST_SUMMARY_MS, turnMs / 3), () => this.proceed());
    else if (this.phase === 'waiting' && this.due <= this.shown)
      this.after(full * this.pauseShare(), () => this.nextMove());
  }

  /** The share of a full pause to wait before the next move. It must not depend on the mover's hand, or the pause would give something away. */
  private pauseShare(): number {
    const { seen, shown } = this;
    const turn = seen.seatToMove(shown) ?? 0;
    const isPerson = isHuman(seen.seats[turn]) && this.seat.multiplayer?.presenceOf(turn) !== 'bot';
    const awaitsSomeone = shown === seen.position && isPerson && !this.seat.own.includes(turn);
    if (awaitsSomeone || this.cue() === 'at-once') return 0;
    if (this.seat.multiplayer?.clock && seen.position - shown > 2 * seen.options.players) return 0.2;
    if (this.automatic.moveAt(shown)?.kind === 'draw' && hasJustDrawn(seenFrom(this.seat, turn), shown))
      return DRAWING_SHARE;
    return seen.game.pureLuck || seen.steps[shown - 1]?.seat === turn ? 0.7 : 1;
  }

  private after(milliseconds: number, next: () => void): void {
    const finish = (): void => {
      clearTimeout(timer);
      this.pause = null;
      try {
        next();
      } catch (error) {
        this.onFailure(error);
      }
    };
    const timer = setTimeout(finish, milliseconds);
    this.pause = { timer, finish };
  }

  private showSummary(): void {
    this.phase = this.seen.seatToMove(this.shown) === null ? 'over' : 'summary';
    this.movedAt = performance.now();
    this.schedule();
    this.onChange();
  }

  private nextMove(): void {
    const { seat, shown, seen } = this;
    const turn = seen.seatToMove(shown) ?? 0;
    this.due = shown + 1;
    if (shown === seen.position && !seen.over && seat.own.includes(turn))
      seat.play(this.automatic.moveAt(shown) ?? seenFrom(seat, turn).legal()[0]);
    else seat.advance(this.due);
    this.catchUp();
  }
}
