import { explained, nothingToJudge } from '../../bots/hint.ts';
import type { Seat } from '../../games/game.ts';
import { presenterFor } from '../games/index.ts';
import type { Presenter } from '../games/presenter.ts';
import type { Key } from '../terminal/keys.ts';
import { Cursor } from './cursor.ts';
import { Pause } from './pause.ts';
import { SPEEDS, type Speed } from './preferences.ts';
import { NOTHING_TO_UNDO, type Sitting, UNDONE } from './sitting.ts';

/**
 * - `choosing`: a human picks a move.
 * - `waiting`: a bot, or autoplay, is about to move.
 * - `curtain`: the hands are hidden while the keyboard changes hands.
 * - `closing`: the last move of a round is on show, before its `summary`.
 */
export type Phase = 'choosing' | 'waiting' | 'curtain' | 'closing' | 'summary' | 'over';

const PAUSE_MS: Readonly<Record<Speed, number>> = { slow: 2000, normal: 1000, fast: 350, instant: 0 };
/** An Enter that comes sooner than this after a bot's move was meant to hurry the bot. */
const REACTION_MS = 250;

/** Runs a match at the table: whose turn it is, the pauses, and what each key does. It draws nothing. */
export class Director {
  phase: Phase = 'waiting';
  /** Whose hand is on show. */
  viewer: Seat | null;
  readonly cursor: Cursor;
  notice: string | null = null;
  speed: Speed;
  autoplay = false;
  peeking = false;

  private readonly presenter: Presenter;
  private pause = new Pause();
  /** The position whose round summary has been read. */
  private summaryRead: number;
  private thinking: { readonly move: unknown } | null = null;
  private movedAt = Number.NEGATIVE_INFINITY;
  private onChange = (): void => {};
  private onFailure = (_error: unknown): void => {};

  constructor(readonly sitting: Sitting) {
    const { match, humans, preferences } = sitting;
    this.presenter = presenterFor(match.game);
    this.cursor = new Cursor(sitting);
    this.speed = preferences.speed;
    this.viewer = this.sharesKeyboard ? null : (humans[0] ?? 0);
    this.summaryRead = match.position;
    this.arrange();
  }

  /** Sets the bots going, until the function that it returns is called. */
  start(onChange: () => void, onFailure: (error: unknown) => void): () => void {
    this.onChange = onChange;
    this.onFailure = onFailure;
    this.schedule();
    return () => this.pause.cancel();
  }

  press(key: Key): void {
    const { phase } = this;
    const { pureLuck } = this.sitting.match.game;
    if (key.name === 'enter' || key.name === ' ') this.enter(key);
    else if (key.name === 'u') this.undo();
    else if (key.name === 'h') this.hint();
    else if (key.name === 'c') this.sitting.setCoaching(!this.sitting.coaching);
    else if (key.name === 'p') this.changePace();
    else if (key.name === 'f' && this.presenter.peekAt) this.togglePeeking();
    else if (key.name === 'a' && pureLuck && phase !== 'over') this.setAutoplay(!this.autoplay);
    else if (key.name === 'e' && pureLuck && phase !== 'over') this.runToEnd();
    else if (this.cursor.steer(key.name)) this.notice = null;
    this.onChange();
  }

  /** Whose last turn the news begins with. While the hands are hidden, that is the human who plays next or played last. */
  get reader(): Seat {
    const { match, humans } = this.sitting;
    const candidates = [
      this.viewer,
      match.seatToMove(),
      match.steps.findLast(({ seat }) => humans.includes(seat))?.seat,
    ];
    return candidates.find((seat) => humans.some((human) => human === seat)) ?? 0;
  }

  private get sharesKeyboard(): boolean {
    const { match, humans } = this.sitting;
    return humans.length > 1 && !match.game.pureLuck;
  }

  /** Works out the phase from the match as it now stands. */
  private arrange(): void {
    const { match, humans, humanToMove } = this.sitting;
    const seat = match.seatToMove();
    if (this.sharesKeyboard && seat !== this.viewer) this.viewer = null;

    if (match.ending(null) && this.summaryRead !== match.position) {
      if (this.sharesKeyboard) this.viewer = null;
      this.phase = 'closing';
    } else if (seat === null) this.phase = 'over';
    else if (!humanToMove || this.autoplay || this.joinsLastMove()) this.phase = 'waiting';
    else this.phase = this.viewer === null ? 'curtain' : 'choosing';

    if (this.phase === 'closing' && this.speed === 'instant') this.phase = match.over ? 'over' : 'summary';

    if (this.phase === 'choosing') this.cursor.offerMoves();
    else if (this.phase === 'waiting' && humans.length === 1) this.cursor.browse(this.viewer);
    else this.cursor.hide();
  }

  /** Whether the seat on turn only completes what a human has just begun, so that nobody is asked twice. */
  private joinsLastMove(): boolean {
    const { match, humans } = this.sitting;
    return Boolean(this.presenter.halfway?.(match.view(null))) && humans.includes(match.steps[match.position - 1].seat);
  }

  /** Where the players move together, a bot keeps step with the other player and has no pause of its own. */
  private movesInStep(): boolean {
    const { match, humans } = this.sitting;
    const { halfway } = this.presenter;
    return halfway !== undefined && (halfway(match.view(null)) || (humans.length > 0 && !this.autoplay));
  }

  /** Starts whatever happens by itself in this phase. */
  private schedule(): void {
    const { match, humans } = this.sitting;
    const full = PAUSE_MS[this.speed];
    this.pause.cancel();
    this.pause = new Pause();

    if (this.phase === 'closing') {
      this.after(this.pause.wait(full * 1.5), () => {
        this.phase = match.over ? 'over' : 'summary';
        this.movedAt = performance.now();
        this.schedule();
      });
    } else if (this.phase === 'summary' && humans.length === 0) {
      this.after(this.pause.wait(full * 4), () => this.readSummary());
    } else if (this.phase === 'waiting') {
      const inStep = this.movesInStep();
      const wait = inStep ? 0 : full * (match.legal().length > 1 ? 1 : 0.7);
      // An outside bot is asked only once for a move, even if the table is put aside and taken up again.
      this.thinking ??= { move: this.sitting.automaticMove() };
      this.after(Promise.all([this.thinking.move, this.pause.wait(wait)]), ([move]) => {
        this.sitting.play(move);
        if (!inStep) this.movedAt = performance.now();
        this.moveOn();
      });
    }
  }

  /** Carries on when `promise` is kept, unless something else has happened first. */
  private after<T>(promise: Promise<T>, next: (value: T) => void): void {
    const { pause } = this;
    promise
      .then((value) => {
        if (pause.cancelled) return;
        next(value);
        this.onChange();
      })
      .catch((error: unknown) => pause.cancelled || this.onFailure(error));
  }

  private moveOn(): void {
    this.thinking = null;
    this.arrange();
    this.schedule();
  }

  private enter({ at }: Key): void {
    const reaction = this.cursor.steered ? 0 : Math.min(REACTION_MS, PAUSE_MS[this.speed]);
    if (this.phase === 'waiting' || this.phase === 'closing') this.pause.skip();
    else if (at < this.movedAt + reaction) return;
    else if (this.phase === 'summary') this.readSummary();
    else if (this.phase === 'curtain') {
      this.viewer = this.sitting.match.seatToMove();
      this.moveOn();
    } else if (this.phase === 'choosing' && this.cursor.choice.move !== null) {
      this.sitting.play(this.cursor.choice.move);
      this.afresh(null);
    }
  }

  private afresh(notice: string | null): void {
    this.notice = notice;
    this.cursor.hide();
    this.moveOn();
  }

  private readSummary(): void {
    this.summaryRead = this.sitting.match.position;
    this.afresh(null);
  }

  private undo(): void {
    if (!this.sitting.undo()) {
      this.notice = NOTHING_TO_UNDO;
      return;
    }
    this.summaryRead = this.sitting.match.position;
    this.autoplay = false;
    this.afresh(UNDONE);
  }

  private hint(): void {
    const { game } = this.sitting.match;
    if (game.pureLuck || this.phase !== 'choosing') {
      this.notice = game.pureLuck ? nothingToJudge(game) : null;
      return;
    }
    const { slots } = this.cursor.choice;
    this.notice = 'Thinking…';
    this.sitting.hint().then((hint) => {
      // Every new position has new slots.
      if (!hint || this.cursor.choice.slots !== slots) return;
      this.cursor.pointAt(hint.move);
      this.notice = `Hint: ${explained(game, hint)}`;
      this.onChange();
    }, this.onFailure);
  }

  private changePace(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.notice = `Pace: ${this.speed}.`;
    this.schedule();
  }

  private togglePeeking(): void {
    this.peeking = !this.peeking;
    this.notice = this.peeking ? 'Face-down tiles are now shown once they are won.' : 'Face-down tiles stay a mystery.';
  }

  private setAutoplay(on: boolean): void {
    this.autoplay = on;
    this.notice = null;
    this.arrange();
    this.schedule();
  }

  private runToEnd(): void {
    this.pause.cancel();
    const pause = new Pause();
    this.pause = pause;
    this.thinking = null;
    this.phase = 'waiting';
    this.after(
      this.sitting.runToEnd(() => !pause.cancelled),
      () => this.afresh(null),
    );
  }
}
