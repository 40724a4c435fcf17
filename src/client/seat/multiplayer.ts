import type { Seat } from '../../core/game/game.ts';
import type { ChatLine, ChatRefusal } from '../../room/chat.ts';
import { MOST_KEPT } from '../../room/chat.ts';
import type { Company, Presence } from '../../room/presence.ts';
import type { SeatCommands, SeatEvent, SeatSnapshot } from '../../room/seat-messages.ts';
import type { Invitations, Link } from '../../room/ways-in.ts';
import type { Follower } from '../follower.ts';

/** One person's part in a chat. */
export interface Conversation {
  /** The latest that they may hear, oldest first. */
  readonly messages: readonly ChatLine[];
  /** A lone number from 1 stands for that one of the `PHRASES`. */
  say(text: string): Promise<ChatRefusal | null>;
}

export const withMessage = (messages: readonly ChatLine[], message: ChatLine): ChatLine[] =>
  [...messages, message].slice(-MOST_KEPT);

interface Commands {
  readonly ask: Follower<SeatCommands, SeatSnapshot, SeatEvent>['ask'];
  tell(kind: 'arrive' | 'rematch', values: object): void;
}

/** The other people in a room, as one screen knows them. */
export class Multiplayer {
  readonly host: Invitations | null;
  /** The link for the whole group, where there is one. */
  readonly groupLink: Link | null;
  /** Null where there are no rematches. */
  readonly agreeToRematch: (() => void) | null;
  private readonly own: readonly Seat[];
  private messages: readonly ChatLine[] = [];
  private heardAt = 0;

  constructor(
    { host, groupLink, hasRematches, own }: SeatSnapshot,
    public company: Company,
    private readonly commands: Commands,
    private readonly elapsed: () => number,
  ) {
    [this.host, this.groupLink, this.own] = [host, groupLink, own];
    this.agreeToRematch = hasRematches ? () => commands.tell('rematch', {}) : null;
  }

  get chat(): Conversation {
    return { messages: this.messages, say: (text) => this.commands.ask('say', { text }) };
  }

  /** The time for each choice, and what is left of it now to the seat on turn. Null without a clock. */
  get clock(): { readonly turnMs: number; readonly leftMs: number | null } | null {
    const { clock } = this.company;
    if (!clock?.isRunning || clock.leftMs === null) return clock;
    return { ...clock, leftMs: Math.max(0, clock.leftMs - (this.elapsed() - this.heardAt)) };
  }

  presenceOf(seat: Seat): Presence {
    return this.company.presence[seat];
  }

  /** Marks this screen's player as present, and takes the seat back from a bot that stands in. */
  arrive(): void {
    if (this.own.some((seat) => this.presenceOf(seat) !== 'here')) this.commands.tell('arrive', {});
  }

  /** False if the name cannot be used, or the seat has one already. */
  rename(name: string): Promise<boolean> {
    return this.commands.ask('rename', { name });
  }

  /** For the host. False if it is not the seat of an absent guest. */
  toggleBot(seat: Seat): Promise<boolean> {
    return this.commands.ask('toggle-bot', { seat });
  }

  take(message: SeatSnapshot | SeatEvent): void {
    [this.company, this.heardAt] = [message.state.company ?? this.company, this.elapsed()];
    if (message.kind === 'said') this.messages = withMessage(this.messages, message.message);
    else if ('messages' in message) this.messages = message.messages ?? this.messages;
  }
}
