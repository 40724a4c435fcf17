import type { Lobby, LobbySitting } from '../../client/lobby.ts';
import { hashLine } from '../../client/play/club-text.ts';
import { groupOf, inLobbyOrder, missedResultText, newsText, sorry, tableLine } from '../../client/words/lobby-text.ts';
import type { Game } from '../../core/game/game.ts';
import type { LanguageChoice } from '../../core/language/languages.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { isHuman } from '../../core/match/seats.ts';
import { Failure } from '../../core/util/errors.ts';
import { quoted } from '../../core/util/text.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { LobbyEvent, LobbySnapshot, TableEntry } from '../../room/lobby-messages.ts';
import { type Wording, worded } from '../../room/wording.ts';
import { commandOf } from '../line-mode/command-words.ts';
import { isQuit, type LineSource, paced, TOO_LATE } from '../line-mode/line-input.ts';
import { playInLines } from '../line-mode/line-mode.ts';
import { m as lineMode } from '../line-mode/messages.en.ts';
import { whyNeverAMove } from '../line-mode/turn-commands.ts';
import { messageText } from '../multiplayer/chat-text.ts';
import { LineReader, LONGEST_LINE } from '../tty/line-reader.ts';
import { ring, say, type Terminal } from '../tty/terminal.ts';
import { m } from './lines.en.ts';
import { commandIn, type Whereabouts } from './lobby-commands.ts';

const PREFERENCES = { speed: 'instant', marks: true } as const;
const TABLES_ON_ARRIVAL = 10;

/**
 * The club in lines of text. Lines are taken in order. A command is carried out wherever the member is; a piped move
 * waits for their turn, and holds up what follows it. Any other line is refused at once.
 */
export class ClubInLines implements Whereabouts, LineSource {
  table: number | null = null;
  private sitting: LobbySitting | null = null;
  private lastShown: LobbySitting | null = null;
  /** Aborted when the member goes from the table that they are at. */
  private going = new AbortController();
  private hasQuit = false;
  private failure: { readonly error: unknown } | null = null;
  /** The tables at which this member has been told that it is their move. */
  private readonly calling = new Set<number>();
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

  get t(): Language {
    return this.terminal.t;
  }

  get language(): LanguageChoice {
    return this.terminal.language;
  }

  get timeZone(): string | undefined {
    return this.terminal.timeZone;
  }

  async run(): Promise<void> {
    const { lobby } = this;
    const stop = lobby.subscribe((event) => this.hear(event));
    try {
      await this.greet();
      while (!this.hasQuit) {
        this.going = new AbortController();
        await (this.table === null ? this.waitUntil(() => false) : this.showTable(this.table));
      }
    } finally {
      stop();
      this.reader.close();
    }
  }

  async goTo(table: number | null): Promise<void> {
    this.startAgainAt(table);
    if (this.lobby.state.name === null) return;
    await this.lobby.ask('go', { id: table });
    if (table === null) await this.lobby.ask('settle', {});
  }

  async ask(isStillAsked = (): boolean => true): Promise<string | null | typeof TOO_LATE> {
    const { reader, terminal, sitting } = this;
    const hasAnswer = (): boolean =>
      reader.next !== undefined && !this.isForTheClub(reader.next, true) && !sitting?.seat.paused;
    if (terminal.interactive) terminal.write('> ');
    if (!(await this.waitUntil(() => !isStillAsked() || hasAnswer()))) return null;
    await paced(terminal);
    if (this.going.signal.aborted) return null;
    if (!isStillAsked()) return TOO_LATE;
    const line = this.take();
    if (commandOf(line) === 'help') this.say([m.help]);
    return line;
  }

  async waitUntil(isTime: () => boolean): Promise<boolean> {
    const { reader, terminal } = this;
    for (;;) {
      if (this.failure) throw this.failure.error;
      if (this.going.signal.aborted) return false;
      if (isTime()) return true;
      const line = reader.next;
      if (line !== undefined) this.sitting?.seat.multiplayer?.arrive();
      const isDue =
        line === undefined ? reader.ended : this.isForTheClub(line) || terminal.interactive || !this.couldBeMove(line);
      if (!isDue || this.awaitsABot) {
        await new Promise<void>((wake) => {
          this.wake = wake;
        });
      } else if (line === undefined) this.quit();
      else {
        await paced(terminal);
        if (!this.going.signal.aborted && (this.isForTheClub(line) || !isTime())) await this.answer(this.take());
      }
    }
  }

  /** The lobby goes on reading when a table has done. */
  close(): void {}

  /** The game, if the member has a seat at the table that they are at. */
  private get gameInPlay(): Game | null {
    const entry = this.lobby.table(this.table);
    return entry && entry.own !== null ? gameNamed(entry.game) : null;
  }

  private couldBeMove(line: string): boolean {
    const game = this.gameInPlay;
    return game !== null && whyNeverAMove(this.t, line, game) === null;
  }

  private startAgainAt(table: number | null): void {
    [this.table, this.sitting] = [table, null];
    this.going.abort();
  }

  /** What follows a move in a script is meant for when the bots have answered it. */
  private get awaitsABot(): boolean {
    const { seat } = this.sitting ?? {};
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
    return isQuit(line) || (commandIn(line) !== null && !(isOnTurn && commandOf(line) === 'help'));
  }

  private take(): string {
    this.sitting?.seat.multiplayer?.arrive();
    return this.reader.take()?.normalize('NFKC') ?? '';
  }

  private async answer(line: string): Promise<void> {
    const [command, game] = [commandIn(line), this.gameInPlay];
    const never = game && whyNeverAMove(this.t, line, game);
    try {
      if (line.length > LONGEST_LINE) throw new Failure(m.lineTooLong({ longest: LONGEST_LINE }));
      if (isQuit(line)) this.quit();
      else if (command) this.say(await command(this));
      else if (line.trim() === '') return;
      else if (never) this.say([lineMode.sorry({ refusal: never })]);
      else if (game) throw new Failure(this.sitting?.seat.paused ? m.paused : m.notYourTurn);
      else if (this.lobby.state.name === null) throw new Failure(m.nameFirst);
      else throw new Failure(m.notACommand({ typed: quoted(line) }));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.say([sorry(this.t, error.reason)]);
    }
  }

  private async showTable(id: number): Promise<void> {
    const { lobby, terminal, t, going } = this;
    let told: Message | null = null;
    const isUnderWay = (): boolean => {
      const entry = lobby.table(id);
      if (!entry || lobby.sitting) return true;
      const start = entry.isFull ? m.goesOnWhenAllAreAtIt : m.startsWhenFull;
      if (start !== told) this.say([tableLine(t, entry), ...(told ? [] : [hashLine(t, entry.seedHash)]), start]);
      told = start;
      return false;
    };
    if (!(await this.waitUntil(isUnderWay))) return;
    const { sitting } = lobby;
    this.sitting = sitting;
    if (sitting) {
      const stop = sitting.seat.subscribe((event) => {
        if (event.kind === 'failed') this.failure = event;
        this.wake();
      });
      const { seat } = sitting;
      const club = sitting === this.lastShown ? { ...sitting.club, seen: seat.publicView.position } : sitting.club;
      this.lastShown = sitting;
      await playInLines(terminal, { seat, club, preferences: PREFERENCES }, going.signal, this).finally(stop);
    }
    if (going.signal.aborted) return;
    await this.goTo(null);
    this.say([m.inLobby]);
  }

  private async greet(): Promise<void> {
    const { lobby, terminal, t } = this;
    const { name, clubName: club } = lobby.state;
    if (name === null) this.say([m.welcomeNewcomer({ club })]);
    else {
      const tables = inLobbyOrder(lobby.tables);
      for (const table of tables) if (groupOf(table) === 'yourMove') this.calling.add(table.id);
      this.say([
        m.welcomeBack({ club, name }),
        ...lobby.state.missedResults.map((match) => missedResultText(t, match)),
        ...tables.slice(0, TABLES_ON_ARRIVAL).map((table) => tableLine(t, table)),
      ]);
      // A script says for itself where it is going.
      if (terminal.interactive) await this.goTo(lobby.state.returnTo);
    }
  }

  private hear(event: LobbySnapshot | LobbyEvent): void {
    const { t } = this;
    if (event.kind === 'said') {
      if (!this.sitting) this.say([messageText(t, event.message)]);
    } else if (event.kind === 'news') {
      const { table, news } = event;
      this.say([
        `${newsText(t, table, news)}${news.kind === 'called-off' ? '' : ` ${t(m.howToJoin({ id: table.id }))}`}`,
      ]);
      ring(this.terminal);
    } else {
      // The match has stopped to wait, or is called off, or the seat is no longer theirs.
      if (this.sitting && this.sitting !== this.lobby.sitting) this.startAgainAt(this.table);
      if (this.terminal.interactive && event.kind === 'table') this.tellOfTurn(event.table);
    }
    this.wake();
  }

  /** Tells a person of a move that has come due at any other table. */
  private tellOfTurn(table: TableEntry): void {
    const wasCalling = this.calling.delete(table.id);
    if (groupOf(table) !== 'yourMove') return;
    this.calling.add(table.id);
    if (wasCalling || table.id === this.table) return;
    this.say([tableLine(this.t, table)]);
    ring(this.terminal);
  }

  private quit(): void {
    this.hasQuit = true;
    this.startAgainAt(null);
    void this.lobby.ask('go', { id: null }).catch(() => {});
    this.wake();
  }

  private say(lines: readonly Wording[]): void {
    if (!this.signal?.aborted)
      say(
        this.terminal,
        lines.map((line) => worded(this.t, line)),
      );
  }
}
