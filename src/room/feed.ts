import type { Message } from '../core/language/message.ts';
import { Failure } from '../core/util/errors.ts';
import { m } from './messages.en.ts';

/** By its kind, what each command takes and answers. */
export type CommandSet = Record<string, (values: never) => unknown>;

export type Command<C extends CommandSet> =
  { [K in keyof C]: { readonly kind: K } & Parameters<C[K]>[0] }[keyof C] | { readonly kind: 'snapshot' };

export type Reply = { readonly value?: unknown } | { readonly refusal: Message };

/** Each number is one more than the last, so a client that sees a gap asks for a snapshot again. */
export type Numbered<M> = M & { readonly number: number };

/** All that passes between one client and a seat or a lobby: commands in, and a snapshot and events out, as plain JSON. */
export interface Feed<C extends CommandSet, S, E> {
  /** How things stand now. Listening must begin before anything else can happen. */
  snapshot(): Numbered<S>;
  send(command: Command<C>): Promise<Reply>;
  /** There is one listener at a time. */
  listen(listener: (message: Numbered<S | E>) => void): void;
}

export type Handlers<C extends CommandSet> = {
  readonly [K in keyof C]: (values: Parameters<C[K]>[0]) => ReturnType<C[K]> | Promise<ReturnType<C[K]>>;
};

/** The serving end of a feed. A `Failure` in a handler is the command's refusal. */
export abstract class FeedSource<C extends CommandSet, S, E> implements Feed<C, S, E> {
  private number = 0;
  private listener: ((message: Numbered<S | E>) => void) | null = null;

  protected abstract readonly handlers: Handlers<C>;
  protected abstract standing(): S;

  snapshot(): Numbered<S> {
    return { ...this.standing(), number: this.number };
  }

  listen(listener: (message: Numbered<S | E>) => void): void {
    this.listener = listener;
  }

  async send(command: Command<C>): Promise<Reply> {
    const { handlers } = this;
    try {
      if (command.kind === 'snapshot') return { value: this.post(this.standing()) };
      if (!Object.hasOwn(handlers, command.kind)) throw new Failure(m.noSuchCommand);
      return { value: await handlers[command.kind](command as never) };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { refusal: error.reason };
    }
  }

  protected post(message: S | E): void {
    this.number++;
    this.listener?.({ ...message, number: this.number });
  }
}
