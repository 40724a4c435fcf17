import { networkInterfaces } from 'node:os';
import { encode } from 'uqr';
import type { Invitation } from '../room/multiplayer.ts';
import { quietly } from '../util/errors.ts';
import { printable } from '../util/text.ts';
import type { Address } from './address.ts';

/** The address that a friend on the same network would use. */
function nameToSend({ listen }: Address): string {
  if (listen && !['0.0.0.0', '::'].includes(listen)) return printable(listen);
  const interfaces = Object.values(quietly(networkInterfaces) ?? {}).flat();
  return interfaces.find((each) => each?.family === 'IPv4' && !each.internal)?.address ?? '127.0.0.1';
}

/** What to send to someone who is to come in with this code. */
export function invitationAt(address: Address, code: string): Pick<Invitation, 'command' | 'link'> {
  const { port, webPort, url, sshName } = address;
  const name = nameToSend(address);
  const command = `ssh -p ${port} ${code}@${sshName ?? name}`;
  if (webPort === undefined) return { command };
  const link = `${url ?? `http://${name.includes(':') ? `[${name}]` : name}:${webPort}/`}#${code}`;
  return { command, link: { url: link, qrCode: () => encode(link, { border: 2 }).data } };
}
