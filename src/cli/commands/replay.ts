import { type Command, Option } from 'commander';
import { readNumber } from '../../core/game/options.ts';
import type { Language } from '../../core/language/message.ts';
import { jsonText } from '../../core/util/text.ts';
import { checkMayLook, isOwnHand, notePeek, PEEK_NOTED } from '../../node/store/peeking.ts';
import { positionOf } from '../../records/record.ts';
import { withExamples } from '../help.ts';
import { openMatch, seatFrom } from '../open-match.ts';
import { canDrawScreens, emit, print, printError, terminal } from '../stdio.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

interface Flags {
  readonly at?: string;
  readonly as?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
}

async function replay(file: string | undefined, flags: Flags): Promise<void> {
  const { match } = await openMatch(file, 'any');
  checkMayLook(match);
  const at = flags.at === undefined ? undefined : readNumber(0, match.position, flags.at, m.atFlagInMatch);
  const seat = seatFrom(flags.as, match);

  const position = at ?? match.position;
  if (canDrawScreens() && !flags.plain && !flags.json)
    return (await import('../full-screen.tsx')).showReplay(match, at, seat);

  // The text has every hand, and the JSON the legal moves of the seat on turn.
  const shows = !flags.json || !isOwnHand(match, match.seatToMove(position));
  if (shows && (await notePeek(match, position))) printError(terminal.t(PEEK_NOTED));
  if (flags.json) return emit(`${jsonText(positionOf(match, position))}\n`);
  const { fullTranscript } = await import('../../client/words/transcript.ts');
  print([...fullTranscript(match, position, terminal)]);
}

export function addReplay(t: Language, program: Command): void {
  const command = program
    .command('replay')
    .description(t(help.replay))
    .argument('[file]', t(help.replayFile))
    .option('--at <moves>', t(help.replayAtFlag))
    .option('--as <seat>', t(help.replayAsFlag))
    .option('--plain', t(help.replayPlainFlag))
    .addOption(new Option('--json', t(help.replayJsonFlag)).conflicts('plain'))
    .action(replay);
  withExamples(t, command, () => [
    ['replay', help.replayLast],
    ['replay game.json --plain', help.replayAsText],
    ['replay game.json --json --at 12', help.afterTwelveMoves],
  ]);
}
