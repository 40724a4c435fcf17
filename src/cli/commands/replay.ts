import { type Command, Option } from 'commander';
import { readNumber } from '../../core/game/options.ts';
import { jsonText } from '../../core/util/text.ts';
import { checkMayLook, isOwnHand, notePeek, PEEK_NOTED } from '../../node/store/peeking.ts';
import { positionOf } from '../../records/record.ts';
import { withExamples } from '../help.ts';
import { openMatch, seatFrom } from '../open-match.ts';
import { canDrawScreens, emit, print, printError, terminal } from '../stdio.ts';

interface Flags {
  readonly at?: string;
  readonly as?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
}

async function replay(file: string | undefined, flags: Flags): Promise<void> {
  const { match } = await openMatch(file, 'any');
  checkMayLook(match);
  const at = flags.at === undefined ? undefined : readNumber(0, match.position, flags.at, 'in this match, --at');
  const seat = seatFrom(flags.as, match);

  const position = at ?? match.position;
  if (canDrawScreens() && !flags.plain && !flags.json)
    return (await import('../full-screen.tsx')).showReplay(match, at, seat);

  // The text has every hand, and the JSON the legal moves of the seat on turn.
  const shows = !flags.json || !isOwnHand(match, match.seatToMove(position));
  if (shows && (await notePeek(match, position))) printError(PEEK_NOTED);
  if (flags.json) return emit(`${jsonText(positionOf(match, position))}\n`);
  const { fullTranscript } = await import('../../client/words/transcript.ts');
  print([...fullTranscript(match, position, terminal)]);
}

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('step through a saved match')
    .argument('[file]', "a record, or a saved match's id (default: the latest match)")
    .option('--at <moves>', 'the position after this many moves')
    .option('--as <seat>', 'on the table, watch from this seat')
    .option('--plain', 'print the match as text')
    .addOption(new Option('--json', 'print the position as JSON').conflicts('plain'))
    .action(replay);
  withExamples(command, () => [
    ['replay', 'step through your last match'],
    ['replay game.json --plain', 'read one as text'],
    ['replay game.json --json --at 12', 'the position after 12 moves'],
  ]);
}
