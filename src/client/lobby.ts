import type { Command, Numbered, Reply } from '../room/feed.ts';
import type {
  LobbyCommands,
  LobbyEvent,
  LobbyFeed,
  LobbySnapshot,
  MatchAtTable,
  Place,
  TableEntry,
} from '../room/lobby-messages.ts';
import type { SeatCommands, SeatEvent, SeatSnapshot } from '../room/seat-messages.ts';
import { Follower } from './follower.ts';
import { m } from './messages.en.ts';
import type { ClubSitting } from './play/sitting.ts';
import { LiveSeat } from './seat/live-seat.ts';
import { type Conversation, withMessage } from './seat/multiplayer.ts';

export interface LobbySitting {
  readonly seat: LiveSeat;
  readonly club: ClubSitting;
}

/** All that a member's screens know of the club: what its feed has sent. A command that is refused throws a `Failure`. */
export class Lobby {
  /** Without the tables and the place, which change too often to be copied. */
  state!: Omit<LobbySnapshot, 'tables' | 'place'>;
  /** The table that the member is at. */
  atTable: number | null = null;
  /** The match there, unless it fills or waits. Its seat is the same one until that changes. */
  sitting: LobbySitting | null = null;
  readonly ask: Follower<LobbyCommands, LobbySnapshot, LobbyEvent>['ask'];
  private readonly byId = new Map<number, TableEntry>();
  /** By id, for the tables that came with a running clock. */
  private readonly heardAt = new Map<number, number>();
  private messages: Place['messages'] = [];
  private toSeat = (_message: Numbered<SeatSnapshot | SeatEvent>): void => {};
  private readonly listeners = new Set<(message: LobbySnapshot | LobbyEvent) => void>();

  constructor(
    feed: LobbyFeed,
    /** As `Clock.elapsed`. */
    private readonly elapsed = (): number => performance.now(),
  ) {
    const follower = new Follower(feed);
    this.ask = follower.ask.bind(follower);
    follower.follow((message) => this.take(message));
  }

  /** The tables that are not over. */
  get tables(): TableEntry[] {
    return [...this.byId.values()];
  }

  get chat(): Conversation {
    return { messages: this.messages, say: (text) => this.ask('say', { text }) };
  }

  table(id: number | null): TableEntry | undefined {
    return this.byId.get(id ?? 0);
  }

  /** The time that is left at a table. Null unless its clock runs, and it is one of the member's own. */
  leftMsAt({ id, leftMs }: TableEntry): number | null {
    return leftMs === null ? null : Math.max(0, leftMs - (this.elapsed() - (this.heardAt.get(id) ?? 0)));
  }

  /** Returns a function that stops the listening. The match at the member's table has listeners of its own. */
  subscribe(listener: (message: LobbySnapshot | LobbyEvent) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private take(message: LobbySnapshot | LobbyEvent): void {
    switch (message.kind) {
      case 'snapshot': {
        const { tables, place, ...state } = message;
        this.state = state;
        this.byId.clear();
        for (const table of tables) this.keep(table);
        this.takePlace(place);
        break;
      }
      case 'table':
        this.keep(message.table);
        break;
      case 'closed':
        this.byId.delete(message.id);
        this.heardAt.delete(message.id);
        break;
      case 'place':
        this.takePlace(message.place);
        break;
      case 'seat':
        this.toSeat(message.message);
        return;
      case 'said':
        this.messages = withMessage(this.messages, message.message);
        break;
      case 'crowd':
      case 'name':
      case 'link':
        this.state = { ...this.state, ...message, kind: 'snapshot' };
    }
    for (const listener of [...this.listeners]) listener(message);
  }

  private keep(table: TableEntry): void {
    this.byId.set(table.id, table);
    if (table.leftMs !== null) this.heardAt.set(table.id, this.elapsed());
  }

  private takePlace({ table, match, messages }: Place): void {
    const { seat } = this.sitting ?? {};
    const isSameSeat = seat && match && table === this.atTable && String(seat.own) === String(match.snapshot.own);
    [this.atTable, this.messages] = [table, messages];
    if (isSameSeat) {
      // The seat outlasts a reconnect, so that its screen keeps the focus, and whatever is open on it.
      const { snapshot, ...club } = match;
      this.sitting = { seat, club };
      this.toSeat(snapshot);
    } else {
      this.toSeat = () => {};
      this.sitting = match && this.sittingAt(match);
    }
  }

  /** The seat's feed runs inside the lobby's. A screen that has not yet heard of its end must not move in another match. */
  private sittingAt({ snapshot, ...club }: MatchAtTable): LobbySitting {
    const send = async (command: Command<SeatCommands>): Promise<Reply> =>
      this.sitting?.seat === seat ? this.ask('seat', { command }) : { refusal: m.noLongerAtMatch };
    const listen = (listener: Lobby['toSeat']): void => {
      this.toSeat = listener;
    };
    const seat: LiveSeat = new LiveSeat({ snapshot: () => snapshot, send, listen }, this.elapsed);
    return { seat, club };
  }
}
