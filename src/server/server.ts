import type { Address, WantedAddress } from './address.ts';
import { USUAL_PORTS } from './address.ts';
import { guarded } from './contain-faults.ts';
import { limitsInForce } from './limits.ts';
import type { Port } from './listener.ts';
import { Listener } from './listener.ts';
import { RemoteConnection } from './remote-connection.ts';
import type { Reception, Service } from './service.ts';
import type { HostKey } from './ssh/host-key.ts';
import { speakSsh } from './ssh/ssh-server.ts';
import { webServer } from './web/web-server.ts';
import { WrongCodes } from './wrong-codes.ts';

const GRACE_MS = 1000;

/** Lets people in over ssh, and from browsers. One set of limits covers both. */
export class Server {
  private constructor(
    readonly address: Address,
    private readonly key: HostKey,
    private readonly listener: Listener,
    private readonly ports: { readonly ssh: Port; readonly web?: Port },
  ) {}

  /** Throws a `Failure` if it cannot listen. What is not `wanted` is as it was `before`, so that old invitations work. */
  static async listen(
    wanted: WantedAddress,
    web: boolean,
    { key, before }: { readonly key: HostKey; readonly before?: Address },
  ): Promise<Server> {
    const listener = new Listener(limitsInForce());
    const listen = wanted.listen ?? before?.listen;
    async function open(flag: string, port: number, old: number | undefined): Promise<Port> {
      const again = port === 0 && old ? await listener.open(old, listen, flag).catch(() => null) : null;
      return again ?? listener.open(port, listen, flag);
    }
    try {
      const ssh = await open('--port', wanted.port ?? before?.port ?? USUAL_PORTS.ssh, before?.port);
      const usual = wanted.port === 0 ? 0 : (before?.webPort ?? USUAL_PORTS.web);
      const ports = { ssh, web: web ? await open('--web', wanted.webPort ?? usual, before?.webPort) : undefined };
      const url = web ? (wanted.url ?? before?.url) : undefined;
      return new Server({ listen, port: ssh.number, webPort: ports.web?.number, url }, key, listener, ports);
    } catch (error) {
      listener.close(0);
      throw error;
    }
  }

  get fingerprint(): string {
    return this.key.fingerprint;
  }

  /** Until this is called, whoever comes is turned away. */
  serve(service: Service): void {
    const { listener, ports, key, address } = this;
    const wrongCodes = new WrongCodes(listener.limits);
    const reception: Reception = {
      service,
      refuse(socket, answer) {
        const tell = (): void => void (socket.destroyed || answer());
        setTimeout(guarded(socket, tell), wrongCodes.count(socket.remoteAddress ?? '')).unref();
      },
      welcome(who, channel) {
        listener.stopWaitingFor(channel.socket);
        const connection = new RemoteConnection(who, channel, listener.limits);
        const fault = (): void => connection.end(1, `Something went wrong. The same ${channel.wayIn} brings you back.`);
        service.serve(connection).then(() => connection.end(0), fault);
      },
    };
    ports.ssh.onSocket = (socket) => speakSsh(socket, key, reception);
    if (ports.web) ports.web.onSocket = webServer(address.url, reception);
  }

  close(): void {
    this.listener.close(GRACE_MS);
  }
}
