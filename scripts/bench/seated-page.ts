import { Playback } from '../../src/client/play/playback.ts';
import type { LiveSeat } from '../../src/client/seat/live-seat.ts';
import { cookieFrom, PageGuest } from '../page-guest.ts';

const BEAT_MS = 1000;

/** A page that is on a screen, and so beats after each second of silence. */
export async function openPage(link: string): Promise<PageGuest> {
  const page = new PageGuest(link, await cookieFrom(link));
  await page.connect();
  const beat = setTimeout(() => page.closed || page.send({ kind: 'beat' }), BEAT_MS).unref();
  page.onText = () => void beat.refresh();
  return page;
}

/** A seat as a page follows it, which sends the server all that a page would, and draws nothing. */
export class SeatedPage {
  private readonly playback: Playback;

  constructor(readonly seat: LiveSeat) {
    const playback = new Playback(seat, 'instant');
    seat.subscribe((event) => playback.follow(event));
    playback.onChange = () => playback.phase === 'summary' && playback.proceed();
    playback.run();
    this.playback = playback;
  }

  get isAsked(): boolean {
    return this.playback.phase === 'choosing' && !this.playback.awaitsOwnMove;
  }

  /** Resolves with the time until the last of the others has the move. */
  async move(others: readonly SeatedPage[]): Promise<number> {
    const heard = others.map(
      ({ seat }) =>
        new Promise((hear) => {
          const stop = seat.subscribe(({ kind }) => kind === 'moved' && hear(stop()));
        }),
    );
    const tappedAt = performance.now();
    this.playback.play(this.seat.publicView.legal()[0]);
    await Promise.all(heard);
    return performance.now() - tappedAt;
  }
}
