import { messages } from '../core/language/message.ts';

type Port = { port: number; flag: string };

export const m = messages('server', {
  // For whoever starts a server.
  wrongLimit: ({ typed }: { typed: string }) =>
    `DOMINOES_LIMITS has ${typed}, which is not a name, "=" and a number above 0.`,
  portInUse: ({ port, flag }: Port) =>
    `port ${port} is in use, perhaps by another table. Pick another with ${flag}, or let ${flag} 0 find one.`,
  portNotAllowed: ({ port, flag }: Port) =>
    `port ${port} is not allowed to this user. Pick one above 1023 with ${flag}.`,
  notOurAddress: ({ address }: { address: string }) =>
    `${address} is not an address of this machine, so --listen cannot use it.`,
  cannotListen: ({ port, cause }: { port: number; cause: string }) => `cannot listen on port ${port}: ${cause}`,
  publicAddress: ({ address }: { address: string }) =>
    `${address} is a public address, where a link would not be encrypted. Put a proxy with TLS in front, and give its address to --url.`,
  cannotUseHostKey: ({ path, cause }: { path: string; cause: string }) => `cannot use the host key ${path}: ${cause}`,
  hostKeyDamaged: 'it is damaged; delete it, and a new one will be made',

  // For a browser that is refused.
  notEncrypted:
    'This link is not encrypted, so it is served only on a private network: anyone on the way could read your code and your tiles.\n' +
    'Use the line of ssh instead, or ask whoever sent the link for one that begins with https.',
  noSuchPage: 'There is no such page. Open the link just as you were sent it.',
  fileInTheWay: ({ path }: { path: string }) =>
    `${path} is not this app's, so it will not be replaced. Name another folder.`,
  cannotWriteApp: ({ path, cause }: { path: string; cause: string }) => `cannot write to ${path}: ${cause}`,
});
