import type { Command } from 'commander';
import { daysIn } from '../../client/words/days.ts';
import type { Language } from '../../core/language/message.ts';
import { Failure, UsageError } from '../../core/util/errors.ts';
import { printable, quoted } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import { beforeExit } from '../../node/outside-bots/process-group.ts';
import type { WaysIn } from '../../room/ways-in.ts';
import type { Owner } from '../../server/club/owner.ts';
import { tabulated } from '../../terminal/drawing/picture.ts';
import { type AddressFlags, addAddressFlags, addressFrom } from '../address-flags.ts';
import { withExamples } from '../help.ts';
import { print, printError, terminal } from '../stdio.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

interface Flags extends AddressFlags {
  readonly name?: string;
  readonly open?: boolean;
}

const LONGEST_CLUB_NAME = 40;

const asLines = ({ command, link }: WaysIn): string[] => [command, ...(link ? [link.url] : [])];

/** SQLite's driver is optional, since it has no binary for some platforms. */
async function loadDriver(): Promise<void> {
  await import('libsql').catch(() => {
    throw new Failure(m.noDriver({ platform: process.platform, arch: process.arch }));
  });
}

async function owner(): Promise<Owner> {
  await loadDriver();
  return new (await import('../../server/club/owner.ts')).Owner();
}

async function runClub(flags: Flags, { args: [word] }: Command): Promise<void> {
  if (word !== undefined) throw new UsageError(m.noSuchClubCommand({ typed: quoted(word) }));
  if (flags.name?.trim() === '') throw new UsageError(m.clubNeedsName);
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
    language: terminal.language,
    log: (line) => printError(`${new Date().toISOString().slice(0, 19)}Z ${line}`),
  });
  beforeExit(club.close);
  print([
    terminal.t(m.clubIsOpen({ name: club.name, isNew: club.isNew, needsNoCode: flags.open ?? false })),
    ...asLines(club.invitation),
    terminal.t(m.fingerprint({ fingerprint: club.fingerprint })),
  ]);
  // The club runs until a signal stops it.
  await new Promise(() => {});
}

async function listMembers(): Promise<void> {
  const { t } = terminal;
  const day = daysIn(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const rows = (await owner()).members().map(({ name, joinedAt, seenAt }) => [name, t(day(joinedAt)), t(day(seenAt))]);
  print(rows.length > 0 ? tabulated([[m.name, m.joined, m.lastSeen].map(t), ...rows], 3) : t(m.noMembers));
}

async function remove(words: string[]): Promise<void> {
  const club = await owner();
  print([terminal.t(m.memberRemoved({ name: club.remove(words.join(' ')) })), ...asLines(club.invitation())]);
}

async function backUp(path: string): Promise<void> {
  if (path === '') throw new UsageError(m.backupNeedsPath);
  print(terminal.t(m.backedUp({ path: printable((await owner()).backUp(path)) })));
}

async function restore(file: string): Promise<void> {
  await loadDriver();
  const kept = (await import('../../server/club/store/backups.ts')).restore(file);
  print([
    terminal.t(m.restored({ path: printable(file) })),
    ...(kept ? [terminal.t(m.replacedKept({ path: printable(kept) }))] : []),
  ]);
}

export function addClub(t: Language, program: Command): void {
  const club = program
    .command('club')
    .description(t(help.club))
    .option('--name <name>', t(help.clubNameFlag))
    .option('--open', t(help.clubOpenFlag));
  club.command('members').description(t(help.clubMembers)).action(listMembers);
  club.command('remove').description(t(help.clubRemove)).argument('<name...>').action(remove);
  club
    .command('invitation')
    .description(t(help.clubInvitation))
    .action(async () => print(asLines((await owner()).invitation())));
  club
    .command('link')
    .description(t(help.clubLink))
    .argument('<name...>')
    .action(async (name: string[]) => print(asLines((await owner()).link(name.join(' ')))));
  club.command('backup').description(t(help.clubBackup)).argument('<path>').action(backUp);
  club.command('restore').description(t(help.clubRestore)).argument('<file>').action(restore);
  addAddressFlags(t, club).option('--no-web', t(help.clubNoWebFlag));
  withExamples(t, club.allowExcessArguments().action(runClub), () => [
    ['club --name "Friday Night" --web', help.clubOnTheWeb],
    ['club link Ann', help.clubLostKey],
  ]);
}
