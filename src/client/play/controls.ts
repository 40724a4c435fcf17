import type { Advice } from '../../coach/advice/advice.ts';
import { nothingToAnalyse } from '../../coach/review/grades.ts';
import type { Move } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { NameStyle } from '../../core/match/names.ts';
import { Names } from '../../core/match/names.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { printable } from '../../core/util/text.ts';
import { hasChoice, presenterFor, wasAskedIn } from '../../games/presenters.ts';
import type { Picker } from '../../games/shared/picking.ts';
import type { LayDown } from '../../games/shared/presenter.ts';
import type { RoomEvent } from '../../room/presence.ts';
import type { LiveSeat } from '../seat/live-seat.ts';
import { clickedMove } from './choice.ts';
import { Cursor } from './cursor.ts';
import { dailyWelcome } from './daily-text.ts';
import { drawnTileThatFits } from './forced-moves.ts';
import type { Key } from './keys.ts';
import { indexIn } from './keys.ts';
import { m } from './messages.en.ts';
import { tellNews, toggleBots } from './multiplayer-text.ts';
import { NewcomerTips } from './newcomer-tips.ts';
import { PAUSE_MS, Playback } from './playback.ts';
import type { Preferences } from './preferences.ts';
import { SPEEDS } from './preferences.ts';
import { noHintNeeded, whyNoHelp, whyNothing } from './replies.ts';
import type { RoomOwner } from './room-owner.ts';
import type { ClubSitting, Sitting } from './sitting.ts';
import { TurnBell } from './turn-bell.ts';

/** An Enter that comes sooner than this after a bot's move was meant to hurry the bot. */
const REACTION_MS = 250;
/** An Enter that comes sooner than this after a drawn tile fits was meant to draw again, at any pace. */
const TIME_TO_SEE_MS = 600;

/** What each key does at the table, and what it has to say. It draws nothing. */
export class Controls {
  readonly seat: LiveSeat;
  readonly owner?: RoomOwner;
  readonly club?: ClubSitting;
  readonly playback: Playback;
  readonly cursor: Cursor;
  readonly coach: NewcomerTips;
  private said: string | Advice | null = null;

  private readonly preferences: Preferences;
  /** A notice that holds only until the match moves on. */
  private passing: string | null = null;
  /** The moves on offer when a hint was asked for, until it comes. */
  private awaitingHint: readonly Move[] | null = null;
  private noticesGiven = 0;
  /** When the drawn tile that fits came on show, while it is. */
  private fitShownAt: number | null = null;
  /** The player's own file for this match. A rematch is not saved there. */
  private file?: string;
  private bell?: TurnBell;
  private redraw = (): void => {};
  private fail = (_error: unknown): void => {};

  constructor(
    { seat, preferences, owner, club }: Sitting,
    readonly picker: Picker,
    private readonly style: NameStyle,
  ) {
    [this.seat, this.preferences, this.owner, this.club] = [seat, preferences, owner, club];
    if (preferences.trouble) this.tell(preferences.trouble);
    else if (owner?.daily) this.notice = dailyWelcome(style.t, owner.daily);
    this.file = owner?.saves.file;
    this.playback = new Playback(seat, preferences.speed, preferences.autoKnock);
    this.cursor = new Cursor(seat, this.playback, this.picker, preferences.marks);
    this.coach = new NewcomerTips(owner, preferences.coach);
    this.refresh();
  }

  get notice(): string | null {
    return typeof this.said === 'string' ? this.said : null;
  }

  set notice(text: string | null) {
    this.said = text;
  }

  /** The hint that is on show. Hints and notices share one line, so the later hides the earlier. */
  get advice(): Advice | null {
    return typeof this.said === 'string' ? null : this.said;
  }

  /** The tile that the player has just drawn, while they can play it. */
  get drawnFit(): Domino | null {
    const { phase, seen, shown } = this.playback;
    return phase === 'choosing' ? drawnTileThatFits(seen, shown) : null;
  }

  /** The player's hand, while they can lay it down. */
  get certainHand(): LayDown | null {
    const { phase, seen, shown } = this.playback;
    return (phase === 'choosing' && presenterFor(seen.game).layDown?.(seen.view(shown))) || null;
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
    const own = this.picker.keys?.().find(({ key, also }) => key === name || also === name);

    const { multiplayer } = this.seat;
    multiplayer?.arrive();
    if ((name === 'enter' || name === ' ') && phase !== 'over') this.enter(at);
    else if (name === 'b' && multiplayer?.host) this.tell(toggleBots(multiplayer, playback.seen));
    else if (/^(move|place):/.test(name)) this.click(name, at);
    else if (name === 'u') this.undo();
    else if (name === 'h' || (name === 'v' && pureLuck)) this.hint();
    else if (name === 'c') this.toggleCoach();
    else if (name === 'k' && !pureLuck) this.toggleMarks();
    else if (name === 'p') this.changePace();
    else if (name === 'e' && presenterFor(playback.seen.game).layDown) this.layDown();
    else if (own) this.tell(this.cursor.pressGameKey(own));
    else if (phase === 'over' && name === 'n' && multiplayer?.agreeToRematch) multiplayer.agreeToRematch();
    else if (phase === 'over' && (name === 'n' || name === 's') && !multiplayer) this.owner?.rematch(name === 's');
    else if (pureLuck && phase !== 'over' && (name === 'a' || name === 'e')) {
      this.notice = null;
      if (name === 'a') playback.setAutoplay(!playback.autoplay);
      else playback.runToEnd();
    } else this.point(name);
    // A move that is being saved brings its own frame in a moment.
    if (!playback.awaitsOwnMove || this.seat.paused) this.redraw();
  }

  /** Points at a slot that was tapped, whether or not the cursor is there already. */
  lift(slot: number): void {
    this.seat.multiplayer?.arrive();
    this.cursor.steer(`slot:${slot}`);
    this.redraw();
  }

  /** Makes a move that was tapped. Unlike an Enter, a tap cannot have been meant for something else. */
  play(move: Move): void {
    const { playback, seat } = this;
    seat.multiplayer?.arrive();
    if (playback.phase === 'choosing' && !playback.awaitsOwnMove && !seat.paused) this.make(move);
    this.redraw();
  }

  /** Leaves a summary, or lifts the curtain. */
  proceed(): void {
    this.notice = null;
    this.cursor.hide();
    this.playback.proceed();
  }

  say(notice: Message): void {
    this.tell(notice);
    this.redraw();
  }

  private tell(notice: Message | null): void {
    this.notice = notice && this.style.t(notice);
  }

  private hear(event: RoomEvent): void {
    if (event.kind === 'failed') throw event.error;
    if (event.kind === 'news') {
      // Who is away, and who wants a rematch, stay on show anyway.
      const lasts = event.what === 'away' || event.what === 'bot' || event.what === 'willing';
      const isOwnArrival = event.what === 'here' && this.seat.own.includes(event.seat);
      if (!lasts && !isOwnArrival)
        this.notice = tellNews(event, new Names(this.playback.seen.seats, { t: this.style.t }));
    }
    if (event.kind === 'undone' || event.kind === 'rematch') this.cursor.hide();
    if (event.kind === 'rematch') this.startAgain();
    if (event.kind === 'moved' || event.kind === 'undone' || event.kind === 'rematch') {
      this.playback.follow(event);
      this.bell?.ringIfDue();
    } else {
      this.tellOfSaves();
      this.redraw();
    }
  }

  private tellOfSaves(): void {
    const notices = this.owner?.saves.notices ?? [];
    if (notices.length > this.noticesGiven)
      this.notice = printable(notices.slice(this.noticesGiven).map(this.style.t).join(' '));
    this.noticesGiven = notices.length;
  }

  private refresh(): void {
    this.tellOfSaves();
    if (this.said === this.passing) this.notice = null;
    this.cursor.place();
    this.fitShownAt = this.drawnFit ? (this.fitShownAt ?? performance.now()) : null;
    this.bell?.ringIfDue();
    this.redraw();
  }

  private enter(at: number, move = this.cursor.choice.move): void {
    const { playback, cursor } = this;
    const { phase, movedAt, speed } = playback;
    const reaction = cursor.steered ? 0 : Math.min(REACTION_MS, PAUSE_MS[speed]);
    const isUnseen = this.fitShownAt !== null && !cursor.steered && at < this.fitShownAt + TIME_TO_SEE_MS;

    if (phase === 'waiting' || phase === 'closing') playback.proceed();
    else if (at < movedAt + reaction || isUnseen || (phase === 'choosing' && this.seat.paused)) return;
    else if (phase !== 'choosing') this.proceed();
    else if (move) this.make(move);
    else this.tell(m.cannotBePlayed);
  }

  private make(move: Move): void {
    this.notice = null;
    this.cursor.hide();
    this.coach.noteMove();
    this.playback.play(move, (why) => this.tell(why));
  }

  private click(key: string, at: number): void {
    const { cursor, playback } = this;
    const move = clickedMove(cursor.choice, key, playback.seen);
    if (playback.phase !== 'choosing') this.answer(m.notYourTurn);
    else if (!move) this.tell(m.notThere);
    else this.enter(at, move);
  }

  private layDown(): void {
    const { playback, certainHand } = this;
    if (!certainHand) this.answer(m.notCertain);
    else if (!this.seat.paused && !playback.awaitsOwnMove) {
      this.notice = null;
      this.cursor.hide();
      playback.automatic.layDown(playback.shown);
      playback.play(certainHand.move);
    }
  }

  private undo(): void {
    const { seen, automatic } = this.playback;
    // An automatic move would only be made again.
    const wasAsked = (position: number): boolean =>
      wasAskedIn(seen, this.seat.own)(position) && !automatic.moveAt(position);
    if (!this.seat.allowsHelp) this.tell(whyNoHelp(this.seat));
    else this.tell(this.seat.undo(wasAsked) ? m.undone : m.nothingToUndo);
  }

  private hint(): void {
    const { seen } = this.playback;
    const { game } = seen;
    if (game.pureLuck) this.notice = nothingToAnalyse(this.style.t, game);
    else if (!this.seat.allowsHelp) this.tell(whyNoHelp(this.seat));
    else if (this.playback.phase !== 'choosing') this.answer(m.hintNeedsAMove);
    else if (!hasChoice(seen)) this.tell(noHintNeeded(seen));
    else if (this.awaitingHint !== this.cursor.offer) {
      const { offer } = this.cursor;
      this.tell(m.thinking);
      this.awaitingHint = offer;
      // The coach's words are many, so a page fetches them only for a hint.
      Promise.all([this.seat.hint(), import('../../coach/advice/advice.ts')]).then(([analysis, { Advice }]) => {
        if (this.awaitingHint === offer) this.awaitingHint = null;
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
    else if (indexIn(key, 'slot') === cursor.choice.slot && cursor.choice.move && !advice) this.answer(m.alreadyPicked);
    else if (!cursor.steer(key)) this.answer(whyNothing(key, this.playback.phase, this.seat));
    else if (!advice) this.notice = null;
  }

  /** Says something that holds only until the match moves on. */
  private answer(notice: Message): void {
    this.tell(notice);
    this.passing = this.notice;
  }

  private toggleMarks(): void {
    const marks = !this.cursor.marks;
    this.cursor.marks = marks;
    this.preferences.remember?.({ marks });
    this.tell(marks ? m.marksOn : m.marksOff);
  }

  private toggleCoach(): void {
    const reply = this.coach.toggle();
    // A notice would take the line on which the coach speaks.
    this.tell(this.coach.on && this.playback.phase !== 'over' ? null : reply);
  }

  private changePace(): void {
    const { playback } = this;
    playback.setSpeed(SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length]);
    this.preferences.remember?.({ speed: playback.speed });
    this.tell(m.pace({ speed: playback.speed }));
  }

  private startAgain(): void {
    const { file } = this;
    this.tell(file ? m.rematchSavedElsewhere({ file: printable(file) }) : null);
    [this.file, this.noticesGiven] = [undefined, 0];
    this.bell?.reset();
    this.coach.reset();
  }
}
