import { nothingToJudge } from '../../bots/review.ts';
import type { LiveSeat, RoomEvent } from '../../room/live-seat.ts';
import { SPEEDS } from '../../store/settings.ts';
import { printable } from '../../util/text.ts';
import { hasChoice, presenterFor, wasAskedIn } from '../games/index.ts';
import { Advice } from '../narration/advice.ts';
import { tellNews } from '../narration/company.ts';
import { dailyWelcome } from '../narration/daily.ts';
import { clickedMove } from '../parts/choice.ts';
import type { Table } from '../parts/presenter.ts';
import type { Key } from '../terminal/key-queue.ts';
import { indexIn } from '../terminal/targets.ts';
import type { NameStyle } from '../text/names.ts';
import { Names } from '../text/names.ts';
import { CoachSwitch } from './coach-switch.ts';
import { Cursor } from './cursor.ts';
import { PAUSE_MS, Playback } from './playback.ts';
import type { Preferences } from './preferences.ts';
import { NO_ASSISTANCE, NOTHING_TO_UNDO, noHintNeeded, UNDONE, whyNothing } from './replies.ts';
import { TableTalk } from './table-talk.ts';
import { TurnBell } from './turn-bell.ts';

const THINKING = 'Thinking…';

/** An Enter that comes sooner than this after a bot's move was meant to hurry the bot. */
const REACTION_MS = 250;

/** What each key does at the table, and what it has to say. It draws nothing. */
export class Controls {
  readonly playback: Playback;
  readonly table: Table;
  readonly cursor: Cursor;
  readonly coach: CoachSwitch;
  private said: string | Advice | null = null;

  private readonly talk: TableTalk | null;
  private passing: string | null = null;
  private noticesGiven = 0;
  private bell?: TurnBell;
  private redraw = (): void => {};
  private fail = (_error: unknown): void => {};

  constructor(
    readonly seat: LiveSeat,
    private readonly preferences: Preferences,
    private readonly style?: NameStyle,
  ) {
    this.notice = preferences.trouble ?? (seat.daily && dailyWelcome(seat.daily));
    this.playback = new Playback(seat, preferences.speed);
    this.table = presenterFor(this.playback.seen.game).newTable();
    this.cursor = new Cursor(seat, this.playback, this.table, preferences.marks);
    this.coach = new CoachSwitch(seat, preferences.coach);
    this.talk = seat.company && new TableTalk(seat.company, this.playback);
    this.refresh();
  }

  get notice(): string | null {
    return typeof this.said === 'string' ? this.said : null;
  }

  set notice(text: string | null) {
    this.said = text;
  }

  /** The hint that is on show. It takes the place of a notice, and the next notice takes its. */
  get advice(): Advice | null {
    return this.said instanceof Advice ? this.said : null;
  }

  /** Follows the room, until the function that it returns is called. */
  connect(redraw: () => void, fail: (error: unknown) => void, ring = (): void => {}): () => void {
    [this.redraw, this.fail, this.bell] = [redraw, fail, new TurnBell(this.seat, this.playback, ring)];
    this.playback.onChange = () => this.refresh();
    this.playback.onFailure = fail;
    this.bell?.ringIfDue();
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
    else if ((name === 'enter' || name === ' ') && phase !== 'over') this.enter(at);
    else if (/^(move|place):/.test(name)) this.click(name, at);
    else if (name === 'u') this.undo();
    else if (name === 'h' || (name === 'v' && pureLuck)) this.hint();
    else if (name === 'c') this.toggleCoach();
    else if (name === 'k' && !pureLuck) this.toggleMarks();
    else if (name === 'p') this.changePace();
    else if (own) this.notice = this.cursor.obey(own);
    else if (phase === 'over' && (name === 'n' || (name === 's' && !this.talk))) this.rematch(name === 's');
    else if (pureLuck && phase !== 'over' && (name === 'a' || name === 'e')) {
      this.notice = null;
      if (name === 'a') playback.setAutoplay(!playback.autoplay);
      else playback.runToEnd();
    } else this.point(name);
    this.redraw();
  }

  say(notice: string): void {
    this.notice = notice;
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
    this.bell?.ringIfDue();
  }

  private refresh(): void {
    const { notices } = this.seat.saving;
    if (notices.length > this.noticesGiven) this.notice = notices.slice(this.noticesGiven).join(' ');
    this.noticesGiven = notices.length;
    if (this.said === this.passing) this.notice = null;
    this.cursor.place();
    this.bell?.ringIfDue();
    this.redraw();
  }

  private enter(at: number, move = this.cursor.choice.move): void {
    const { playback, cursor } = this;
    const { phase, movedAt, speed } = playback;
    const reaction = cursor.steered ? 0 : Math.min(REACTION_MS, PAUSE_MS[speed]);

    if (phase === 'waiting' || phase === 'closing') playback.proceed();
    else if (at < movedAt + reaction) return;
    else if (phase === 'choosing' && !move) this.notice = 'That cannot be played. Tab goes to what can.';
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

  private click(key: string, at: number): void {
    const { cursor, playback } = this;
    const move = clickedMove(cursor.choice, key, playback.seen);
    if (playback.phase !== 'choosing') this.answer('It is not your turn.');
    else if (!move) this.notice = 'That tile does not go there.';
    else this.enter(at, move);
  }

  private undo(): void {
    if (this.seat.noAssistance) this.notice = NO_ASSISTANCE[this.seat.noAssistance];
    else this.notice = this.seat.undo(wasAskedIn(this.playback.seen, this.seat.own)) ? UNDONE : NOTHING_TO_UNDO;
  }

  private hint(): void {
    const { seen } = this.playback;
    const { game } = seen;
    if (game.pureLuck) this.notice = nothingToJudge(game);
    else if (this.seat.noAssistance) this.notice = NO_ASSISTANCE[this.seat.noAssistance];
    else if (this.playback.phase !== 'choosing') this.answer('A hint needs a move of yours to choose.');
    else if (!hasChoice(seen)) this.notice = noHintNeeded(seen);
    else if (this.notice !== THINKING) {
      const { offer } = this.cursor;
      this.notice = THINKING;
      this.seat.hint().then((analysis) => {
        if (!analysis || this.cursor.offer !== offer) return;
        this.cursor.pointAt(analysis[0].move);
        this.said = new Advice(seen, seen.position, analysis, new Names(seen.seats, this.style));
        this.redraw();
      }, this.fail);
    }
  }

  /** While a hint is on show, it follows the cursor. */
  private point(key: string): void {
    const { advice, cursor } = this;
    const ranked = advice?.analysis[indexIn(key, 'row') ?? -1];
    if (ranked) cursor.pointAt(ranked.move);
    else if (indexIn(key, 'slot') === cursor.choice.slot && cursor.choice.move && !advice)
      this.answer('That one is picked. To play it, click its move or its place, or press Enter.');
    else if (!cursor.steer(key)) this.answer(whyNothing(key, this.playback.phase, this.seat));
    else if (!advice) this.notice = null;
  }

  /** Says something that holds only until the match moves on. */
  private answer(text: string): void {
    [this.notice, this.passing] = [text, text];
  }

  private toggleMarks(): void {
    const marks = !this.cursor.marks;
    this.cursor.marks = marks;
    this.preferences.remember?.({ marks });
    this.notice = marks
      ? 'Tiles are marked with what they would score.'
      : 'The marks are hidden: the arithmetic is yours.';
  }

  private toggleCoach(): void {
    const reply = this.coach.toggle();
    // A notice would take the line on which the coach speaks.
    this.notice = this.coach.on && this.playback.phase !== 'over' ? null : reply;
  }

  private changePace(): void {
    const { playback } = this;
    playback.setSpeed(SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length]);
    this.preferences.remember?.({ speed: playback.speed });
    this.notice = `Pace: ${playback.speed}.`;
  }

  private rematch(sameDeal: boolean): void {
    const { file } = this.seat.saving;
    this.seat.rematch(sameDeal);
    if (file && !this.seat.saving.file)
      this.notice = `The last match stays in ${printable(file)}; this one is saved in the data folder.`;
  }

  private startAgain(): void {
    [this.notice, this.noticesGiven] = [null, 0];
    this.bell?.reset();
    this.coach.reset();
  }
}
