import type { LiveSeat } from '../room/live-seat.ts';
import type { Lobby } from '../room/lobby.ts';
import { guestFarewell } from '../ui/narration/farewell.ts';
import { playInLines } from '../ui/play/line-mode.ts';
import type { Preferences } from '../ui/play/preferences.ts';
import { forAGuest } from '../ui/play/preferences.ts';
import { Guest } from '../ui/screens/Guest.tsx';
import { runApp } from '../ui/terminal/run-app.tsx';
import type { Terminal } from '../ui/terminal/terminal.ts';
import { say } from '../ui/terminal/terminal.ts';
import { quietly } from '../util/errors.ts';
import { canShowTable, guestTerminal } from './guest-terminal.ts';
import type { Limits } from './limits.ts';
import type { Arrival } from './sign-in.ts';

/** A client that does not hang up once its shell has ended is cut off after this long. */
const HANG_UP_MS = 2000;
const INTERRUPTED = 130;

/** One guest's stay on one connection. Whatever goes wrong in it ends it, and nothing else. */
export class Visit {
  private readonly terminal: Terminal;
  private readonly seat: LiveSeat;
  private readonly leaving = new AbortController();

  constructor(
    private readonly arrival: Arrival,
    private readonly lobby: Lobby,
    limits: Limits,
    private readonly onEnd: () => void,
  ) {
    this.terminal = guestTerminal(arrival, limits, () => this.end(INTERRUPTED));
    this.seat = lobby.guestSeat(arrival.seat);
    const lost = (): void => this.end(1);
    arrival.socket.once('close', lost);
    arrival.channel.on('error', lost).once('close', lost);
    arrival.session.once('close', lost);
  }

  start(preferences: Preferences): void {
    const fault = (): void => this.end(1, 'Something went wrong at the table. The same line brings you back.');
    this.play(forAGuest(preferences)).then(() => this.end(0), fault);
  }

  /** Puts the guest's terminal back, says `why`, and hangs up. It does all that at once, so it serves on the way out too. */
  end(exitCode: number, why?: string): void {
    if (this.leaving.signal.aborted) return;
    this.leaving.abort();
    const { channel, socket } = this.arrival;
    quietly(() => {
      say(this.terminal, ['', ...guestFarewell(this.seat, this.terminal, why)]);
      channel.exit(exitCode);
      channel.end();
    });
    channel.resume();
    setTimeout(() => socket.destroy(), HANG_UP_MS).unref();
    this.onEnd();
  }

  private async play(preferences: Preferences): Promise<void> {
    const { terminal, seat, arrival } = this;
    const { signal } = this.leaving;
    const arrive = (): void => void (signal.aborted || this.lobby.arrive(arrival.seat));
    if (!canShowTable(arrival)) {
      arrive();
      return playInLines(terminal, seat, preferences, signal);
    }
    // There is no shell behind the table to suspend it to, so Ctrl-Z does nothing.
    const app = runApp(
      terminal,
      <Guest seat={seat} preferences={preferences} onReady={arrive} />,
      (key) => key === 'ctrl-c' && this.end(INTERRUPTED),
    );
    signal.addEventListener('abort', app.quit);
    return app.done;
  }
}
