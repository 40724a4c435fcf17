import type { Socket } from 'node:net';
import ssh2, {
  type AuthContext,
  type AuthenticationType,
  type Connection as Client,
  type PublicKeyAuthContext,
} from 'ssh2';
import type { Credentials } from '../../ui/sessions/connection.ts';
import { sha256 } from '../codes.ts';
import { guard } from '../contain-faults.ts';
import type { Reception } from '../service.ts';
import { sendBanner } from './banner.ts';
import type { HostKey } from './host-key.ts';
import { offerShell } from './shell.ts';

/** A client that is not let in by a key goes on to the other two, which ask it nothing. */
const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive', 'password'];
/** An agent may hold many keys, and offers them one by one. */
const MOST_ATTEMPTS = 40;

/** A client first asks whether a key would do, which proves nothing. Only its signature does. */
function isSigned({ key, blob, signature, hashAlgo }: PublicKeyAuthContext): boolean {
  const parsed = ssh2.utils.parseKey(key.data);
  return !(parsed instanceof Error) && !!blob && !!signature && parsed.verify(blob, signature, hashAlgo) === true;
}

function greet(client: Client, socket: Socket, { service, refuse, welcome }: Reception): void {
  let who: Credentials | null = null;
  let firstCode: string | undefined;
  let attempts = 0;
  let wasRefused = false;

  function authenticate(attempt: AuthContext): void {
    const code = attempt.username;
    firstCode ??= code;
    if (code !== firstCode || ++attempts > MOST_ATTEMPTS) return void socket.destroy();
    const key = attempt.method === 'publickey' && service.asksForKey(code) ? attempt : null;
    const claim = key ? { code, device: sha256(key.key.data) } : { code };
    const isLastResort = !service.asksForKey(code) || (attempt.method !== 'none' && !key);
    const isForged = key
      ? key.signature
        ? !isSigned(key)
        : ssh2.utils.parseKey(key.key.data) instanceof Error
      : false;
    if (service.admits(claim) && !isForged && (key || isLastResort)) {
      // To a question about a key, accepting only says "go on and sign".
      if (attempt.method !== 'publickey' || attempt.signature) who = claim;
      attempt.accept();
    } else if (wasRefused) attempt.reject(['publickey']);
    else if (service.admits({ code })) attempt.reject(METHODS);
    else {
      wasRefused = true;
      refuse(socket, () => {
        sendBanner(client, service.refusal('line'));
        attempt.reject(['publickey']);
      });
    }
  }

  client.on('error', () => socket.destroy());
  client.on('authentication', authenticate);
  client.once('session', (accept) =>
    offerShell(socket, guard(socket, accept()), (channel) => (who ? welcome(who, channel) : socket.destroy())),
  );
}

/** Speaks SSH on a new connection, as far as a shell. The user name is the code. */
export function speakSsh(socket: Socket, key: HostKey, reception: Reception): void {
  // Without compression, what a guest sends is no larger than the limits on it suppose.
  const settings = { hostKeys: [key.text], ident: 'dominoes', algorithms: { compress: ['none' as const] } };
  // A server for each connection is how its client and its socket are known to belong together.
  new ssh2.Server(settings, (client) => greet(guard(socket, client), socket, reception)).injectSocket(socket);
}
