import { explained, nothingToJudge } from '../../bots/review.ts';
import type { Seat } from '../../games/game.ts';
import type { LiveSeat, RoomEvent } from '../../room/live-seat.ts';
import { printable } from '../../util/text.ts';
import { presenterFor, wasAskedIn } from '../games/index.ts';
import { tellNews } from '../narration/company.ts';
import type { Table } from '../parts/presenter.ts';
import type { Key } from '../terminal/key-queue.ts';
import { Names } from '../text/names.ts';
import { CoachSwitch } from './coach-switch.ts';
import { Cursor } from './cursor.ts';
import { PAUSE_MS, Playback } from './playback.ts';
import type { Preferences } from './preferences.ts';
import { SPEEDS } from './preferences.ts';
import { NO_ASSISTANCE, NOTHING_TO_UNDO, UNDONE } from './replies.ts';
import { TableTalk } from './table-talk.ts';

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

  private readonly talk: TableTalk | null;
  private noticesGiven = 0;
  /** The position for which the bell last rang. */
  private rungFor = -1;
  private ring = (): void => {};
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
    this.talk = seat.company && new TableTalk(seat.company, this.playback);
    this.refresh();
  }

  /** Follows the room, until the function that it returns is called. */
  connect(redraw: () => void, fail: (error: unknown) => void, ring = (): void => {}): () => void {
    [this.redraw, this.fail, this.ring] = [redraw, fail, ring];
    this.playback.onChange = () => this.refresh();
    this.playback.onFailure = fail;
    this.rungFor = -1;
    this.ringIfDue();
    return this.seat.subscribe((event) => {
      // A fault in one screen must not reach the room, and so the others.
      try {
        this.hear(event);
      } catch (error) {
        fail(error);
      }
    });
  }

  press({ name, at }: Key): void {
    const { playback } = this;
    const { phase } = playback;
    const { pureLuck } = playback.seen.game;
    const own = this.table.keys?.().find(({ key, also }) => key === name || also === name);

    const said = this.talk?.press(name);

    if (said !== undefined) this.notice = said ?? (this.notice?.startsWith('Say:') ? null : this.notice);
    else if (name === 'enter' || name === ' ') this.enter(at);
    else if (name === 'u') this.undo();
    else if (name === 'h') this.hint();
    else if (name === 'c') this.toggleCoach();
    else if (name === 'p') this.changePace();
    else if (own) this.notice = this.cursor.obey(own);
    else if (phase === 'over' && (name === 'n' || (name === 's' && !this.talk))) this.rematch(name === 's');
    else if (pureLuck && phase !== 'over' && (name === 'a' || name === 'e')) {
      this.notice = null;
      if (name === 'a') playback.setAutoplay(!playback.autoplay);
      else playback.runToEnd();
    } else if (this.cursor.steer(name)) this.notice = null;
    this.redraw();
  }

  private hear(event: RoomEvent): void {
    if (event.kind === 'failed') throw event.error;
    if (event.kind === 'news') {
      // Who is away, and who wants a rematch, stay on show anyway.
      const lasts = event.what === 'away' || event.what === 'bot' || event.what === 'willing';
      if (!lasts) this.notice = tellNews(event, new Names(this.playback.seen.seats));
      this.redraw();
      return;
    }
    if (event.kind !== 'moved') this.cursor.hide();
    if (event.kind === 'rematch') this.startAgain();
    this.playback.follow(event);
    this.ringIfDue();
  }

  /** At a hosted table, when a wait ends in this player's turn: once it is on show, or at once if the table is covered. */
  private ringIfDue(): void {
    const { seat, playback } = this;
    const { seen, phase, running, autoplay } = playback;
    const isOwn = (mover: Seat | null | undefined): boolean => seat.own.some((own) => own === mover);
    const waited = isOwn(seen.seatToMove()) && !isOwn(seen.steps.at(-1)?.seat);
    const isDue = phase !== 'waiting' || !running;
    if (!seat.company || autoplay || !waited || !isDue || this.rungFor === seen.position) return;
    this.rungFor = seen.position;
    this.ring();
  }

  private refresh(): void {
    const { notices } = this.seat.saving;
    if (notices.length > this.noticesGiven) this.notice = notices.slice(this.noticesGiven).join(' ');
    this.noticesGiven = notices.length;
    this.cursor.place();
    this.ringIfDue();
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
    else this.notice = this.seat.undo(wasAskedIn(this.playback.seen, this.seat.own)) ? UNDONE : NOTHING_TO_UNDO;
  }

  private hint(): void {
    const { game } = this.playback.seen;
    if (game.pureLuck) this.notice = nothingToJudge(game);
    else if (!this.seat.mayAssist) this.notice = NO_ASSISTANCE;
    else if (this.playback.phase !== 'choosing') this.notice = 'A hint needs a move of yours to choose.';
    else if (this.notice !== THINKING) {
      const { offer } = this.cursor;
      this.notice = THINKING;
      this.seat.hint().then((hint) => {
        if (!hint || this.cursor.offer !== offer) return;
        this.cursor.pointAt(hint.move);
        const { slots, slot } = this.cursor.choice;
        // A tile with one move is offered with no place to choose, so the hint names none.
        const words = game.writeMove(hint.move).split(' ');
        this.notice = `Hint: ${explained(game, hint, words.slice(0, slots[slot ?? -1]?.length === 1 ? 2 : undefined).join(' '))}`;
        this.redraw();
      }, this.fail);
    }
  }

  private toggleCoach(): void {
    const reply = this.coach.toggle();
    // A notice would take the line on which the coach speaks.
    this.notice = this.coach.on && this.playback.phase !== 'over' ? null : reply;
  }

  private changePace(): void {
    const { playback } = this;
    playback.setSpeed(SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length]);
    this.notice = `Pace: ${playback.speed}.`;
  }

  private rematch(sameDeal: boolean): void {
    const { file } = this.seat.saving;
    this.seat.rematch(sameDeal);
    if (file && !this.seat.saving.file)
      this.notice = `The last match stays in ${printable(file)}; this one is saved in the data folder.`;
  }

  private startAgain(): void {
    [this.notice, this.noticesGiven, this.rungFor] = [null, 0, -1];
    this.coach.reset();
  }
}
