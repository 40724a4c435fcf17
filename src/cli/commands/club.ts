import type { Command } from 'commander';
import { beforeExit } from '../../bots/outside/process-group.ts';
import type { Owner } from '../../club/owner.ts';
import type { WaysIn } from '../../ui/club/lobby.ts';
import { shortened, tabulated } from '../../ui/drawing/picture.ts';
import { UsageError } from '../../util/errors.ts';
import { printable, quoted } from '../../util/text.ts';
import { type AddressFlags, addAddressFlags, addressFrom } from '../address-flags.ts';
import { withExamples } from '../help.ts';
import { print, printError } from '../stdio.ts';

interface Flags extends AddressFlags {
  readonly name?: string;
  readonly open?: boolean;
}

const LONGEST_CLUB_NAME = 40;

const asLines = ({ command, link }: WaysIn): string[] => [command, ...(link ? [link.url] : [])];
const day = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** SQLite's driver is loaded only here. */
const owner = async (): Promise<Owner> => new (await import('../../club/owner.ts')).Owner();

async function runClub(flags: Flags, { args: [word] }: Command): Promise<void> {
  if (word !== undefined) throw new UsageError(`club has members, remove, link and backup, but no ${quoted(word)}.`);
  if (flags.name?.trim() === '') throw new UsageError('--name needs a name for the club.');
  const address = addressFrom(flags);
  // On a machine with memory to spare, V8 would let garbage grow to three times what is in use.
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=30');
  const { openClub } = await import('../../club/open-club.ts');
  const club = await openClub({
    address,
    name: flags.name && shortened(printable(flags.name.trim()), LONGEST_CLUB_NAME),
    web: flags.web !== undefined,
    isOpen: flags.open ?? false,
    newCodes: flags.newCodes ?? false,
    log: (line) => printError(`${new Date().toISOString().slice(0, 19)}Z ${line}`),
  });
  beforeExit(club.close);
  print([
    `${club.name} is open. Send everybody this invitation${flags.open ? ', though with --open any code will do' : ''}:`,
    ...asLines(club.invitation),
    `The host key's fingerprint is ${club.fingerprint}`,
  ]);
  // It runs until a signal stops it.
  await new Promise(() => {});
}

async function listMembers(): Promise<void> {
  const rows = (await owner()).members().map(({ name, joinedAt, seenAt }) => [name, day(joinedAt), day(seenAt)]);
  print(rows.length > 0 ? tabulated([['name', 'joined', 'last seen'], ...rows], 3) : 'No members yet.');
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
    .description('put a member out, at once')
    .argument('<name...>')
    .action(async (name: string[]) => print(`${(await owner()).remove(name.join(' '))} is no longer a member.`));
  club
    .command('link')
    .description('give a member a new personal code, in place of their old one')
    .argument('<name...>')
    .action(async (name: string[]) => print(asLines((await owner()).link(name.join(' ')))));
  club
    .command('backup')
    .description('copy the whole club into one file, even while it runs')
    .argument('<file>')
    .action(async (file: string) => {
      if (file === '') throw new UsageError('club backup needs the name of a file.');
      (await owner()).backUp(file);
      print(`The club is copied to ${printable(file)}.`);
    });
  withExamples(addAddressFlags(club).allowExcessArguments().action(runClub), () => [
    ['club --name "Friday Night" --web', 'over ssh and in browsers'],
    ['club link Ann', 'for a member who has lost their key'],
  ]);
}
