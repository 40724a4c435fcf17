import { createHash } from 'node:crypto';
import { secretLetters } from '../core/tiles/shuffle.ts';

/** Each letter is one of 31, so a code has 59 bits. */
const CODE_LENGTH = 12;

export const freshCode = (): string => secretLetters(CODE_LENGTH);

export const sha256 = (secret: string | Buffer): string => createHash('sha256').update(secret).digest('hex');

/** Hashes are compared, so the time that it takes tells nothing of the right code. */
export const isSameCode = (code: string, other: string): boolean => sha256(code) === sha256(other);
