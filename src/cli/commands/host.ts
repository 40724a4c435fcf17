import { type Command, Option } from 'commander';
import { flagOf } from '../../core/game/options.ts';
import type { Language } from '../../core/language/message.ts';
import { Match } from '../../core/match/match.ts';
import type { Who } from '../../core/match/seats.ts';
import { fillSeats, guestSeats, isHosted } from '../../core/match/seats.ts';
import { changeSeats } from '../../core/match/setup.ts';
import { secretSeed } from '../../core/tiles/shuffle.ts';
import { Failure, UsageError } from '../../core/util/errors.ts';
import { checkSeats } from '../../terminal/shell-command.ts';
import { addAddressFlags } from '../address-flags.ts';
import type { MatchFlags, PlayFlags } from '../flags.ts';
import { addMatchFlags, addPlayFlags, checkSaveFlag, MENU_FLAGS, matchFrom, seatsFrom, wantsMenu } from '../flags.ts';
import { withExamples } from '../help.ts';
import type { HostFlags } from '../hosting.ts';
import { openMatch } from '../open-match.ts';
import { preferencesFrom } from '../preferences.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

interface Flags extends MatchFlags, PlayFlags, HostFlags {
  readonly save?: string;
  readonly resume?: string | true;
}

/** Any other flag describes a new match. */
const RESUME_FLAGS = ['resume', 'seat', 'bots', 'plain', 'newCodes', ...MENU_FLAGS];

function newMatch(name: string | undefined, flags: Flags, host?: string): Match {
  const named: Who[] = flags.seat
    ? seatsFrom(flags, true)
    : [
        { player: 'human', name: host },
        { player: 'human', guest: true },
      ];
  const { game, options, level } = matchFrom(name, flags, named);
  if (guestSeats(named).length === 0) throw new UsageError(m.needsGuest);
  checkSaveFlag(flags.save);
  return new Match({
    game,
    options,
    seed: flags.seed ?? secretSeed(),
    seats: fillSeats(named, options.players, level),
  });
}

async function savedMatch(name: string | undefined, flags: Flags): Promise<{ match: Match; path: string }> {
  const stray = Object.keys(flags).find((flag) => !RESUME_FLAGS.includes(flag));
  if (name !== undefined || stray)
    throw new UsageError(stray ? m.resumeTakesNoFlag({ flag: flagOf(stray) }) : m.resumeTakesNoGame);
  const opened = await openMatch(flags.resume === true ? undefined : flags.resume, 'hosted');
  const { match } = opened;
  if (match.over) throw new Failure(m.alreadyOver);
  // Any other match has shown its seed, and so is no longer fair to a guest.
  const wasHosted = isHosted(match.seats);
  changeSeats(match, seatsFrom(flags, true));
  if (!wasHosted || !isHosted(match.seats)) throw new UsageError(m.hasNoGuests);
  checkSeats(match.seats);
  return opened;
}

async function hostMatch(name: string | undefined, flags: Flags): Promise<void> {
  const preferences = preferencesFrom(flags);
  if (name === undefined && wantsMenu(flags)) return (await import('../full-screen.tsx')).showHome(preferences);
  const { match, path } =
    flags.resume === undefined
      ? { match: newMatch(name, flags, preferences.name), path: flags.save }
      : await savedMatch(name, flags);
  const { hostHere } = await import('../play-here.ts');
  const hosted = await preferences.hosting.open(match, { file: path, web: flags.web !== undefined });
  await hostHere(hosted, { preferences, plain: flags.plain });
}

export function addHost(t: Language, program: Command): void {
  const command = program.command('host').description(t(help.host)).argument('[game]', t(help.gameOrMenu));
  addPlayFlags(t, addMatchFlags(t, command), help.hostSeatFlag);
  addAddressFlags(t, command)
    .option('--save <file>', t(help.saveFlag))
    .addOption(new Option('--resume [file]', t(help.hostResumeFlag)))
    .action(hostMatch);
  withExamples(t, command, (game) => [
    [`host ${game} --web`, help.hostWeb],
    [`host ${game} --seat human:Ana --seat guest:Ben`, help.hostNamed],
    ['host --resume', help.hostResumed],
  ]);
}
