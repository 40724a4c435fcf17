import type { Move, Seat } from '../../core/game/game.ts';
import { english, type Message } from '../../core/language/message.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import type { RoundPlayed } from '../../core/match/rounds-played.ts';
import type { TypedLine } from '../../core/match/typed-move.ts';
import { causeOf, Failure } from '../../core/util/errors.ts';
import type { MatchRecord } from '../../records/record.ts';
import type { RoomEvent } from '../../room/presence.ts';
import type { RatingChange, SeatCommands, SeatEvent, SeatFeed, SeatSnapshot } from '../../room/seat-messages.ts';
import type { Analysis } from '../../search/analysis/analyse.ts';
import { Follower } from '../follower.ts';
import { Multiplayer } from './multiplayer.ts';
import { SeenMatch } from './seen-match.ts';

/**
 * All that a live screen holds: one seat in a room, the seats of people who share a keyboard, or for an onlooker none.
 * It knows only what its feed has sent.
 */
export class LiveSeat {
  /** The humans who play from this screen. */
  own: readonly Seat[] = [];
  /** The match as each of those seats sees it. Where only bots play, every seat is here. */
  hands: ReadonlyMap<Seat, Perspective> = new Map();
  /** Null unless other screens share the room. */
  multiplayer: Multiplayer | null = null;
  /** Resolves when what has been asked so far is saved and shown. Null if it is already. */
  saving: Promise<void> | null = null;
  private match!: SeenMatch;
  private failure: RoomEvent | null = null;
  private readonly follower: Follower<SeatCommands, SeatSnapshot, SeatEvent>;
  private readonly listeners = new Set<(event: RoomEvent) => void>();

  constructor(
    feed: SeatFeed,
    /** As `Clock.elapsed`. */
    private readonly elapsed = (): number => performance.now(),
  ) {
    this.follower = new Follower(feed);
    this.follower.follow((message) => this.take(message));
  }

  /** The match with no hand in sight but that of a lone player. */
  get publicView(): Perspective {
    return this.match.perspectives[0];
  }

  /** Null while it is a secret. */
  get seed(): string | null {
    return this.match.state.seed;
  }

  /** The rounds that are over. */
  get rounds(): readonly RoundPlayed[] {
    return this.match.rounds;
  }

  get allowsHelp(): boolean {
    return this.match.state.allowsHelp;
  }

  /** Why nothing can be saved, and so played, just now. */
  get paused(): Message | null {
    return this.match.state.paused;
  }

  get ratingChanges(): readonly RatingChange[] | null {
    return this.match.state.outcome?.ratingChanges ?? null;
  }

  /** Returns a function that stops the listening. */
  subscribe(listener: (event: RoomEvent) => void): () => void {
    this.listeners.add(listener);
    if (this.failure) listener(this.failure);
    return () => void this.listeners.delete(listener);
  }

  /** Resolves when the room has nothing more to save. */
  settled(): Promise<void> {
    this.tell('wait', {});
    return this.saving ?? Promise.resolve();
  }

  /** Lets the bots move until the match reaches `position`, or with null, freely. They keep pace with the quickest screen. */
  advance(position: number | null): void {
    this.tell('advance', { position });
  }

  read(text: string): Promise<TypedLine> {
    return this.follower.ask('read', { text }).catch((error: unknown) => ({ why: causeOf(error) }));
  }

  play(move: Move, onRefusal?: (why: Message) => void): void {
    const { game, position } = this.publicView;
    this.tell('play', { position, move: game.writeMove(move) }, onRefusal);
  }

  /** Null where there are no hints. */
  hint(): Promise<Analysis | null> {
    return this.follower.ask('hint', {});
  }

  /** Goes back to the last real choice among its turns that `wasAsked`, or failing that the last of them. */
  undo(wasAsked: (position: number) => boolean): boolean {
    const { steps } = this.publicView;
    const asked = (position: number): boolean =>
      position >= this.match.first && this.own.includes(steps[position].seat) && wasAsked(position);
    const choice = steps.findLastIndex(({ seat }, at) => asked(at) && seenFrom(this, seat).legal(at).length > 1);
    const position = choice >= 0 ? choice : steps.findLastIndex((_, at) => asked(at));
    if (position < 0 || !this.allowsHelp) return false;
    this.tell('undo', { position });
    return true;
  }

  /** In a game of pure luck, plays its own turns from now on, with no pauses. */
  runToEnd(): void {
    this.tell('run-to-end', {});
  }

  /** Null until the match is over. */
  record(): Promise<MatchRecord | null> {
    return this.follower.ask('record', {});
  }

  /** Drops the old positions, once the screen has got as far as `position`. */
  forgetBefore(position: number): void {
    this.match.forgetBefore(position);
  }

  /** For a command whose effect comes as events. One that is refused came too late, and those events say why. */
  private tell<K extends keyof SeatCommands>(
    kind: K,
    values: Parameters<SeatCommands[K]>[0],
    onRefusal?: (why: Message) => void,
  ): void {
    const saving = this.follower
      .ask(kind, values)
      .catch((error: unknown) =>
        error instanceof Failure ? onRefusal?.(error.reason) : this.announce({ kind: 'failed', error }),
      )
      .then(() => {
        if (this.saving === saving) this.saving = null;
      });
    this.saving = saving;
  }

  private take(message: SeatSnapshot | SeatEvent): void {
    if (message.kind === 'snapshot') this.startFrom(message);
    else if (message.kind === 'moved') this.match.add(message);
    this.match.state = message.state;
    this.multiplayer?.take(message);
    if (message.kind === 'failed') {
      const { reason, isExpected } = message;
      this.failure = { kind: 'failed', error: isExpected ? new Failure(reason) : new Error(english(reason)) };
      this.announce(this.failure);
    } else if (message.kind === 'snapshot')
      // After any snapshot, as after an undo, the match may be at any position.
      this.announce({ kind: message.isRematch ? 'rematch' : 'undone' });
    else this.announce(message);
  }

  private startFrom(snapshot: SeatSnapshot): void {
    if (this.match && !snapshot.isRematch) this.match.replace(snapshot);
    else this.match = new SeenMatch(snapshot);
    this.own = snapshot.own;
    this.hands = new Map(this.match.perspectives.flatMap((seen) => (seen.seat === null ? [] : [[seen.seat, seen]])));
    const { company } = snapshot.state;
    const commands = { ask: this.follower.ask.bind(this.follower), tell: this.tell.bind(this) };
    this.multiplayer ??= company && new Multiplayer(snapshot, company, commands, this.elapsed);
  }

  private announce(event: RoomEvent): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}

export const seenFrom = ({ hands, publicView }: LiveSeat, seat: Seat | null): Perspective =>
  hands.get(seat ?? -1) ?? publicView;
