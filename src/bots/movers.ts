import type { Move } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import type { Level, Who } from '../match/seats.ts';
import { causeOf, Failure } from '../util/errors.ts';
import { quoted } from '../util/text.ts';
import { BotProcess } from './outside/bot-process.ts';
import { requestFor } from './outside/request.ts';
import type { Strategy } from './strategy.ts';

/** Finds the move for the seat on turn, or promises it. This is where a match stops and only a `Turn` goes on. */
export type Mover = (match: Match) => Move | Promise<Move>;

export const unlessForced =
  (mover: Mover): Mover =>
  (match) => {
    const legal = match.legal();
    return legal.length === 1 ? legal[0] : mover(match);
  };

export const moverFor = (strategy: Pick<Strategy, 'choose'>, level: Level): Mover =>
  unlessForced((match) => strategy.choose(level, match.turn()));

function outsideMover(bot: BotProcess, command: string): Mover {
  return async (match) => {
    const turn = match.turn();
    const blame = (fault: string): Failure =>
      new Failure(`the bot in seat ${turn.seat + 1}, ${quoted(`exec:${command}`, 300)}, ${fault}`);

    const answer = await bot.ask(JSON.stringify(requestFor(match.game, turn))).catch((error: unknown) => {
      throw blame(causeOf(error));
    });
    const reading = match.read(answer);
    if ('refusal' in reading) throw blame(`answered ${quoted(answer.trim())}: ${reading.refusal.message}`);
    return reading.move;
  };
}

/** The bots at one table, with the processes of the outside ones. */
export class Lineup {
  /** By seat; null for a human. */
  readonly movers: readonly (Mover | null)[];
  private readonly processes: BotProcess[] = [];

  constructor(
    seats: readonly Who[],
    builtIn: (level: Level) => Mover,
    timeoutSeconds: number,
    onStderr: (text: string) => void,
  ) {
    this.movers = seats.map(({ player, command }) => {
      if (player === 'human') return null;
      if (player !== 'external') return builtIn(player);
      if (command === undefined) throw new TypeError('an outside bot needs its command');
      const bot = new BotProcess(command, timeoutSeconds, onStderr);
      this.processes.push(bot);
      return outsideMover(bot, command);
    });
  }

  get pids(): number[] {
    return this.processes.flatMap(({ pid }) => pid ?? []);
  }

  async stop(): Promise<void> {
    await Promise.all(this.processes.map((bot) => bot.stop()));
  }
}

export async function playToEnd(match: Match, movers: readonly (Mover | null)[]): Promise<void> {
  for (let seat = match.seatToMove(); seat !== null; seat = match.seatToMove()) {
    const choice = movers[seat]?.(match);
    if (!choice) throw new TypeError(`seat ${seat + 1} has no bot`);
    // Awaiting every move would cost more than the rules do.
    match.play(choice instanceof Promise ? await choice : choice);
  }
}
