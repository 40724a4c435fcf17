import type { Message } from './message.ts';

/** Someone that a message is about. Each language has its own grammar for speaking to a person, and of one. */
export interface Person {
  readonly name: string;
  /** Whether they are the one who reads it. */
  readonly isYou: boolean;
}

/** A person as the code has one, whose name may be a placeholder that is itself a message. */
export type Someone = Omit<Person, 'name'> & { readonly name: string | Message };
