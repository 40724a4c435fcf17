import { m as refusals } from '../../room/connection.en.ts';
import type { Reply } from '../../room/feed.ts';
import type { FeedMessage, Opening, PageCommand, Request } from '../../room/page-messages.ts';
import { LONGEST_MESSAGE_BYTES, MOST_UNANSWERED } from '../../room/page-messages.ts';
import { m } from './messages.en.ts';

interface Unanswered {
  readonly request: Request;
  readonly settle: (reply: Reply) => void;
  wasSent: boolean;
}

/** A seat's or a lobby's feed, at the page's end. It outlives a socket: commands wait for the next, which brings a snapshot. */
export class RemoteFeed {
  /** The club's table that the page is at. */
  table: number | undefined;
  private latest!: Opening['snapshot'];
  /** What has come since the latest snapshot, while nobody listens. */
  private unheard: FeedMessage[] = [];
  private listener: ((message: FeedMessage) => void) | null = null;
  private readonly unanswered = new Map<number, Unanswered>();
  private lastId = 0;
  private transmit: ((request: Request) => void) | null = null;
  private isStopped = false;
  private hasArrived = false;
  private wasOver = false;

  snapshot(): Opening['snapshot'] {
    return this.latest;
  }

  listen(listener: (message: FeedMessage) => void): void {
    // The first listener has used up the events since the snapshot.
    if (this.listener) void this.send({ kind: 'snapshot' });
    this.listener = listener;
    for (const message of this.unheard.splice(0)) listener(message);
  }

  send(command: PageCommand): Promise<Reply> {
    if (this.isStopped) return Promise.resolve({ refusal: m.notConnected });
    const request: Request = { kind: 'command', id: ++this.lastId, command };
    // It would close one socket after another, each time that it was sent again.
    if (new Blob([JSON.stringify(request)]).size > LONGEST_MESSAGE_BYTES)
      return Promise.resolve({ refusal: refusals.tooLong });
    this.hasArrived ||= command.kind === 'arrive';
    return new Promise((settle) => {
      this.unanswered.set(request.id, { request, settle, wasSent: false });
      this.flush();
    });
  }

  /** Goes on over a new socket. Unless the server `remembers`, a command that is sent again might be made twice. */
  resume({ feed, snapshot }: Opening, remembers: boolean, transmit: (request: Request) => void): void {
    for (const [id, each] of this.unanswered) {
      if (each.wasSent && !remembers) this.answer(id, { refusal: m.unconfirmed });
      each.wasSent = false;
    }
    [this.transmit, this.isStopped] = [transmit, false];
    if (this.hasArrived) void this.send({ kind: 'arrive' });
    this.flush();
    const missedRematch = feed === 'seat' && this.wasOver && snapshot.state.outcome === null;
    this.take(missedRematch ? { ...snapshot, isRematch: true } : snapshot);
  }

  /** Commands wait until it is resumed. */
  suspend(): void {
    this.transmit = null;
  }

  /** Commands are refused until it is resumed. */
  stop(): void {
    [this.transmit, this.isStopped] = [null, true];
    for (const [id, { wasSent }] of this.unanswered)
      this.answer(id, { refusal: wasSent ? m.unconfirmed : m.notConnected });
  }

  take(message: FeedMessage): void {
    if ('place' in message) this.table = message.place.table ?? undefined;
    if ('state' in message) this.wasOver = message.state.outcome !== null;
    // Someone who was here already has not been asked to arrive, and must still do so on the next socket.
    if ('own' in message)
      this.hasArrived ||= message.own.some((seat) => message.state.company?.presence[seat] === 'here');
    if (message.kind === 'snapshot') [this.latest, this.unheard] = [message, []];
    if (this.listener) this.listener(message);
    else if (message.kind !== 'snapshot') this.unheard.push(message);
  }

  answer(id: number, reply: Reply): void {
    this.unanswered.get(id)?.settle(reply);
    this.unanswered.delete(id);
    this.flush();
  }

  private flush(): void {
    const [oldest] = this.unanswered.keys();
    for (const [id, each] of this.unanswered) {
      if (!this.transmit || id >= oldest + MOST_UNANSWERED) return;
      if (!each.wasSent) this.transmit(each.request);
      each.wasSent = true;
    }
  }
}
