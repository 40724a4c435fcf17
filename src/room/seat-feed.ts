import type { Seat } from '../core/game/game.ts';
import { hasRounds } from '../core/game/game.ts';
import type { Match } from '../core/match/match.ts';
import { type Perspective, perspectiveOf } from '../core/match/perspective.ts';
import { roundsOf } from '../core/match/rounds-played.ts';
import { isHuman } from '../core/match/seats.ts';
import { readTyped } from '../core/match/typed-move.ts';
import { causeOf, Failure } from '../core/util/errors.ts';
import { range, times } from '../core/util/lists.ts';
import { ownRecordOf } from '../records/record.ts';
import type { ChatSeat } from './chat.ts';
import type { Command, Handlers, Reply } from './feed.ts';
import { FeedSource } from './feed.ts';
import { m } from './messages.en.ts';
import type { RoomEvent } from './presence.ts';
import type { Room } from './room.ts';
import type { Outcome, SeatCommands, SeatEvent, SeatFeed, SeatSnapshot, SeatState, Sight } from './seat-messages.ts';
import type { SharedRoom } from './shared-room.ts';
import type { Invitations, Link } from './ways-in.ts';

/** What a seat has in a room that is shared between screens. */
export interface Sharing {
  readonly shared: SharedRoom;
  /** By default, the room's own, in which the first of the seats speaks. */
  readonly chat?: ChatSeat;
  readonly host?: Invitations;
  readonly groupLink?: Link;
  /** How many moves its player had seen before, if they may have missed whole rounds. */
  readonly seen?: number;
}

/** Serves a player's seats in a room to one client. With no seats, the feed is an onlooker's. */
export class SeatSource extends FeedSource<SeatCommands, SeatSnapshot, SeatEvent> {
  private readonly chat: ChatSeat | undefined;
  private stopListening = (): void => {};
  private depart: ((hasDropped: boolean) => void) | undefined;
  private isClosed = false;
  private sent = 0;

  constructor(
    private readonly room: Room,
    private readonly ownSeats: readonly Seat[],
    private readonly sharing?: Sharing,
  ) {
    super();
    this.chat = sharing?.chat ?? sharing?.shared.chatFor(ownSeats);
  }

  override listen(listener: Parameters<SeatFeed['listen']>[0]): void {
    super.listen(listener);
    this.stopListening();
    this.stopListening = this.room.subscribe((event) => this.pass(event));
  }

  /** Marks the seat's player as present, until this feed is closed. */
  arrive(): void {
    const { shared } = this.sharing ?? {};
    const [seat] = this.ownSeats;
    if (this.isClosed || seat === undefined || !this.room.match.seats[seat].guest) return;
    if (this.depart) shared?.reclaim(seat);
    else this.depart = shared?.arrive(seat);
  }

  /** One who `hasDropped` did not mean to go. */
  close(hasDropped = false): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.stopListening();
    this.depart?.(hasDropped);
  }

  override async send(command: Command<SeatCommands>): Promise<Reply> {
    const [reply] = await Promise.all([super.send(command), this.room.saving]);
    return reply;
  }

  protected standing(isRematch = false): SeatSnapshot {
    const { match } = this.room;
    const { host = null, groupLink = null, shared, seen = match.position } = this.sharing ?? {};
    const from = match.roundStart(Math.max(0, Math.min(seen, match.roundStart() - 1, match.position)));
    this.sent = match.position;
    return {
      ...{ kind: 'snapshot', isRematch, game: match.game.id, options: match.options, own: this.ownSeats, host },
      groupLink,
      viewers: this.viewers,
      steps: [...match.steps],
      sights: this.sightsFrom(from),
      rounds: hasRounds(match.game) ? roundsOf(match) : [],
      state: this.state,
      messages: this.chat?.messages ?? [],
      hasRematches: shared?.hasRematches === true && this.ownSeats.length > 0,
    };
  }

  protected readonly handlers: Handlers<SeatCommands> = {
    play: ({ position, move }) => {
      const reading = this.onTurn(position).read(move);
      if ('refusal' in reading) throw new Failure(reading.refusal.message);
      this.startedRoom.play(reading.move);
    },
    read: ({ text }) => readTyped(this.onTurn(), text),
    advance: ({ position }) => this.startedRoom.advance(position ?? Number.POSITIVE_INFINITY),
    'run-to-end': () => this.startedRoom.runToEnd(this.ownSeats),
    undo: ({ position }) => {
      if (!this.ownSeats.includes(this.room.match.steps[position]?.seat)) throw new Failure(m.notYourMove);
      this.room.undo(position);
    },
    hint: () => (this.onTurn().game.pureLuck ? null : this.room.hint()),
    wait: () => {},
    record: () => (this.room.match.over ? ownRecordOf(this.room.match) : null),
    say: ({ text }) => this.chat?.say(text) ?? null,
    arrive: () => this.arrive(),
    rename: ({ name }) => this.sharing?.shared.rename(this.ownSeats[0], name) ?? false,
    rematch: () => this.sharing?.shared.agreeToRematch(this.ownSeats),
    'toggle-bot': ({ seat }) => this.sharing?.host !== undefined && this.sharing.shared.toggleBot(seat),
  };

  /** Where only bots play on one screen, every hand is in sight. People who share a keyboard also need a sight of none. */
  private get viewers(): (Seat | null)[] {
    const { seats } = this.room.match;
    const inSight = this.sharing || seats.some(isHuman) ? this.ownSeats : range(seats.length);
    return inSight.length === 1 ? [...inSight] : [null, ...inSight];
  }

  private get startedRoom(): Room {
    if (this.sharing?.shared.started === false) throw new Failure(m.notStarted);
    return this.room;
  }

  private get state(): SeatState {
    const { room } = this;
    const { match, allowsHelp, paused } = room;
    return {
      ...{ allowsHelp, paused },
      seats: perspectiveOf(match, null).seats,
      seed: room.settings.hidesSeed && !match.over ? null : match.seed,
      outcome: match.over ? outcomeIn(room) : null,
      company: this.sharing?.shared.company ?? null,
    };
  }

  private sightsFrom(from: number): Sight[][] {
    const { match } = this.room;
    const perspectives = this.viewers.map((viewer) => perspectiveOf(match, viewer));
    return times(match.position + 1 - from, (offset) => perspectives.map((seen) => sightOf(seen, from + offset)));
  }

  private pass(event: RoomEvent): void {
    if (this.isClosed) return;
    const { match } = this.room;
    const { state, sent, chat } = this;
    if (event.kind === 'undone' || event.kind === 'rematch') this.post(this.standing(event.kind === 'rematch'));
    else if (event.kind === 'moved') {
      this.sent = match.position;
      const moves = { steps: match.steps.slice(sent), sights: this.sightsFrom(sent + 1) };
      this.post({ kind: 'moved', state, ...moves, ...(match.over && { messages: chat?.messages }) });
    } else if (event.kind === 'failed') {
      // The cause may quote a tile, or an outside bot's command, so only the room's owner is told it.
      const reason = this.sharing && !this.sharing.host ? m.cannotGoOn : causeOf(event.error);
      this.post({ kind: 'failed', state, reason, isExpected: event.error instanceof Failure });
    } else if (event.kind !== 'said' || chat?.hears(event.message)) this.post({ ...event, state } as SeatEvent);
  }

  /** The match, if the turn is one of these seats', in that position. */
  private onTurn(position = this.room.match.position): Match {
    const { match } = this.room;
    if (this.isClosed || !this.ownSeats.some((seat) => seat === match.seatToMove())) throw new Failure(m.notYourTurn);
    if (position !== match.position) throw new Failure(m.movedOn);
    return match;
  }
}

const sightOf = (seen: Perspective, position: number): Sight => ({
  view: seen.view(position),
  legal: seen.legal(position),
  unseen: seen.unseen(position),
  ending: seen.ending(position),
});

function outcomeIn({ match, settings }: Room): Outcome {
  const { left = match.resigned, ratingChanges = null } = settings.result?.() ?? {};
  const winners = left.length > 0 ? match.winnersWithout(left) : match.winners();
  return { winners, left, ratingChanges, winningSides: match.sidesAmong(winners), resigned: match.resigned };
}
