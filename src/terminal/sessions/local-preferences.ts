import type { Preferences } from '../../client/play/preferences.ts';
import type { Match } from '../../core/match/match.ts';
import type { HostedRoom } from '../../node/hosted-room.ts';
import type { Settings } from '../../node/store/settings.ts';

export interface HostRequest {
  /** Where to save, besides the data folder. */
  readonly file?: string;
  /** Whether to serve browsers too. Those that were sent links are always served. Left out, those of a new match are too. */
  readonly web?: boolean;
}

/** Opens matches to guests. Sockets are not the screens' business, so this is handed in. */
export interface Hosting {
  /** The flags that say where to listen, for any command that is printed: without them it would listen everywhere. */
  flags(web: boolean): string[];
  open(match: Match, request: HostRequest): Promise<HostedRoom>;
}

/** The preferences of the person at this machine's own keyboard, who can also start matches. */
export interface LocalPreferences extends Preferences {
  /** What the player is called, if they have said. */
  name?: string;
  /** By game: what was last chosen in the menu. */
  setups?: Settings['setups'];
  remember?(changes: Settings): Promise<void>;
  readonly botTimeout: number;
  readonly hosting: Hosting;
}
