import type { Command } from 'commander';
import { readNumber } from '../../core/game/options.ts';
import type { Language } from '../../core/language/message.ts';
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
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

/** A new match that goes on from an earlier move. It shows what the old one hides, so that is marked if it is in play. */
async function openBranch(file: string | undefined, at: string): Promise<{ match: Match; path?: string }> {
  const { match } = await openMatch(file, 'any');
  checkMayLook(match);
  const position = readNumber(0, match.position - Number(match.over), at, m.atFlagInMatch);
  if (await notePeek(match, match.position)) printError(terminal.t(PEEK_NOTED));
  return { match: branchAt(match, position) };
}

async function resume(file: string | undefined, flags: PlayFlags & { readonly at?: string }): Promise<void> {
  const preferences = preferencesFrom(flags);
  const named = seatsFrom(flags);
  const { match, path } = await (flags.at === undefined ? openMatch(file, 'unfinished') : openBranch(file, flags.at));

  if (match.over) return print((await import('../../terminal/sessions/farewell.ts')).alreadyOver(match, terminal));
  changeSeats(match, named);
  if (isHosted(match.seats)) {
    throw new UsageError(m.hasGuests);
  }
  checkSeats(match.seats);
  await playHere(match, { preferences, plain: flags.plain, file: path });
}

export function addResume(t: Language, program: Command): void {
  const command = program
    .command('resume')
    .description(t(help.resume))
    .argument('[file]', t(help.resumeFile))
    .option('--at <moves>', t(help.resumeAtFlag));
  withExamples(t, addPlayFlags(t, command).action(resume), () => [
    ['resume', help.resumeLast],
    ['resume game.json', help.resumeFromFile],
    ['resume game.json --at 12', help.resumeEarlier],
    ['resume --seat human --seat hard', help.resumeReseated],
  ]);
}
