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

/** What to send to someone who is to come in with this code. */
export function invitationAt(address: Address, code: string): WaysIn {
  const { listen, port, webPort, url, sshName } = address;
  const { ssh, link: name } = namesToSend(listen && printable(listen), ownAddresses());
  const command = `ssh -p ${port} ${code}@${sshName ?? ssh}`;
  if (webPort === undefined) return { command };
  const link = `${url ?? `http://${name.includes(':') ? `[${name}]` : name}:${webPort}/`}#${code}`;
  return { command, link: { url: link, qrCode: encode(link, { border: 2 }).data } };
}
