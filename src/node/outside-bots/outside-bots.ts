import { causeOf, Failure } from '../../core/util/errors.ts';
import { quoted } from '../../core/util/text.ts';
import type { Mover } from '../../search/movers.ts';
import { BotProcess } from './bot-process.ts';
import { requestFor } from './request.ts';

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

/** The processes of the outside bots at one table. */
export class OutsideBots {
  private readonly processes: BotProcess[] = [];

  constructor(
    private readonly timeoutSeconds: number,
    private readonly onStderr: (text: string) => void,
  ) {}

  get pids(): number[] {
    return this.processes.flatMap(({ pid }) => pid ?? []);
  }

  readonly start = (command: string): Mover => {
    const bot = new BotProcess(command, this.timeoutSeconds, this.onStderr);
    this.processes.push(bot);
    return outsideMover(bot, command);
  };

  async stop(): Promise<void> {
    await Promise.all(this.processes.map((bot) => bot.stop()));
  }
}
