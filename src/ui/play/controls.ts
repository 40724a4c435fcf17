import { explained, nothingToJudge } from '../../bots/review.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import { printable } from '../../util/text.ts';
import { presenterFor } from '../games/index.ts';
import type { Table } from '../parts/presenter.ts';
import type { Key } from '../terminal/key-queue.ts';
import { CoachSwitch } from './coach-switch.ts';
import { Cursor } from './cursor.ts';
import { PAUSE_MS, Playback } from './playback.ts';
import type { Preferences } from './preferences.ts';
import { SPEEDS } from './preferences.ts';
import { NO_ASSISTANCE, NOTHING_TO_UNDO, UNDONE } from './replies.ts';

const THINKING = 'Thinking…';

/** An Enter that comes sooner than this after a bot's move was meant to hurry the bot. */
const REACTION_MS = 250;

/** What each key does at the table, and what it has to say. It draws nothing. */
export class Controls {
  readonly playback: Playback;
  readonly table: Table;
  readonly cursor: Cursor;
  readonly coach: CoachSwitch;
  notice: string | null = null;

  private noticesGiven = 0;
  private redraw = (): void => {};
  private fail = (_error: unknown): void => {};

  constructor(
    readonly seat: LiveSeat,
    preferences: Preferences,
  ) {
    this.playback = new Playback(seat, preferences.speed);
    this.table = presenterFor(this.playback.seen.game).newTable();
    this.cursor = new Cursor(seat, this.playback, this.table);
    this.coach = new CoachSwitch(seat, preferences.coach);
    this.refresh();
  }

  /** Follows the room, until the function that it returns is called. */
  connect(redraw: () => void, fail: (error: unknown) => void): () => void {
    [this.redraw, this.fail] = [redraw, fail];
    this.playback.onChange = () => this.refresh();
    return this.seat.subscribe((event) => {
      if (event.kind === 'failed') return fail(event.error);
      if (event.kind !== 'moved') this.cursor.hide();
      if (event.kind === 'rematch') this.startAgain();
      this.playback.follow(event);
    });
  }

  press({ name, at }: Key): void {
    const { playback } = this;
    const { phase } = playback;
    const { pureLuck } = playback.seen.game;
    const own = this.table.keys?.().find(({ key, also }) => key === name || also === name);

    if (name === 'enter' || name === ' ') this.enter(at);
    else if (name === 'u') this.undo();
    else if (name === 'h') this.hint();
    else if (name === 'c') this.coach.toggle();
    else if (name === 'p') this.changePace();
    else if (own) this.notice = this.cursor.obey(own);
    else if (phase === 'over' && (name === 'n' || name === 's')) this.rematch(name === 's');
    else if (pureLuck && phase !== 'over' && (name === 'a' || name === 'e')) {
      this.notice = null;
      if (name === 'a') playback.setAutoplay(!playback.autoplay);
      else playback.runToEnd();
    } else if (this.cursor.steer(name)) this.notice = null;
    this.redraw();
  }

  private refresh(): void {
    const { notices } = this.seat.saving;
    if (notices.length > this.noticesGiven) this.notice = notices.slice(this.noticesGiven).join(' ');
    this.noticesGiven = notices.length;
    this.cursor.place();
    this.redraw();
  }

  private enter(at: number): void {
    const { playback, cursor } = this;
    const { phase, movedAt, speed } = playback;
    const reaction = cursor.steered ? 0 : Math.min(REACTION_MS, PAUSE_MS[speed]);
    const { move } = cursor.choice;

    if (phase === 'waiting' || phase === 'closing') playback.proceed();
    else if (at < movedAt + reaction || phase === 'over' || (phase === 'choosing' && !move)) return;
    else {
      this.notice = null;
      cursor.hide();
      if (phase !== 'choosing' || !move) playback.proceed();
      else {
        this.coach.noteMove();
        playback.play(move);
      }
    }
  }

  private undo(): void {
    if (!this.seat.mayAssist) this.notice = NO_ASSISTANCE;
    else this.notice = this.seat.undo(this.playback.wasAsked) ? UNDONE : NOTHING_TO_UNDO;
  }

  private hint(): void {
    const { game } = this.playback.seen;
    if (game.pureLuck) this.notice = nothingToJudge(game);
    else if (!this.seat.mayAssist) this.notice = NO_ASSISTANCE;
    else if (this.playback.phase !== 'choosing') this.notice = null;
    else if (this.notice !== THINKING) {
      const { offer } = this.cursor;
      this.notice = THINKING;
      this.seat.hint().then((hint) => {
        if (!hint || this.cursor.offer !== offer) return;
        this.cursor.pointAt(hint.move);
        this.notice = `Hint: ${explained(game, hint)}`;
        this.redraw();
      }, this.fail);
    }
  }

  private changePace(): void {
    const { playback } = this;
    playback.setSpeed(SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length]);
    this.notice = `Pace: ${playback.speed}.`;
  }

  private rematch(sameDeal: boolean): void {
    const { file } = this.seat.saving;
    this.seat.rematch(sameDeal);
    if (file) this.notice = `The last match stays in ${printable(file)}; this one is saved in the data folder.`;
  }

  private startAgain(): void {
    [this.notice, this.noticesGiven] = [null, 0];
    this.coach.reset();
  }
}
