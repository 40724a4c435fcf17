import type { Message } from '../../core/language/message.ts';
import { m } from '../../room/club.en.ts';
import type { LobbyFeed } from '../../room/lobby-messages.ts';
import type { WayIn } from '../../room/ways-in.ts';
import type { Credentials } from '../credentials.ts';
import type { Caller, Service } from '../service.ts';
import type { Club } from './club.ts';
import { LobbySource } from './lobby-source.ts';

/** The service behind `club`: it says who is let in, and gives each connection its lobby. */
export class ClubService implements Service<LobbyFeed> {
  readonly feed = 'lobby';
  readonly knowsBrowsers = true;

  constructor(private readonly club: Club) {}

  knowsKey({ code, device }: Credentials): boolean {
    const { members } = this.club.parts.store;
    const known = members.behind({ code, device });
    // A personal code is known by itself, and then only a key of that same member needs no remembering.
    return members.withCode(code) ? members.withDevice(device)?.id === known?.id : known !== undefined;
  }

  admits(who: Credentials): boolean {
    return this.club.admits(who);
  }

  refusal(wayIn: WayIn): Message {
    return m.wrongCode({ wayIn });
  }

  inUse(who: Credentials): Message | null {
    const { connections, parts } = this.club;
    const id = parts.store.members.behind(who)?.id;
    const own = [...connections].filter(({ member }) => member === id);
    return own.length >= parts.limits.connectionsOfAMember ? m.tooManyDevices : null;
  }

  enter(caller: Caller): LobbyFeed {
    const source = new LobbySource(this.club, caller.who, (why, parting) => caller.end(1, why, parting));
    caller.signal.addEventListener('abort', () => source.end());
    if (caller.table !== undefined && source.member !== null) source.goTo(caller.table);
    return source;
  }
}
