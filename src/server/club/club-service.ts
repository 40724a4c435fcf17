import type { Message } from '../../core/language/message.ts';
import type { LobbyFeed } from '../../room/lobby-messages.ts';
import type { WayIn } from '../channel.ts';
import type { Credentials } from '../credentials.ts';
import type { Caller, Devices, Service } from '../service.ts';
import type { Club } from './club.ts';
import { LobbySource } from './lobby-source.ts';
import { m } from './messages.en.ts';

/** The service behind `club`: it says who is let in, and gives each connection its lobby. */
export class ClubService implements Service<LobbyFeed> {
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

  refusal(wayIn: WayIn): Message {
    return m.wrongCode({ wayIn });
  }

  enter(caller: Caller): LobbyFeed {
    const source = new LobbySource(this.club, caller.who, (why, isTemporary) => caller.end(1, why, isTemporary));
    caller.signal.addEventListener('abort', () => source.end());
    return source;
  }
}
