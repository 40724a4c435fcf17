import type { DailyInPlay, RoomOwner } from '../client/play/room-owner.ts';
import { LiveSeat } from '../client/seat/live-seat.ts';
import { dailyOf } from '../coach/daily/daily.ts';
import type { DailyResult } from '../coach/daily/daily-result.ts';
import { dailyResultIn } from '../coach/daily/daily-result.ts';
import { HardsGame } from '../coach/daily/hards-game.ts';
import type { Match } from '../core/match/match.ts';
import { humanSeats, localSeats } from '../core/match/seats.ts';
import { rematchOf } from '../core/match/setup.ts';
import { freshSeed } from '../core/tiles/shuffle.ts';
import { systemClock } from '../core/util/clock.ts';
import type { RoomSettings } from '../room/room.ts';
import { Room } from '../room/room.ts';
import { SeatSource } from '../room/seat-feed.ts';
import { coachStore } from './local-coach.ts';
import { OutsideBots } from './outside-bots/outside-bots.ts';
import { pooledSearcher } from './pool.ts';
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
  private hardsGame: HardsGame | null;

  constructor(
    match: Match,
    private readonly settings: LocalSettings,
  ) {
    this.hardsGame = dailyOf(match.notes.id) && new HardsGame(match);
    const { hidesSeed, botTimeout, onBotStderr = () => {} } = settings;
    this.outsideBots = new OutsideBots(botTimeout, onBotStderr);
    this.room = new Room(
      match,
      { store: { save: (draft) => this.save(draft) }, searcher: pooledSearcher, clock: systemClock },
      {
        hidesSeed,
        outsideBot: this.outsideBots.start,
        allowsHelp: ({ notes }) => !hidesSeed && !dailyOf(notes.id)?.firstTry,
      },
    );
    const daily = dailyOf(match.notes.id);
    if (daily && !coachStore.daily.read().values.days[daily.firstId])
      this.room.subscribe(({ kind }) => kind === 'moved' && void this.hardsGame?.start(pooledSearcher));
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
    const { id, peeked = false } = this.room.match.notes;
    const daily = dailyOf(id);
    return daily && { ...daily, peeked };
  }

  /** The seats of all its humans, for the one screen that they share. */
  seat(): LiveSeat {
    return new LiveSeat(new SeatSource(this.room, humanSeats(this.room.match.seats)));
  }

  dailyResult(): DailyResult | null {
    return dailyResultIn(coachStore, this.room.match, this.hardsGame);
  }

  rematch(sameDeal: boolean): void {
    const next = rematchOf(this.room.match, sameDeal ? undefined : freshSeed());
    if (sameDeal && this.daily) next.notes.peeked = true;
    this.room.rematch(next);
  }

  async close(): Promise<void> {
    this.hardsGame?.stop();
    await this.room.close();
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
