import type { Command } from 'commander';
import { readNumber } from '../../core/game/options.ts';
import type { Match } from '../../core/match/match.ts';
import { isHosted } from '../../core/match/seats.ts';
import { branchAt, changeSeats } from '../../core/match/setup.ts';
import { UsageError } from '../../core/util/errors.ts';
import { checkMayLook, notePeek, PEEK_NOTED } from '../../node/store/peeking.ts';
import { checkSeats } from '../../terminal/shell-command.ts';
import { addPlayFlags, type PlayFlags, seatsFrom } from '../flags.ts';
import { withExamples } from '../help.ts';
import { openMatch } from '../open-match.ts';
import { playHere } from '../play-here.ts';
import { preferencesFrom } from '../preferences.ts';
import { print, printError, terminal } from '../stdio.ts';

/** A new match that goes on from an earlier move. It shows what the old one hides, so that is marked if it is in play. */
async function openBranch(file: string | undefined, at: string): Promise<{ match: Match; path?: string }> {
  const { match } = await openMatch(file, 'any');
  checkMayLook(match);
  const position = readNumber(0, match.position - Number(match.over), at, 'in this match, --at');
  if (await notePeek(match, match.position)) printError(PEEK_NOTED);
  return { match: branchAt(match, position) };
}

async function resume(file: string | undefined, flags: PlayFlags & { readonly at?: string }): Promise<void> {
  const preferences = preferencesFrom(flags);
  const named = seatsFrom(flags);
  const { match, path } = await (flags.at === undefined ? openMatch(file, 'unfinished') : openBranch(file, flags.at));

  if (match.over) return print((await import('../../terminal/sessions/farewell.ts')).alreadyOver(match, terminal));
  changeSeats(match, named);
  if (isHosted(match.seats)) {
    throw new UsageError(
      'that match has guests. Go on with it by: dominoes host --resume, or give their seats to others with --seat.',
    );
  }
  checkSeats(match.seats);
  await playHere(match, { preferences, plain: flags.plain, file: path });
}

export function addResume(program: Command): void {
  const command = program
    .command('resume')
    .description('go on with a saved match')
    .argument('[file]', "a record, or a saved match's id (default: the latest unfinished match)")
    .option('--at <moves>', 'play on from that move as a new match (by default, of the latest match)');
  withExamples(addPlayFlags(command).action(resume), () => [
    ['resume', 'go on with your last match'],
    ['resume game.json', 'or with the one in a file'],
    ['resume game.json --at 12', 'try another way from move 12'],
    ['resume --seat human --seat hard', 'change who plays'],
  ]);
}
