import type { Refusal } from '../game/game.ts';
import { Failure } from '../util/errors.ts';

/** A move that the rules refuse. The match is as it was. */
export class IllegalMove extends Failure {
  override readonly name = 'IllegalMove';
  /** The kind of fault, such as `not-held`: see docs/library.md. */
  readonly code: string;

  constructor({ code, message }: Refusal) {
    super(message);
    this.code = code;
  }
}
