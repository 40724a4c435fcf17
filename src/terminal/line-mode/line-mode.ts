import { setImmediate as letOthersRun } from 'node:timers/promises';
import { hashLine, missedLines, ratingsAfter } from '../../client/play/club-text.ts';
import { dailyWelcome } from '../../client/play/daily-text.ts';
import { m as guest } from '../../client/play/guest.en.ts';
import { m as play } from '../../client/play/messages.en.ts';
import { invitationLines, seatsThatAre, tally, tellNews } from '../../client/play/multiplayer-text.ts';
import { NewcomerTips } from '../../client/play/newcomer-tips.ts';
import type { Sitting } from '../../client/play/sitting.ts';
import type { LiveSeat } from '../../client/seat/live-seat.ts';
import { seenFrom } from '../../client/seat/live-seat.ts';
import { countdown } from '../../client/words/duration.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { heading, transcriptOf } from '../../client/words/transcript.ts';
import type { Seat } from '../../core/game/game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { times } from '../../core/util/lists.ts';
import { printable } from '../../core/util/text.ts';
import { guideOf } from '../../games/guides.ts';
import { presenterFor } from '../../games/presenters.ts';
import type { Presenter } from '../../games/shared/presenter.ts';
import type { RoomEvent } from '../../room/presence.ts';
import { messageText } from '../multiplayer/chat-text.ts';
import { pausedText } from '../play/notices.ts';
import type { Terminal } from '../tty/terminal.ts';
import { ring, say, warn } from '../tty/terminal.ts';
import type { LineSource } from './line-input.ts';
import { LineInput, TOO_LATE } from './line-input.ts';
import { m } from './messages.en.ts';
import { numberedMoves } from './numbered-moves.ts';
import { answerLine } from './turn-commands.ts';

/** Plays a match in plain lines of text, for screen readers, pipes and dumb terminals. */
class LineMode {
  private seen: Perspective;
  private readonly presenter: Presenter;
  private readonly coach: NewcomerTips;

  /** Whose hand was printed last. */
  private lastMover: Seat | null = null;
  private told: number;
  private tipsGiven = 0;
  private noticesGiven = 0;
  private trouble: string | null = null;
  private readonly seat: LiveSeat;
  private readonly t: Language;

  constructor(
    private readonly terminal: Terminal,
    private readonly sitting: Sitting,
    private readonly signal: AbortSignal | undefined,
    private readonly input: LineSource,
  ) {
    const { seat, preferences, owner } = sitting;
    [this.seat, this.t] = [seat, terminal.t];

    this.seen = this.look();
    this.presenter = presenterFor(this.seen.game);
    this.told = this.seen.position;
    // A script has no use for a coach, and should get the same lines every time.
    this.coach = new NewcomerTips(owner, preferences.coach ?? (terminal.interactive ? undefined : false));
  }

  async run(): Promise<void> {
    const stop = this.seat.subscribe((event) => this.hear(event));
    try {
      await this.seat.settled();
      this.introduce();
      while ((await this.play()) && (await this.rematch())) this.say(['', ...heading(this.narrator, this.seen, null)]);
    } finally {
      stop();
      this.input.close();
    }
  }

  private hear(event: RoomEvent): void {
    const { paused } = this.seat;
    // After a club's match, everyone goes back to the lobby.
    if (event.kind === 'news' && this.sitting.club && this.seen.over) return;
    if (event.kind === 'news') this.say(tellNews(event, this.narrator.names));
    else if (event.kind === 'said') this.say(messageText(this.t, event.message));
    else if (event.kind === 'paused') this.say(paused ? pausedText(this.t, paused) : this.t(m.playGoesOn));
  }

  /** Guests may take names at any time. */
  private get narrator(): Narrator {
    return new Narrator(this.seen, this.terminal);
  }

  private look(): Perspective {
    const { seat } = this;
    return seenFrom(seat, seat.own.length === 1 ? seat.own[0] : null);
  }

  private get guestsAreHere(): boolean {
    const { multiplayer } = this.seat;
    return multiplayer !== null && seatsThatAre(multiplayer, this.seen, 'here').length > 0;
  }

  /** False if the player left before the end. */
  private async play(): Promise<boolean> {
    const { seen, seat } = this;
    const { multiplayer } = seat;
    if (multiplayer && !multiplayer.company.started) this.tell(guest.startsWhenFull);
    if (!(await this.input.waitUntil(() => multiplayer?.company.started ?? true))) return false;
    this.sayWhatWasMissed();
    this.catchUp();

    for (let turn = seen.seatToMove(); turn !== null; turn = seen.seatToMove()) {
      const goesOn = await (seat.own.includes(turn) ? this.takeTurn(turn) : this.nextMove());
      if (!goesOn) return false;
      this.catchUp();
    }
    const { club } = this.sitting;
    const { names } = this.narrator;
    const standing = club
      ? [this.narrator.verdict(), this.t(m.seed({ seed: seat.seed ?? '' })), ratingsAfter(seat, names)]
      : multiplayer && tally(multiplayer, seen, names);
    if (standing) this.say(standing);
    if (multiplayer && seat.own.length > 0)
      this.say(
        multiplayer.chat.messages.filter(({ from }) => from.isOnlooker).map((line) => messageText(this.t, line)),
      );
    return true;
  }

  private sayWhatWasMissed(): void {
    const { seen, narrator, sitting } = this;
    const missed = sitting.club ? missedLines(sitting.club, seen, narrator) : [];
    if (missed.length > 0) this.told = seen.position;
    const news = narrator.news(seen.seat ?? seen.seatToMove() ?? 0, this.told, false).map(({ full }) => full);
    this.say(missed.length > 0 ? [this.t(m.whileAway), ...missed] : news);
    if (sitting.club) this.say(this.seat.multiplayer?.chat.messages.map((line) => messageText(this.t, line)) ?? []);
  }

  /** Stays at a hosted table after the end, in case everyone agrees to play again. A piped guest has no more to say. */
  private async rematch(): Promise<boolean> {
    const { seat, terminal } = this;
    const hasGuests = (): boolean => this.guestsAreHere || seat.multiplayer?.company.awaitsAReturn === true;
    const isHost = Boolean(seat.multiplayer?.host);
    if (this.sitting.club || !hasGuests() || !(isHost || terminal.interactive)) return false;
    if (isHost) this.tell(m.tableStaysOpen);
    if (seat.own.length > 0) this.tell(m.howToRematch);
    const isDealt = (): boolean => !this.look().over;
    if (!(await this.input.waitUntil(() => isDealt() || !hasGuests())) || !isDealt()) return false;
    [this.seen, this.told] = [this.look(), 0];
    return true;
  }

  private introduce(): void {
    const { seen, seat, narrator, t } = this;
    const { own, multiplayer } = seat;
    this.say(heading(narrator, seen, seat.seed));
    const { owner, club } = this.sitting;
    if (club) this.say(hashLine(t, club.seedHash));
    if (seat.paused) this.say(pausedText(t, seat.paused));
    const daily = owner?.daily;
    if (daily) this.say(dailyWelcome(t, daily));
    if (multiplayer) this.say(invitationLines(multiplayer, narrator.names));
    if (multiplayer && own.length === 1) {
      const youAre = t(m.youAre({ who: narrator.names.person(own[0]) }));
      this.say(seen.seats[own[0]].unnamed ? `${youAre} ${t(m.howToBeNamed)}` : youAre);
    }
    if (own.length > 0) this.tell(m.howToPlay({ allowsHelp: seat.allowsHelp, isInClub: club !== undefined }));
    if (this.sharesHands && !this.terminal.interactive) this.tell(m.lookAway);
  }

  private get sharesHands(): boolean {
    return this.seat.own.length > 1 && !this.seen.game.pureLuck;
  }

  private say(lines: string | readonly string[]): void {
    if (!this.signal?.aborted) say(this.terminal, lines);
  }

  private tell(message: Message): void {
    this.say(this.t(message));
  }

  private async nextMove(): Promise<boolean> {
    const { seat, seen, told } = this;
    // A host who only serves the table leaves the pace to the guests.
    const setsPace = (): boolean => seat.own.length > 0 || !this.guestsAreHere;
    const hasMoved = (): boolean => seen.position > told || seen.over;
    if (!(await this.input.waitUntil(() => hasMoved() || setsPace()))) return false;
    seat.advance(told + 1);
    const goesOn = await this.input.waitUntil(hasMoved);
    await letOthersRun();
    return goesOn;
  }

  /** Between two people at one terminal, the last hand is scrolled away, and the next waits to be asked for. */
  private async handOver(turn: Seat): Promise<boolean> {
    const { seen, narrator, terminal, lastMover } = this;
    this.lastMover = turn;
    if (!this.sharesHands || !terminal.interactive || turn === lastMover) return true;
    if (lastMover !== null) {
      const sinceLastHand = seen.steps.findLastIndex(({ seat }) => seat === lastMover);
      this.say([...times(terminal.size.rows, () => ''), ...transcriptOf(narrator, seen, Math.max(0, sinceLastHand))]);
    }
    this.tell(m.passKeyboard({ who: narrator.names.person(turn) }));
    return (await this.input.ask()) !== null;
  }

  private catchUp(): void {
    const { trouble: fault = null, notices = [] } = this.sitting.owner?.saves ?? {};
    const trouble = fault && printable(this.t(m.notSaved({ trouble: fault })));
    this.say(transcriptOf(this.narrator, this.seen, this.told));
    this.told = this.seen.position;
    if (!this.seen.over) this.seat.forgetBefore(this.told);
    if (trouble && trouble !== this.trouble) warn(this.terminal, trouble);
    for (const notice of notices.slice(this.noticesGiven)) warn(this.terminal, this.t(notice));
    [this.trouble, this.noticesGiven] = [trouble, notices.length];
  }

  private showTable(turn: Seat): void {
    const { presenter, narrator, t } = this;
    const mover = seenFrom(this.seat, turn);
    const view = mover.view();
    const moves = numberedMoves(mover, narrator.names, this.sitting.preferences.marks);
    const { brief } = guideOf(mover.game);
    const tip = this.coach.on && this.tipsGiven < brief.length ? [t(m.coach({ tip: brief[this.tipsGiven++] }))] : [];
    const leftMs = this.seat.multiplayer?.clock?.leftMs;
    this.say([
      '',
      ...presenter.describe(view, narrator.names),
      ...(leftMs ? [t(m.timeLeft({ time: countdown(leftMs).text }))] : []),
      ...tip,
      `${this.seat.multiplayer && this.seat.own.length === 1 ? t(m.yourTurn) : narrator.turnOf(turn)}:`,
      ...moves,
    ]);
  }

  /** Reads lines until one changes the match. False means that the player is leaving. */
  private async takeTurn(turn: Seat): Promise<boolean> {
    const { seat, seen, coach } = this;
    const { position } = seen;
    if (!(await this.handOver(turn))) return false;
    // The room may be about to make this move itself.
    await seat.settled();
    const isStillAsked = (): boolean => seen.position === position && !seen.over;
    if (!isStillAsked()) return true;
    this.showTable(turn);
    // Nothing here pauses between moves, so the bots' answers may be saved together with the move that they answer.
    if (!seat.multiplayer) seat.advance(null);
    if (seat.multiplayer && !seat.own.includes(seen.steps.at(-1)?.seat ?? -1)) ring(this.terminal);
    for (;;) {
      const line = await this.input.ask(isStillAsked);
      if (line === null || line === TOO_LATE) return line !== null;
      const reply = await answerLine(line, { seat, seen: seenFrom(seat, turn), names: this.narrator.names, coach });
      await seat.saving;
      if (reply === 'undone') {
        this.told = seen.position;
        this.tell(play.undone);
      }
      if (typeof reply === 'string') return true;
      if ('say' in reply) this.say(reply.say);
      else this.say(this.sitting.club ? this.t(m.sorry(reply)) : reply.refusal);
    }
  }
}

/** Until the match is over, the player leaves, or the input ends. */
export function playInLines(
  terminal: Terminal,
  sitting: Sitting,
  signal?: AbortSignal,
  input: LineSource = new LineInput(terminal, sitting.seat, signal),
): Promise<void> {
  return new LineMode(terminal, sitting, signal, input).run();
}
