import type { Command } from 'commander';
import { readRules, rulesNamed } from '../client/menu/house-rules.ts';
import { SPEEDS } from '../client/play/preferences.ts';
import type { Game } from '../core/game/game.ts';
import { type Options, readChoice } from '../core/game/options.ts';
import type { Language, Message } from '../core/language/message.ts';
import { LEVELS, type Level, parseWho, USUAL_LEVEL, type Who } from '../core/match/seats.ts';
import { checkLength, settleOptions } from '../core/match/setup.ts';
import { freshSeed } from '../core/tiles/shuffle.ts';
import { UsageError } from '../core/util/errors.ts';
import { quoted } from '../core/util/text.ts';
import { checkSaveTarget } from '../node/store/save-target.ts';
import { addOptionFlags, collected, gameFrom, optionsFrom } from '../terminal/game-flags.ts';
import { withGameHelp } from './help.ts';
import { m } from './messages.en.ts';
import { settingsNow } from './settings-now.ts';
import { canDrawScreens } from './stdio.ts';

export interface SeatFlags {
  readonly seat?: readonly string[];
  readonly botTimeout?: string;
}

export interface MatchFlags extends SeatFlags {
  readonly seed?: string;
  readonly bots?: string;
  readonly rules?: string;
  readonly [gameOption: string]: unknown;
}

export interface PlayFlags extends SeatFlags {
  readonly speed?: string;
  readonly plain?: boolean;
  readonly coach?: boolean;
  readonly marks?: boolean;
}

const LONGEST_TIMEOUT = 86_400;

export function addSeatFlags(t: Language, command: Command, seatHelp: Message): Command {
  return command.option('--seat <who>', t(seatHelp), collected).option('--bot-timeout <seconds>', t(m.botTimeoutFlag));
}

export function addMatchFlags(t: Language, command: Command): Command {
  return addGameFlags(t, command)
    .option('--rules <name>', t(m.rulesFlag))
    .option('--seed <text>', t(m.seedFlag))
    .option('--bots <level>', t(m.botsFlag({ choices: LEVELS, usual: USUAL_LEVEL })));
}

export const addGameFlags = (t: Language, command: Command): Command => withGameHelp(t, addOptionFlags(command));

export function addMarkFlags(t: Language, command: Command): Command {
  return command.option('--marks', t(m.marksFlag)).option('--no-marks', t(m.noMarksFlag));
}

export function addPlayFlags(t: Language, command: Command, seatHelp = m.seatFlag): Command {
  return addPaceFlags(t, addSeatFlags(t, command, seatHelp));
}

export function addPaceFlags(t: Language, command: Command): Command {
  return addMarkFlags(t, command)
    .option('--speed <pace>', t(m.speedFlag({ choices: SPEEDS, usual: 'normal' })))
    .option('--plain', t(m.plainFlag))
    .option('--coach', t(m.coachFlag))
    .option('--no-coach', t(m.noCoachFlag));
}

export const seatsFrom = ({ seat = [] }: SeatFlags, hosting = false): Who[] =>
  seat.map((who) => parseWho(who, hosting));

export function matchFrom(
  name: string | undefined,
  flags: MatchFlags,
  named: readonly Who[],
): { game: Game; options: Options; seed: string; level: Level } {
  const saved = flags.rules === undefined ? null : readRules(rulesNamed(settingsNow().values.rules ?? [], flags.rules));
  const game = gameFrom(name ?? saved?.game.id);
  if (saved && saved.game !== game)
    throw new UsageError(m.rulesOfOtherGame({ name: quoted(flags.rules), theirs: saved.game.name, named: game.name }));
  const given = { ...saved?.given, ...optionsFrom(name ?? game.id, flags) };
  return {
    game,
    options: checkLength(game, settleOptions(game, given, named.length)),
    seed: flags.seed ?? freshSeed(),
    level: readChoice(LEVELS, flags.bots ?? USUAL_LEVEL, '--bots'),
  };
}

export function botTimeoutFrom({ botTimeout = '10' }: SeatFlags): number {
  const seconds = Number(botTimeout);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new UsageError(m.wrongTimeout({ most: LONGEST_TIMEOUT, typed: quoted(botTimeout) }));
}

/** The menu can honour these flags; any other flag describes a match, and needs its game. */
export const MENU_FLAGS = [
  'speed',
  'coach',
  'marks',
  'mouse',
  'botTimeout',
  'lang',
  'ascii',
  'color',
  'port',
  'listen',
  'web',
  'url',
];

export const wantsMenu = (flags: object): boolean =>
  canDrawScreens() && Object.keys(flags).every((flag) => MENU_FLAGS.includes(flag));

export function checkSaveFlag(file: string | undefined): void {
  if (file === '') throw new UsageError(m.saveNeedsFile);
  if (file) checkSaveTarget(file);
}
