import { isHuman } from '../../match/seats.ts';
import type { ChatSeat } from '../../room/chat.ts';
import { Failure } from '../../util/errors.ts';
import { counted, folded, quoted } from '../../util/text.ts';
import { isQuit, type LineSource, paced, TOO_LATE } from '../line-mode/line-input.ts';
import { playInLines } from '../line-mode/line-mode.ts';
import { hashLine } from '../live-match/club-text.ts';
import { messageText } from '../multiplayer/chat-text.ts';
import { LineReader, LONGEST_LINE } from '../terminal/line-reader.ts';
import { ring, say, type Terminal } from '../terminal/terminal.ts';
import type { Lobby, LobbyEvent, Visit } from './lobby.ts';
import { CLUB_HELP, commandIn, type Whereabouts } from './lobby-commands.ts';
import { inLobbyOrder, isCalling, sorry, tableLine } from './lobby-text.ts';

const PREFERENCES = { speed: 'instant', marks: true } as const;
const TABLES_ON_ARRIVAL = 10;

/**
 * A member's stay in lines of text. Lines are taken in order. A command is obeyed wherever the member is; a piped move
 * waits for their turn, and holds up what follows it.
 */
export class ClubInLines implements Whereabouts, LineSource {
  table: number | null = null;
  private visit: Visit | null = null;
  /** Aborted when the member goes from the table that they are at. */
  private going = new AbortController();
  private hasQuit = false;
  private failure: { readonly error: unknown } | null = null;
  /** The tables that have called for this member already. */
  private calling = new Set<number>();
  private wake = (): void => {};
  private readonly reader: LineReader;

  constructor(
    private readonly terminal: Terminal,
    readonly lobby: Lobby,
    private readonly signal?: AbortSignal,
  ) {
    this.reader = new LineReader(terminal.input, () => this.wake());
    signal?.addEventListener('abort', () => this.quit());
  }

  get chat(): ChatSeat {
    return this.visit?.seat.multiplayer?.chat ?? this.lobby.chat;
  }

  async run(): Promise<void> {
    const { lobby } = this;
    const stop = lobby.subscribe((event) => this.hear(event));
    this.greet();
    try {
      while (!this.hasQuit) {
        this.going = new AbortController();
        await (this.table === null ? this.waitUntil(() => false) : this.stayAt(this.table));
      }
    } finally {
      stop();
      this.reader.close();
    }
  }

  goTo(table: number | null): void {
    this.table = table;
    this.going.abort();
    this.visit?.leave();
    this.visit = null;
  }

  async ask(isStillAsked = (): boolean => true): Promise<string | null | typeof TOO_LATE> {
    const { reader, terminal, visit } = this;
    const hasAnswer = (): boolean =>
      reader.next !== undefined && !this.isForTheClub(reader.next, true) && !visit?.seat.paused;
    if (terminal.interactive) terminal.write('> ');
    if (!(await this.waitUntil(() => !isStillAsked() || hasAnswer()))) return null;
    await paced(terminal);
    if (this.going.signal.aborted) return null;
    if (!isStillAsked()) return TOO_LATE;
    const line = this.take();
    if (folded(line) === 'help') this.say(CLUB_HELP);
    return line;
  }

  async waitUntil(isTime: () => boolean): Promise<boolean> {
    const { reader, terminal } = this;
    for (;;) {
      if (this.failure) throw this.failure.error;
      if (this.going.signal.aborted) return false;
      if (isTime()) return true;
      const line = reader.next;
      if (line !== undefined) this.visit?.seat.multiplayer?.reclaim();
      const isDue =
        line === undefined ? reader.ended : this.isForTheClub(line) || terminal.interactive || !this.hasSeat;
      if (!isDue || this.awaitsABot) {
        await new Promise<void>((wake) => {
          this.wake = wake;
        });
      } else if (line === undefined) this.quit();
      else {
        await paced(terminal);
        if (!this.going.signal.aborted && (this.isForTheClub(line) || !isTime())) this.obey(this.take());
      }
    }
  }

  /** The lobby goes on reading when a table has done. */
  close(): void {}

  private get hasSeat(): boolean {
    return this.table !== null && (this.lobby.table(this.table)?.own ?? null) !== null;
  }

  /** What follows a move in a script is meant for when the bots have answered it. */
  private get awaitsABot(): boolean {
    const { seat } = this.visit ?? {};
    const turn = seat?.publicView.seatToMove() ?? null;
    return (
      seat !== undefined &&
      seat.own.length > 0 &&
      !seat.paused &&
      turn !== null &&
      !isHuman(seat.publicView.seats[turn]) &&
      !this.terminal.interactive
    );
  }

  /** On a turn, `help` is for the game's help too. */
  private isForTheClub(line: string, isOnTurn = false): boolean {
    return isQuit(line) || (commandIn(line) !== null && !(isOnTurn && folded(line) === 'help'));
  }

  private take(): string {
    this.visit?.seat.multiplayer?.reclaim();
    return this.reader.take()?.normalize('NFKC') ?? '';
  }

  private obey(line: string): void {
    const command = commandIn(line);
    try {
      if (line.length > LONGEST_LINE) throw new Failure(`that line is over ${counted(LONGEST_LINE, 'character')}.`);
      if (isQuit(line)) this.quit();
      else if (command) this.say(command(this));
      else if (this.hasSeat)
        throw new Failure(
          this.visit?.seat.paused ? 'play is paused.' : 'it is not your turn. Type help for what you can do.',
        );
      else if (this.lobby.name === null) throw new Failure('choose a name first, as in: name Ann');
      else if (line.trim() !== '') throw new Failure(`${quoted(line)} is not a command. Type help for those.`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.say([sorry(error.message)]);
    }
  }

  private async stayAt(id: number): Promise<void> {
    const { lobby, terminal, going } = this;
    const entry = lobby.table(id);
    if (entry && !entry.started)
      this.say([tableLine(entry), hashLine(entry.seedHash), 'Play starts when the table is full.']);
    if (!(await this.waitUntil(() => lobby.table(id)?.started ?? true))) return;
    const visit = lobby.visit(id);
    this.visit = visit;
    if (visit) {
      const stop = visit.seat.subscribe((event) => {
        if (event.kind === 'failed') this.failure = event;
        this.wake();
      });
      await playInLines(terminal, { ...visit, preferences: PREFERENCES }, going.signal, this).finally(stop);
    }
    if (going.signal.aborted) return;
    this.goTo(null);
    this.say([visit ? 'You are in the lobby.' : 'That table has closed. You are in the lobby.']);
  }

  private greet(): void {
    const { lobby } = this;
    if (lobby.name === null) this.say([`Welcome to ${lobby.clubName}. To join, choose a name, as in: name Ann`]);
    else {
      const tables = inLobbyOrder(lobby.tables());
      this.calling = new Set(tables.map(({ id }) => id));
      this.say([
        `Welcome back to ${lobby.clubName}, ${lobby.name}. Type help to see what you can do.`,
        ...tables.slice(0, TABLES_ON_ARRIVAL).map(tableLine),
      ]);
    }
  }

  private hear(event: LobbyEvent): void {
    if (event.kind === 'said') {
      if (!this.visit) this.say([messageText(event.message)]);
    } else if (this.terminal.interactive) this.tellOfTurns();
    this.wake();
  }

  /** Tells a person of a move that has come due, or a seat that is kept for them, at any other table. */
  private tellOfTurns(): void {
    const calling = this.lobby.tables().filter(isCalling);
    const fresh = calling.filter(({ id }) => id !== this.table && !this.calling.has(id));
    this.calling = new Set(calling.map(({ id }) => id));
    this.say(fresh.map(tableLine));
    if (fresh.length > 0) ring(this.terminal);
  }

  private quit(): void {
    this.hasQuit = true;
    this.goTo(null);
    this.wake();
  }

  private say(lines: readonly string[]): void {
    if (!this.signal?.aborted) say(this.terminal, lines);
  }
}
