import type { RoomOwner } from '../client/play/room-owner.ts';
import { LiveSeat } from '../client/seat/live-seat.ts';
import { type DailyInPlay, dailyInPlay, playedAgain } from '../coach/daily/daily.ts';
import type { DailyResult } from '../coach/daily/daily-result.ts';
import type { Match } from '../core/match/match.ts';
import { localSeats } from '../core/match/seats.ts';
import { OwnRoom } from '../room/own-room.ts';
import type { Room, RoomSettings } from '../room/room.ts';
import { localCoach } from './local-coach.ts';
import { OutsideBots } from './outside-bots/outside-bots.ts';
import { isCoached, rememberCoaching } from './store/coached-match.ts';
import { Saver } from './store/saver.ts';

export interface LocalSettings extends Pick<RoomSettings, 'hidesSeed'> {
  /** In seconds, for outside bots. */
  readonly botTimeout: number;
  onBotStderr?(text: string): void;
  /** Where to save, besides the data folder. */
  readonly file?: string;
  /** Called with a match's id before its first save. */
  onNewMatch?(id: string): Promise<unknown>;
}

/** A room that is saved in this machine's data folder, with its threads and its clock. */
export class LocalRoom implements RoomOwner {
  readonly room: Room;
  private readonly outsideBots: OutsideBots;
  private saver: Saver | undefined;
  private readonly own: OwnRoom;

  constructor(
    match: Match,
    private readonly settings: LocalSettings,
  ) {
    const { hidesSeed, botTimeout, onBotStderr = () => {} } = settings;
    this.outsideBots = new OutsideBots(botTimeout, onBotStderr);
    const store = { save: (draft: Match) => this.save(draft) };
    this.own = new OwnRoom(match, store, localCoach, { hidesSeed, outsideBot: this.outsideBots.start });
    this.room = this.own.room;
  }

  get saves(): RoomOwner['saves'] & Pick<Saver, 'handle'> {
    const { trouble = null, notices = [], file, handle = null } = this.saver ?? {};
    return { trouble, notices, file, handle };
  }

  get coached(): boolean {
    return localSeats(this.room.match.seats).length > 0 && isCoached(this.room.match);
  }

  set coached(on: boolean) {
    rememberCoaching(this.room.match, on);
  }

  get daily(): DailyInPlay | null {
    return dailyInPlay(this.room.match);
  }

  seat(): LiveSeat {
    return new LiveSeat(this.own.feed());
  }

  dailyResult(): DailyResult | null {
    return this.own.dailyResult();
  }

  rematch(sameDeal: boolean): void {
    this.room.rematch(playedAgain(this.room.match, sameDeal));
  }

  async close(): Promise<void> {
    await this.own.close();
    await this.outsideBots.stop();
  }

  /** A rematch is saved in the data folder alone, so the last match's file stays as it is. */
  private async save(draft: Match): Promise<void> {
    if (this.saver?.match !== draft) {
      this.saver = new Saver(draft, this.saver ? undefined : this.settings.file);
      if (this.settings.onNewMatch) await this.settings.onNewMatch(this.saver.id);
    }
    await this.saver.save();
  }
}
