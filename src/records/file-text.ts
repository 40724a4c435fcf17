import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A byte-order mark wins over the label. Released versions open UTF-16 and Windows-1252 without one, so these must too. */
export const decode = (bytes: Buffer): string =>
  legacyHookDecode(
    bytes,
    bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0 ? 'utf-16be' : isUtf8(bytes) ? 'utf-8' : 'windows-1252',
  );
