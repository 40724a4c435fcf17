import type { LanguageChoice } from '../core/language/languages.ts';
import { UsageError } from '../core/util/errors.ts';
import { quoted } from '../core/util/text.ts';
import { m as farewells } from '../room/connection.en.ts';
import type { Address, WantedAddress } from './address.ts';
import { USUAL_PORTS } from './address.ts';
import { sha256 } from './codes.ts';
import { guarded } from './contain-faults.ts';
import type { Credentials } from './credentials.ts';
import { isEveryInterface, isPrivate, webListenOf } from './exposure.ts';
import { faultIn } from './faults.ts';
import { webServer } from './http/web-server.ts';
import { limitsInForce } from './limits.ts';
import type { Port } from './listener.ts';
import { Listener } from './listener.ts';
import { m } from './messages.en.ts';
import type { Reception, Service } from './service.ts';
import type { Channel } from './ssh/channel.ts';
import type { HostKey } from './ssh/host-key.ts';
import { speakSsh } from './ssh/ssh-server.ts';
import { WrongCodes } from './wrong-codes.ts';

const GRACE_MS = 1000;

interface Settings {
  readonly key: HostKey;
  /** Where it listened last time. */
  readonly before?: Address;
  /** The owner's. Each connection has its own. */
  readonly language: LanguageChoice;
  log(line: string): void;
}

/** Takes over the shell of someone who has signed in by ssh. */
export type ShellHandler<F> = (who: Credentials, channel: Channel, reception: Reception<F>) => void;

/** Lets people in over ssh, and from browsers. One set of limits covers both. */
export class Server {
  private constructor(
    readonly address: Address,
    private readonly settings: Settings,
    private readonly listener: Listener,
    private readonly ports: { readonly ssh: Port; readonly web?: Port },
  ) {}

  /** Throws a `Failure` if it cannot listen. What is not `wanted` is as it was `before`, so that old invitations work. */
  static async listen(wanted: WantedAddress, web: boolean, settings: Settings): Promise<Server> {
    const { before } = settings;
    const listener = new Listener(limitsInForce());
    const listen = wanted.listen ?? before?.listen;
    const url = web ? (wanted.url ?? before?.url) : undefined;
    /** A port that was picked freely is picked again if it can be. */
    async function open(flag: string, on: string | undefined, port: number, old: number | undefined): Promise<Port> {
      const wasFree = old !== undefined && !Object.values(USUAL_PORTS).includes(old);
      const again = port === 0 && wasFree ? await listener.open(old, on, flag).catch(() => null) : null;
      return again ?? listener.open(port, on, flag);
    }
    try {
      const ssh = await open('--port', listen, wanted.port ?? before?.port ?? USUAL_PORTS.ssh, before?.port);
      if (web && !url && !isEveryInterface(listen) && !isPrivate(ssh.address))
        throw new UsageError(m.publicAddress({ address: quoted(listen) }));
      const webPort = wanted.webPort ?? (wanted.port === 0 ? 0 : (before?.webPort ?? USUAL_PORTS.web));
      const ports = {
        ssh,
        web: web ? await open('--web', webListenOf({ listen, url }), webPort, before?.webPort) : undefined,
      };
      return new Server({ listen, port: ssh.number, webPort: ports.web?.number, url }, settings, listener, ports);
    } catch (error) {
      listener.close(0);
      throw error;
    }
  }

  get fingerprint(): string {
    return this.settings.key.fingerprint;
  }

  /** Until this is called, whoever comes is turned away. */
  serve<F>(service: Service<F>, onShell: ShellHandler<F>): void {
    const { listener, ports, address } = this;
    const { key, log, language } = this.settings;
    const wrongCodes = new WrongCodes(listener.limits);
    const reception: Reception<F> = {
      service,
      limits: listener.limits,
      log,
      languages: language.languages,
      refuse(socket, answer) {
        const tell = (): void => void (socket.destroyed || answer());
        setTimeout(guarded(socket, tell), wrongCodes.count(socket.remoteAddress ?? '')).unref();
      },
      keep: (socket) => listener.stopWaitingFor(socket),
      fail(caller, error) {
        log(`fault in a connection: ${faultIn(error)}`);
        caller.end(1, farewells.somethingWentWrong({ wayIn: caller.wayIn }));
      },
    };
    ports.ssh.onSocket = (socket) =>
      speakSsh(socket, key, reception, (who, channel) => onShell(who, channel, reception));
    // Cookies take no notice of ports, so two servers on one machine need a name each.
    const cookieName = `dominoes-${sha256(key.fingerprint).slice(0, 12)}`;
    if (ports.web) ports.web.onSocket = webServer(address.url, cookieName, reception);
  }

  close(): void {
    this.listener.close(GRACE_MS);
  }
}
