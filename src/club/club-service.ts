import { isSameCode } from '../server/codes.ts';
import type { RemoteConnection } from '../server/remote-connection.ts';
import type { Service } from '../server/service.ts';
import { clubSession } from '../ui/club/club-session.tsx';
import { type Credentials, runSession } from '../ui/sessions/connection.ts';
import type { Club } from './club.ts';
import { Stay } from './stay.ts';
import { faultIn } from './tables.ts';

/** The service behind `club`: it says who is let in, and gives each a stay. */
export class ClubService implements Service {
  constructor(
    private readonly club: Club,
    private readonly invitation: string,
    /** Whether any code will do. */
    private readonly isOpen: boolean,
  ) {}

  /** A member's own key or browser lets them in even with an old invitation. */
  admits(who: Credentials): boolean {
    return (
      this.isOpen || isSameCode(who.code, this.invitation) || this.club.parts.store.members.behind(who) !== undefined
    );
  }

  /** A personal code may be used on a borrowed device, which must not be remembered. */
  asksForKey(code: string): boolean {
    return this.club.parts.store.members.withCode(code) === undefined;
  }

  refusal(wayIn: string): string {
    return `This ${wayIn} has a wrong or old code: ask the club's owner, or a member, for the invitation.`;
  }

  async serve(connection: RemoteConnection): Promise<void> {
    const { who, signal, wayIn } = connection;
    // A member may have been removed between signing in and asking for a shell.
    if (!this.admits(who)) return connection.end(1, this.refusal(wayIn));
    const stay = new Stay(this.club, who, (why, isTemporary) => connection.end(1, why, isTemporary));
    signal.addEventListener('abort', () => stay.end());
    connection.lastWords = () => ({
      lines: stay.farewell(),
      why: wayIn === 'link' ? 'You have left the club, and your seats are kept.' : undefined,
    });
    try {
      await runSession(connection, clubSession(stay));
    } catch (error) {
      this.club.parts.log(`fault in the connection of ${stay.name ?? 'a newcomer'}: ${faultIn(error)}`);
      throw error;
    }
  }
}
