/** A fault that the user can act on. Its message is shown as it stands. */
export class Failure extends Error {
  readonly exitCode: number = 1;
}

/** A wrong flag, value or combination of them. */
export class UsageError extends Failure {
  override readonly exitCode: number = 2;
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be larger than this system allows',
  EDQUOT: 'the disk quota is used up',
  ENAMETOOLONG: 'the name is too long',
};

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

/** What `action` returns, or in its place the words of what went wrong. */
export function attempt<T extends object | null>(action: () => T): T | string {
  try {
    return action();
  } catch (error) {
    return causeOf(error);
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
