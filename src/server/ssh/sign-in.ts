import type { Socket } from 'node:net';
import ssh2, {
  type AuthContext,
  type AuthenticationType,
  type Connection as Client,
  type PublicKeyAuthContext,
} from 'ssh2';
import { english } from '../../core/language/message.ts';
import { sha256 } from '../codes.ts';
import type { Credentials } from '../credentials.ts';
import type { Reception } from '../service.ts';
import { sendBanner } from './banner.ts';

/** A client that is not let in by a key goes on to the other two, which ask it nothing. */
const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive', 'password'];
/** An agent may hold many keys, and offers them one by one. */
const MOST_ATTEMPTS = 40;

/** A client first asks whether a key would do, which proves nothing. Only its signature does. */
function isForged({ key, blob, signature, hashAlgo }: PublicKeyAuthContext): boolean {
  const parsed = ssh2.utils.parseKey(key.data);
  return parsed instanceof Error || (!!signature && (!blob || parsed.verify(blob, signature, hashAlgo) !== true));
}

/** Answers one client's attempts to sign in. The user name is the code. */
export class SignIn {
  /** Null until the client is let in. */
  who: Credentials | null = null;
  private code: string | undefined;
  private attempts = 0;
  private wasRefused = false;
  private readonly passedOver = new Set<string>();

  constructor(
    private readonly client: Client,
    private readonly socket: Socket,
    private readonly reception: Reception,
    private readonly isOpenSsh: boolean,
  ) {}

  answer(attempt: AuthContext): void {
    const { service } = this.reception;
    const code = attempt.username;
    this.code ??= code;
    if (code !== this.code || ++this.attempts > MOST_ATTEMPTS) this.socket.destroy();
    else if (!service.knowsKey) this.judge(attempt, { code });
    else if (attempt.method === 'publickey') this.tryKey(attempt, { code, device: sha256(attempt.key.data) });
    else if (attempt.method === 'none') attempt.reject(METHODS);
    else this.judge(attempt, { code });
  }

  /**
   * A member's key may come after a new one, and a client that is refused its last key gives up. But told of a partial
   * success, OpenSSH offers its next key, and after its last the first again. So a key that comes twice is the best there is.
   */
  private tryKey(attempt: PublicKeyAuthContext, who: Required<Pick<Credentials, 'code' | 'device'>>): void {
    const mayHaveBetter = this.isOpenSsh && !attempt.signature && !this.passedOver.has(who.device);
    if (isForged(attempt)) attempt.reject(METHODS);
    else if (mayHaveBetter && !this.reception.service.knowsKey?.(who)) {
      this.passedOver.add(who.device);
      attempt.reject(METHODS, true);
    } else this.judge(attempt, who);
  }

  private judge(attempt: AuthContext, who: Credentials): void {
    const { service, refuse } = this.reception;
    if (service.admits(who)) {
      // To a question about a key, accepting only says "go on and sign".
      if (attempt.method !== 'publickey' || attempt.signature) this.who = who;
      attempt.accept();
    } else if (this.wasRefused) attempt.reject(['publickey']);
    else {
      this.wasRefused = true;
      refuse(this.socket, () => {
        // A client tells its language only once it has signed in.
        sendBanner(this.client, english(service.refusal('line')));
        attempt.reject(['publickey']);
      });
    }
  }
}
