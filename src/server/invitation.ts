import { networkInterfaces } from 'node:os';
import { encode } from 'uqr';
import { quietly } from '../core/util/errors.ts';
import { printable } from '../core/util/text.ts';
import type { WaysIn } from '../room/ways-in.ts';
import type { Address } from './address.ts';
import { namesToSend } from './exposure.ts';

const ownAddresses = (): string[] =>
  Object.values(quietly(networkInterfaces) ?? {})
    .flat()
    .flatMap((each) => (each?.family === 'IPv4' && !each.internal ? each.address : []));

const namesAt = (listen: string | undefined): ReturnType<typeof namesToSend> =>
  namesToSend(listen && printable(listen), ownAddresses());

export function linkAt({ listen, webPort, url }: Pick<Address, 'listen' | 'webPort' | 'url'>): string {
  const { link: name } = namesAt(listen);
  return url ?? `http://${name.includes(':') ? `[${name}]` : name}:${webPort}/`;
}

/** What to send to someone who is to come in with this code. */
export function invitationAt(address: Address, code: string): WaysIn {
  const { listen, port, webPort, sshName } = address;
  const command = `ssh -p ${port} ${code}@${sshName ?? namesAt(listen).ssh}`;
  if (webPort === undefined) return { command };
  const link = `${linkAt(address)}#${code}`;
  return { command, link: { url: link, qrCode: encode(link, { border: 2 }).data } };
}
