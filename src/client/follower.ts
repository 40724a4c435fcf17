import { Failure } from '../core/util/errors.ts';
import type { Command, CommandSet, Feed } from '../room/feed.ts';

/** The client's end of a feed. It hands on each message in order, and after a gap, nothing until a new snapshot. */
export class Follower<
  C extends CommandSet,
  S extends { readonly kind: 'snapshot' },
  E extends { readonly kind: string },
> {
  private last = 0;
  private isLost = false;

  constructor(private readonly feed: Feed<C, S, E>) {}

  follow(take: (message: S | E) => void): void {
    const first = this.feed.snapshot();
    this.last = first.number;
    take(first);
    this.feed.listen((message) => {
      const wasLost = this.isLost;
      this.isLost = message.kind !== 'snapshot' && (wasLost || message.number !== this.last + 1);
      this.last = message.number;
      if (!this.isLost) take(message);
      else if (!wasLost) void this.feed.send({ kind: 'snapshot' });
    });
  }

  /** A refusal is thrown as a `Failure`. */
  async ask<K extends keyof C>(kind: K, values: Parameters<C[K]>[0]): Promise<ReturnType<C[K]>> {
    const reply = await this.feed.send({ ...(values as object), kind } as Command<C>);
    if ('refusal' in reply) throw new Failure(reply.refusal);
    return reply.value as ReturnType<C[K]>;
  }
}
