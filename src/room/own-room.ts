import type { CoachParts } from '../coach/coach-parts.ts';
import { dailyOf } from '../coach/daily/daily.ts';
import { type DailyResult, dailyResultIn } from '../coach/daily/daily-result.ts';
import { HardsGame } from '../coach/daily/hards-game.ts';
import type { Match } from '../core/match/match.ts';
import { humanSeats } from '../core/match/seats.ts';
import { systemClock } from '../core/util/clock.ts';
import { type MatchStore, Room, type RoomSettings } from './room.ts';
import { SeatSource } from './seat-feed.ts';

/** A room on the player's own machine or phone. It has hints and undo where those are fair, and knows a daily deal. */
export class OwnRoom {
  readonly room: Room;
  private readonly hardsGame: HardsGame | null;

  constructor(
    match: Match,
    store: MatchStore,
    private readonly coach: CoachParts,
    settings: Pick<RoomSettings, 'hidesSeed' | 'outsideBot'> = {},
  ) {
    const { searcher } = coach;
    const daily = dailyOf(match.notes.id);
    const allowsHelp = ({ notes }: Match): boolean => !settings.hidesSeed && !dailyOf(notes.id)?.firstTry;
    this.hardsGame = daily && new HardsGame(match);
    this.room = new Room(match, { store, searcher, clock: systemClock }, { ...settings, allowsHelp });
    if (daily && !coach.store.daily.read().values.days[daily.firstId])
      this.room.subscribe(({ kind }) => kind === 'moved' && void this.hardsGame?.start(searcher));
  }

  /** The feed of all its humans, for the one screen that they share. */
  feed(): SeatSource {
    return new SeatSource(this.room, humanSeats(this.room.match.seats));
  }

  dailyResult(): DailyResult | null {
    return dailyResultIn(this.coach.store, this.room.match, this.hardsGame);
  }

  close(): Promise<void> {
    this.hardsGame?.stop();
    return this.room.close();
  }
}
