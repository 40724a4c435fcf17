import { Command, CommanderError } from 'commander';
import { readClock, USUAL_CLOCK } from '../../client/words/duration.ts';
import { readChoice } from '../../core/game/options.ts';
import { inEnglish } from '../../core/game/spanish-words.ts';
import { LEVELS, USUAL_LEVEL } from '../../core/match/seats.ts';
import { settleOptions } from '../../core/match/setup.ts';
import { UsageError } from '../../core/util/errors.ts';
import { times } from '../../core/util/lists.ts';
import { printable, quoted } from '../../core/util/text.ts';
import type { SeatRequest, TableRequest } from '../../room/lobby-messages.ts';
import { commandersComplaint } from '../commanders-complaint.ts';
import { addOptionFlags, collected, gameFrom, optionsFrom } from '../game-flags.ts';
import { m } from './lines.en.ts';

interface Flags {
  readonly seat?: readonly string[];
  readonly bots?: string;
  readonly clock?: string;
  readonly [gameOption: string]: unknown;
}

/** Undoes what a phone's keyboard does to flags: one long dash for two hyphens, curly quotes, and capitals. */
export const asTyped = (text: string): string =>
  text
    .replace(/[“”„«»]/g, '"')
    .replace(/(?<=^|\s)(?:[–—−]-?|-[-–—])([a-z][\w-]*)/gi, (_flag, name: string) => `--${name.toLowerCase()}`);

function readSeat(text: string): SeatRequest {
  const member = /^(?:member|miembro):(.+)$/i.exec(text)?.[1];
  const word = (['me', 'open', ...LEVELS] as const).find((each) => each === inEnglish(text));
  if (member || word) return word ?? { member: member ?? '' };
  throw new UsageError(m.unknownSeat({ allowed: ['me', 'open', 'member:Name', ...LEVELS], typed: quoted(text) }));
}

function parsed(words: readonly string[]): Command {
  const command = addOptionFlags(new Command())
    .argument('[game...]')
    .option('--seat <who>', '', collected)
    .option('--bots <level>')
    .option('--clock <time>')
    .helpOption(false)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  try {
    return command.parse(words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    const complaint = commandersComplaint(error.message.split('\n').map(printable).join('\n'));
    throw new UsageError(m.wrongFlags({ complaint }));
  }
}

/** Reads what follows `new`: a game, and flags. Quotes keep the words of a name together, and nothing else is special. */
export function readRequest(text: string): TableRequest {
  const words = (asTyped(text).match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => word.replaceAll('"', ''));
  const command = parsed(words);
  const [name, flags] = [command.args.join(' '), command.opts<Flags>()];
  const game = gameFrom(name);
  const seats = (flags.seat ?? ['me', 'open']).map(readSeat);
  const level = readChoice(LEVELS, flags.bots ?? USUAL_LEVEL, '--bots');
  const options = settleOptions(game, optionsFrom(name, flags), seats.length);
  const turnMs = readClock(flags.clock ?? USUAL_CLOCK);
  return { game: game.id, options, seats: times(options.players, (seat) => seats[seat] ?? level), turnMs };
}
