import { english, type Message } from '../language/message.ts';
import { m } from './messages.en.ts';

/** A fault that the user can act on. They are shown its `reason`, and a program has that in English as its `message`. */
export class Failure extends Error {
  readonly exitCode: number = 1;
  readonly #reason: Message;

  constructor(reason: Message) {
    super(english(reason));
    this.#reason = reason;
  }

  /** @internal A getter, so that it does not show when the library's user prints the error. */
  get reason(): Message {
    return this.#reason;
  }
}

/** A wrong flag, value or combination of them. */
export class UsageError extends Failure {
  override readonly exitCode: number = 2;
}

const SYSTEM_CAUSES: Readonly<Record<string, Message>> = {
  ENOENT: m.noSuchFile,
  ENOTDIR: m.notAFolder,
  EEXIST: m.notAFolder,
  EISDIR: m.isAFolder,
  EACCES: m.denied,
  EPERM: m.denied,
  EROFS: m.readOnly,
  ENOSPC: m.diskFull,
  EFBIG: m.fileTooLarge,
  EDQUOT: m.quotaUsed,
  ENAMETOOLONG: m.nameTooLong,
};

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

export function causeOf(error: unknown): Message {
  if (error instanceof Failure) return error.reason;
  return (
    SYSTEM_CAUSES[errorCode(error) ?? ''] ?? m.foreign({ text: error instanceof Error ? error.message : String(error) })
  );
}

/** What `action` returns, or in its place what went wrong. */
export function attempt<T>(action: () => T): T | Failure {
  try {
    return action();
  } catch (error) {
    return error instanceof Failure ? error : new Failure(causeOf(error));
  }
}

/** What `action` returns, or nothing if it fails: for where a failure costs nothing, or is reported elsewhere. */
export function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
