// No code or hand crosses the internet unencrypted, unless the owner asks for that by an `http` address for links.
import { BlockList, isIP, isIPv6 } from 'node:net';
import type { Address } from './address.ts';

/** Loopback, the private ranges, link-local ones, and the shared range that private networks such as Tailscale use. */
const PRIVATE_RANGES = [
  ...['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '169.254.0.0/16', '100.64.0.0/10'],
  ...['::1/128', 'fc00::/7', 'fe80::/10'],
];

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

const PRIVATE = new BlockList();
for (const [network, bits] of PRIVATE_RANGES.map((range) => range.split('/')))
  PRIVATE.addSubnet(network, Number(bits), familyOf(network));

export function isPrivate(address: string): boolean {
  const [bare] = address.split('%');
  return isIP(bare) !== 0 && PRIVATE.check(bare, familyOf(bare));
}

export const isEveryInterface = (listen: string | undefined): boolean => [undefined, '0.0.0.0', '::'].includes(listen);

/** Whether the page, and its socket, may be served over plain http to whoever is at `remote`. */
export const mayServe = (remote: string, url: string | undefined): boolean =>
  isPrivate(remote) || url?.startsWith('http:') === true;

/** Where the web port listens. Behind a proxy with TLS, nobody else need reach it. */
export const webListenOf = ({ listen, url }: Pick<Address, 'listen' | 'url'>): string | undefined =>
  listen ?? (url?.startsWith('https:') ? '127.0.0.1' : undefined);

/** What friends are sent, of this machine's own addresses: for ssh, which is encrypted, and for a plain link. */
export function namesToSend(listen: string | undefined, interfaces: readonly string[]): { ssh: string; link: string } {
  if (listen && !isEveryInterface(listen)) return { ssh: listen, link: listen };
  const nearby = interfaces.find(isPrivate);
  return { ssh: interfaces.at(0) ?? '127.0.0.1', link: nearby ?? '127.0.0.1' };
}
