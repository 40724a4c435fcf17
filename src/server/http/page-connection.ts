import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../../core/language/message.ts';
import { TokenBucket } from '../../core/util/token-bucket.ts';
import { m } from '../../room/connection.en.ts';
import type { Reply } from '../../room/feed.ts';
import type { FeedMessage, Opening, PageCommand, Parting } from '../../room/page-messages.ts';
import { MOST_UNANSWERED } from '../../room/page-messages.ts';
import type { Credentials } from '../credentials.ts';
import type { Caller, Reception } from '../service.ts';
import type { PageReplies } from './page-replies.ts';
import { AFTER_HELLO, COMMAND } from './page-schemas.ts';
import type { PageSocket } from './page-socket.ts';

/** A page beats once a second. Any beyond this go unanswered. */
const BEATS = { perSecond: 5, burst: 20 };

/** A seat's feed or a lobby's, whichever the service has. */
interface AnyFeed {
  snapshot(): Opening['snapshot'];
  send(command: PageCommand): Promise<Reply>;
  listen(listener: (message: FeedMessage) => void): void;
}

/** A page that has been let in: its commands go to its feed, within the limits, and the feed's messages go to it. */
export class PageConnection implements Caller {
  readonly wayIn = 'link';
  mayReturn = false;
  private readonly ending = new AbortController();
  private readonly allowance: TokenBucket;
  private readonly beats = new TokenBucket(BEATS.perSecond, BEATS.burst);
  private unanswered = 0;
  /** Resolves when the last command that has come may be made. Those beyond the rates wait, in order. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly who: Credentials,
    readonly table: number | undefined,
    private readonly socket: PageSocket,
    private readonly replies: PageReplies,
    private readonly reception: Reception,
  ) {
    this.allowance = new TokenBucket(reception.limits.keysASecond, reception.limits.keysInABurst);
    socket.onClose = (hasLeft) => {
      this.mayReturn = !hasLeft;
      this.ending.abort();
    };
  }

  get signal(): AbortSignal {
    return this.ending.signal;
  }

  /** `remembers` if the replies are those of the page's last connection. */
  start(remembers: boolean, version: string): void {
    const { socket } = this;
    const { service } = this.reception;
    const feed = service.enter(this) as AnyFeed;
    socket.send({
      kind: 'welcome',
      remembers,
      version,
      ...({ feed: service.feed, snapshot: feed.snapshot() } as Opening),
    });
    feed.listen((message) => socket.send({ kind: 'feed', message }));
    socket.onMessage = (message) => this.take(message, feed);
  }

  end(_exitCode: number, why: Message, ending: Parting = 'ended'): void {
    if (this.signal.aborted) return;
    this.socket.close({ kind: 'goodbye', ending, why });
    this.ending.abort();
  }

  /** For when the page has come again on a new socket, before this one was seen to be lost. */
  drop(): void {
    this.socket.socket.destroy();
    this.socket.onClose(false);
  }

  private take(json: unknown, feed: AnyFeed): void {
    const { data: message } = AFTER_HELLO.safeParse(json);
    if (message?.kind === 'beat') {
      if (this.beats.tryOne()) this.socket.send(message);
    } else if (!message || this.unanswered >= MOST_UNANSWERED) this.end(1, m.notUnderstood);
    else this.answer(message.id, message.command, feed).catch((error: unknown) => this.reception.fail(this, error));
  }

  private async withinRates(): Promise<void> {
    const waitMs = Math.max(this.allowance.borrow(1), this.socket.overdrawnMs);
    if (waitMs > 0) await sleep(waitMs, undefined, { ref: false });
  }

  private async answer(id: number, json: unknown, feed: AnyFeed): Promise<void> {
    this.unanswered++;
    this.turn = this.turn.then(() => this.withinRates());
    await this.turn;
    if (this.signal.aborted) return;
    const { data: command } = COMMAND[this.reception.service.feed].safeParse(json);
    const reply = command ? await this.replies.to(id, command, () => feed.send(command)) : { refusal: m.wrongCommand };
    this.unanswered--;
    this.socket.send({ kind: 'reply', id, reply });
  }
}
