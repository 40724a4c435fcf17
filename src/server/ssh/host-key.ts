import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { causeOf, Failure } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { dataFolder, makeDataFolder } from '../../node/store/data-folder.ts';
import { OWNER_ONLY, replaceFile } from '../../node/store/replace-file.ts';
import { m } from '../messages.en.ts';

export interface HostKey {
  readonly text: string;
  /** As `ssh` shows it to a guest who comes for the first time. */
  readonly fingerprint: string;
}

/** About one in 256 of ssh2's new keys loses a leading zero, and cannot be read back. */
export function freshKey(): string {
  const text = ssh2.utils.generateKeyPairSync('ed25519').private;
  return ssh2.utils.parseKey(text) instanceof Error ? freshKey() : text;
}

export function hostKeyFrom(text: string): HostKey {
  const key = ssh2.utils.parseKey(text);
  if (key instanceof Error || !key.isPrivateKey()) throw new Failure(m.hostKeyDamaged);
  const hash = createHash('sha256').update(key.getPublicSSH()).digest('base64');
  return { text, fingerprint: `SHA256:${hash.replace(/=+$/, '')}` };
}

/** The key is made once, so that a guest's `ssh` knows the host again. */
export async function hostKey(): Promise<HostKey> {
  const path = join(dataFolder(), 'host-key');
  try {
    makeDataFolder();
    if (!existsSync(path)) await replaceFile(path, () => (existsSync(path) ? readFileSync(path, 'utf8') : freshKey()));
    chmodSync(path, OWNER_ONLY.file);
    return hostKeyFrom(readFileSync(path, 'utf8'));
  } catch (error) {
    throw new Failure(m.cannotUseHostKey({ path: printable(path), cause: causeOf(error) }));
  }
}
