import type { Command } from 'commander';
import { daysIn } from '../../client/words/days.ts';
import { Failure, UsageError } from '../../core/util/errors.ts';
import { printable, quoted } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import { beforeExit } from '../../node/outside-bots/process-group.ts';
import type { WaysIn } from '../../room/ways-in.ts';
import type { Owner } from '../../server/club/owner.ts';
import { tabulated } from '../../terminal/drawing/picture.ts';
import { type AddressFlags, addAddressFlags, addressFrom } from '../address-flags.ts';
import { withExamples } from '../help.ts';
import { print, printError } from '../stdio.ts';

interface Flags extends AddressFlags {
  readonly name?: string;
  readonly open?: boolean;
}

const LONGEST_CLUB_NAME = 40;

const asLines = ({ command, link }: WaysIn): string[] => [command, ...(link ? [link.url] : [])];

/** SQLite's driver is optional, since it has no binary for some platforms. */
async function loadDriver(): Promise<void> {
  await import('libsql').catch(() => {
    throw new Failure(
      `a club needs the package libsql, which is not installed or has no build for ${process.platform} on ${process.arch}. ` +
        'Everything else works without it, dominoes host too.',
    );
  });
}

async function owner(): Promise<Owner> {
  await loadDriver();
  return new (await import('../../server/club/owner.ts')).Owner();
}

async function runClub(flags: Flags, { args: [word] }: Command): Promise<void> {
  if (word !== undefined)
    throw new UsageError(`club has members, invitation, remove, link, backup and restore, but no ${quoted(word)}.`);
  if (flags.name?.trim() === '') throw new UsageError('--name needs a name for the club.');
  const address = addressFrom(flags);
  // On a machine with memory to spare, V8 would let garbage grow to three times what is in use.
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=30');
  await loadDriver();
  const { openClub } = await import('../../server/open-club.ts');
  const club = await openClub({
    address,
    name: flags.name && shortened(printable(flags.name.trim()), LONGEST_CLUB_NAME),
    web: flags.web === undefined ? undefined : flags.web !== false,
    isOpen: flags.open ?? false,
    newCodes: flags.newCodes ?? false,
    log: (line) => printError(`${new Date().toISOString().slice(0, 19)}Z ${line}`),
  });
  beforeExit(club.close);
  print([
    `${club.name} is open${club.isNew ? ', as a new club with no members' : ''}. Send everybody this invitation${flags.open ? ', though with --open any code will do' : ''}:`,
    ...asLines(club.invitation),
    `The host key's fingerprint is ${club.fingerprint}`,
  ]);
  // It runs until a signal stops it.
  await new Promise(() => {});
}

async function listMembers(): Promise<void> {
  const day = daysIn(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const rows = (await owner()).members().map(({ name, joinedAt, seenAt }) => [name, day(joinedAt), day(seenAt)]);
  print(rows.length > 0 ? tabulated([['name', 'joined', 'last seen'], ...rows], 3) : 'No members yet.');
}

async function remove(words: string[]): Promise<void> {
  const club = await owner();
  print([
    `${club.remove(words.join(' '))} is no longer a member. The invitation is now:`,
    ...asLines(club.invitation()),
  ]);
}

async function backUp(path: string): Promise<void> {
  if (path === '') throw new UsageError('club backup needs the name of a file or a folder.');
  print(`The club is copied to ${printable((await owner()).backUp(path))}`);
}

async function restore(file: string): Promise<void> {
  await loadDriver();
  const kept = (await import('../../server/club/store/backups.ts')).restore(file);
  print([
    `The club is restored from ${printable(file)}`,
    ...(kept ? [`The file that it replaces is kept as ${printable(kept)}`] : []),
  ]);
}

export function addClub(program: Command): void {
  const club = program
    .command('club')
    .description('run a standing server, with members, many tables and ratings')
    .option('--name <name>', 'what the club is called; it is remembered')
    .option('--open', 'let in anybody, with no code');
  club.command('members').description('list the members').action(listMembers);
  club
    .command('remove')
    .description('put a member out, and change the invitation')
    .argument('<name...>')
    .action(remove);
  club
    .command('invitation')
    .description('print the invitation')
    .action(async () => print(asLines((await owner()).invitation())));
  club
    .command('link')
    .description('sign a member out everywhere, and print a new personal code for them')
    .argument('<name...>')
    .action(async (name: string[]) => print(asLines((await owner()).link(name.join(' ')))));
  club
    .command('backup')
    .description('copy the club to a file, or to a dated one in a folder, even while it runs')
    .argument('<path>')
    .action(backUp);
  club
    .command('restore')
    .description('put a backup in place, while the club is stopped')
    .argument('<file>')
    .action(restore);
  addAddressFlags(club).option('--no-web', 'stop serving browsers, and forget --url');
  withExamples(club.allowExcessArguments().action(runClub), () => [
    ['club --name "Friday Night" --web', 'over ssh and in browsers'],
    ['club link Ann', 'for a member who has lost their key'],
  ]);
}
