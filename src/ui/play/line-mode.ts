import { createInterface } from 'node:readline';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { explained, nothingToJudge } from '../../bots/review.ts';
import type { Move, Seat } from '../../games/game.ts';
import type { Perspective } from '../../match/perspective.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import { folded, listed } from '../../util/text.ts';
import { presenterFor, tempoOf } from '../games/index.ts';
import { Narrator } from '../narration/narrator.ts';
import { heading, transcriptOf } from '../narration/transcript.ts';
import type { Presenter } from '../parts/presenter.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { say, warn } from '../terminal/terminal.ts';
import { CoachSwitch } from './coach-switch.ts';
import type { Preferences } from './preferences.ts';
import { NO_ASSISTANCE, NOTHING_TO_UNDO, UNDONE } from './replies.ts';

/** Plays a match in plain lines of text, for screen readers, pipes and dumb terminals. */
class LineMode {
  private readonly seen: Perspective;
  private readonly presenter: Presenter;
  private readonly narrator: Narrator;
  private readonly coach: CoachSwitch;
  private told: number;
  private tipsGiven = 0;
  private noticesGiven = 0;
  private trouble: string | null = null;

  constructor(
    private readonly terminal: Terminal,
    private readonly seat: LiveSeat,
    private readonly lines: AsyncIterator<string>,
    preferences: Preferences,
  ) {
    this.seen = seat.seenBy(seat.own.length === 1 ? seat.own[0] : null);
    this.presenter = presenterFor(this.seen.game);
    this.narrator = new Narrator(this.seen, terminal);
    this.told = this.seen.position;
    // A script has no use for a coach, and should get the same lines every time.
    this.coach = new CoachSwitch(seat, preferences.coach ?? (terminal.interactive ? undefined : false));
  }

  async run(): Promise<void> {
    const { seen, seat, narrator } = this;
    this.say(heading(narrator, seen, seat.seed));
    if (seat.own.length > 0)
      this.say(`Type the number of a move, or ${seat.mayAssist ? 'hint, undo, ' : ''}help or quit.`);
    if (seat.own.length > 1 && !seen.game.pureLuck)
      this.say('Each hand is printed on its turn, so the others should look away.');
    this.say(narrator.news(seen.seatToMove() ?? 0, seen.position, false).map(({ full }) => full));
    this.catchUp();

    for (let turn = seen.seatToMove(); turn !== null; turn = seen.seatToMove()) {
      if (!seat.own.includes(turn)) await this.nextMove();
      else if (!(await this.takeTurn(turn))) return;
      this.catchUp();
    }
  }

  private say(lines: string | readonly string[]): void {
    say(this.terminal, lines);
  }

  private async nextMove(): Promise<void> {
    let stop = (): void => {};
    await new Promise<void>((moved, failed) => {
      stop = this.seat.subscribe((event) => (event.kind === 'failed' ? failed(event.error) : moved()));
      this.seat.advance(this.seen.position + 1);
    }).finally(() => stop());
    await letOthersRun();
  }

  private catchUp(): void {
    const { trouble, notices } = this.seat.saving;
    this.say(transcriptOf(this.narrator, this.seen, this.told));
    this.told = this.seen.position;
    if (trouble && trouble !== this.trouble) warn(this.terminal, `${trouble}. The game goes on.`);
    for (const notice of notices.slice(this.noticesGiven)) warn(this.terminal, notice);
    [this.trouble, this.noticesGiven] = [trouble, notices.length];
  }

  private showTable(turn: Seat): void {
    const { presenter, narrator } = this;
    const mover = this.seat.seenBy(turn);
    const view = mover.view();
    const moves = mover.legal().map((move, index) => {
      const label = presenter.label(view, move, narrator.names);
      return `${index + 1}. ${mover.game.writeMove(move)}${label && ` (${label})`}`;
    });
    const { brief } = presenter.lesson;
    const tip = this.coach.on ? [`Coach: ${brief[this.tipsGiven++ % brief.length]}`] : [];
    this.say(['', ...presenter.describe(view, narrator.names), ...tip, `${narrator.turnOf(turn)}:`, ...moves]);
  }

  /** Reads lines until one changes the match. False means that the player is leaving. */
  private async takeTurn(turn: Seat): Promise<boolean> {
    this.showTable(turn);
    for (;;) {
      if (this.terminal.interactive) this.terminal.write('> ');
      const { done, value } = await this.lines.next();
      const line = done ? 'quit' : value.normalize('NFKC');
      if (['quit', 'q', 'exit'].includes(folded(line))) return false;
      const reply = await this.obey(line, turn);
      if (reply === null) return true;
      this.say(reply);
    }
  }

  /** Null if the match changed; otherwise what to say before asking again. */
  private async obey(line: string, turn: Seat): Promise<string | string[] | null> {
    const { seat, seen, coach } = this;
    const { game } = seen;
    const word = folded(line);
    const own = this.presenter.commands?.find((command) => command.word === word);

    if (own) return own.reply(seat.seenBy(turn).view(), this.narrator.names);
    if (word === 'help' || word === '?') return this.help();
    if (['hint', 'h', 'undo', 'u'].includes(word) && !seat.mayAssist) return NO_ASSISTANCE;
    if (word === 'hint' || word === 'h') {
      const hint = await seat.hint();
      return hint ? `Hint: ${explained(game, hint)}` : nothingToJudge(game);
    }
    if (word === 'undo' || word === 'u') return this.undo();
    if (word === 'coach') {
      coach.toggle();
      return `The coach is ${coach.on ? 'on' : 'off'}.`;
    }
    if (word !== 'auto' || !game.pureLuck) return this.move(line, seat.seenBy(turn).legal());
    seat.runToEnd();
    return null;
  }

  private undo(): string | null {
    const { seat, seen } = this;
    if (!seat.undo((position) => tempoOf(seen.game).cue(seen, position, seat.own, false) === 'ask'))
      return NOTHING_TO_UNDO;
    this.told = seen.position;
    this.say(UNDONE);
    return null;
  }

  private move(line: string, legal: readonly Move[]): string | null {
    const again = `Type ${legal.length > 1 ? `a number from 1 to ${legal.length}` : '1'}, a move, or help.`;
    const number = /^\d*$/.test(line.trim()) ? Number(line) : null;
    if (number !== null && !legal[number - 1]) return line.trim() ? `No move has that number. ${again}` : again;

    const reading = number === null ? this.seat.read(line) : { move: legal[number - 1] };
    if ('refusal' in reading) return `Not allowed: ${reading.refusal.message}. ${again}`;
    this.coach.noteMove();
    this.seat.play(reading.move);
    return null;
  }

  private help(): string[] {
    const { game } = this.seen;
    const assistance = this.seat.mayAssist ? 'hint suggests a move, undo takes back your last decision, ' : '';
    return [
      ...this.presenter.lesson.brief,
      `Type the number of a move, or the move itself: ${listed(game.notation, 'or')}.`,
      `${assistance}coach turns the tips on or off, and quit leaves.`,
      ...(game.pureLuck ? ['auto plays the rest of the match for you.'] : []),
      ...(this.presenter.commands ?? []).map(({ word, help }) => `${word} ${help}.`),
      `The match is saved after every move. For the full rules, run: dominoes rules ${game.id}`,
    ];
  }
}

/** Until the match is over, the player leaves, or the input ends. */
export async function playInLines(terminal: Terminal, seat: LiveSeat, preferences: Preferences): Promise<void> {
  const input = createInterface({ input: terminal.input, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
  try {
    await new LineMode(terminal, seat, input[Symbol.asyncIterator](), preferences).run();
  } finally {
    input.close();
  }
}
