import type { Socket } from 'node:net';
import ssh2, { type Connection as Client, type ClientInfo } from 'ssh2';
import { guard } from '../contain-faults.ts';
import type { Credentials } from '../credentials.ts';
import type { Reception } from '../service.ts';
import type { Channel } from './channel.ts';
import type { HostKey } from './host-key.ts';
import { offerShell } from './shell.ts';
import { SignIn } from './sign-in.ts';

type OnShell = (who: Credentials, channel: Channel) => void;

function greet(client: Client, { header }: ClientInfo, socket: Socket, reception: Reception, onShell: OnShell): void {
  const signIn = new SignIn(client, socket, reception, header.versions.software.startsWith('OpenSSH'));
  client.on('error', () => socket.destroy());
  client.on('authentication', (attempt) => signIn.answer(attempt));
  client.once('session', (accept) =>
    offerShell(socket, guard(socket, accept()), (channel) =>
      signIn.who ? onShell(signIn.who, channel) : socket.destroy(),
    ),
  );
}

/** Speaks SSH on a new connection, as far as a shell. */
export function speakSsh(socket: Socket, key: HostKey, reception: Reception, onShell: OnShell): void {
  // Without compression, what a guest sends is no larger than the limits on it suppose.
  const settings = { hostKeys: [key.text], ident: 'dominoes', algorithms: { compress: ['none' as const] } };
  // A server for each connection is how its client and its socket are known to belong together.
  new ssh2.Server(settings, (client, info) =>
    greet(guard(socket, client), info, socket, reception, onShell),
  ).injectSocket(socket);
}
