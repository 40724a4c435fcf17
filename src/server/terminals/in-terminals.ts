import type { ShellHandler } from '../server.ts';
import { RemoteConnection } from './remote-connection.ts';

/** Shows each shell its feed. `show` resolves when the person leaves, and if it rejects, only they are cut off. */
export function inTerminals<F>(show: (connection: RemoteConnection, feed: F) => Promise<void>): ShellHandler<F> {
  return (who, channel, { service, limits, keep, languages, fail }) => {
    keep(channel.socket);
    const connection = new RemoteConnection(who, channel, limits, languages);
    async function serve(): Promise<void> {
      // A member may have been removed between signing in and asking for a shell.
      if (!service.admits(who)) return connection.end(1, service.refusal('line'));
      await show(connection, service.enter(connection));
      connection.end(0);
    }
    serve().catch((error: unknown) => fail(connection, error));
  };
}
