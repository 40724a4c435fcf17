import { Failure } from '../../core/util/errors.ts';
import { quoted } from '../../core/util/text.ts';
import type { Mover } from '../../search/movers.ts';
import { BotProcess } from './bot-process.ts';
import { m } from './messages.en.ts';
import { requestFor } from './request.ts';

function outsideMover(bot: BotProcess, command: string): Mover {
  return async (match) => {
    const turn = match.turn();
    const name = { seat: turn.seat + 1, command: quoted(`exec:${command}`, 300) };
    const answer = await bot.ask(JSON.stringify(requestFor(match.game, turn)), name);
    const reading = match.read(answer);
    if ('refusal' in reading)
      throw new Failure(m.wrongAnswer({ ...name, answer: quoted(answer.trim()), why: reading.refusal.message }));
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
