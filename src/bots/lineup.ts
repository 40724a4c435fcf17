import type { Game } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import type { Who } from '../match/seats.ts';
import { causeOf, Failure } from '../util/errors.ts';
import { quoted } from '../util/text.ts';
import { type Bot, builtInBot } from './levels.ts';
import { BotProcess } from './outside/bot-process.ts';
import { requestFor } from './outside/request.ts';

/** Finds the move for the seat on turn, or promises it. This is where a match stops and only a `Turn` goes on. */
export type Mover = (match: Match) => unknown;

export const moverFor =
  (bot: Bot): Mover =>
  (match) =>
    bot(match.turn());

function outsideMover(bot: BotProcess, command: string): Mover {
  return async (match) => {
    const turn = match.turn();
    const { position } = match;
    const last = match.steps.at(-1);
    const blame = (fault: string): Failure =>
      new Failure(`the bot in seat ${turn.seat + 1}, ${quoted(`exec:${command}`, 300)}, ${fault}`);

    const answer = await bot.ask(JSON.stringify(requestFor(match.game, turn))).catch((error: unknown) => {
      throw blame(causeOf(error));
    });
    // After an undo the answer is to a question that no longer stands.
    if (match.position !== position || match.steps.at(-1) !== last) return null;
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

  constructor(game: Game, seats: readonly Who[], timeoutSeconds: number, onStderr: (text: string) => void) {
    this.movers = seats.map(({ player, command }) => {
      if (player === 'human') return null;
      if (player !== 'external') return moverFor(builtInBot(game, player));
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
    // Awaiting every move would cost more than the rules do.
    match.play(choice instanceof Promise ? await choice : choice);
  }
}
