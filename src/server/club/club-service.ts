import { clubSession } from '../../terminal/club/club-session.tsx';
import { type Credentials, runSession } from '../../terminal/sessions/connection.ts';
import type { RemoteConnection } from '../remote-connection.ts';
import type { Devices, Service } from '../service.ts';
import type { Club } from './club.ts';
import { faultIn } from './faults.ts';
import { Stay } from './stay.ts';

/** The service behind `club`: it says who is let in, and gives each a stay. */
export class ClubService implements Service {
  readonly devices: Devices;

  constructor(
    private readonly club: Club,
    cookieName: string,
  ) {
    const { members } = club.parts.store;
    this.devices = {
      cookieName,
      knows({ code, device }) {
        const known = members.behind({ code, device });
        // A personal code is known by itself, and then only a key of that same member needs no remembering.
        return members.withCode(code) ? members.withDevice(device)?.id === known?.id : known !== undefined;
      },
    };
  }

  admits(who: Credentials): boolean {
    return this.club.admits(who);
  }

  refusal(wayIn: string): string {
    return `This ${wayIn} has a wrong or old code: ask the club's owner for the invitation, or for a personal link.`;
  }

  async serve(connection: RemoteConnection): Promise<void> {
    const { who, signal, wayIn } = connection;
    let stay: Stay | undefined;
    try {
      // A member may have been removed between signing in and asking for a shell.
      if (!this.admits(who)) return connection.end(1, this.refusal(wayIn));
      stay = new Stay(this.club, who, (why, isTemporary) => connection.end(1, why, isTemporary));
      signal.addEventListener('abort', () => stay?.end());
      connection.lastWords = () => ({
        lines: stay?.farewell() ?? [],
        why: wayIn === 'link' ? 'You have left the club, and your seats are kept.' : undefined,
      });
      await runSession(connection, clubSession(stay));
    } catch (error) {
      this.club.parts.log(`fault in the connection of ${stay?.name ?? 'a newcomer'}: ${faultIn(error)}`);
      throw error;
    }
  }
}
