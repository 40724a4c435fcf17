import type { Command } from 'commander';
import { SPEEDS } from '../client/play/preferences.ts';
import type { Game } from '../core/game/game.ts';
import { type Options, readChoice } from '../core/game/options.ts';
import { listed } from '../core/language/english.ts';
import { LEVELS, type Level, parseWho, USUAL_LEVEL, type Who } from '../core/match/seats.ts';
import { checkLength, settleOptions } from '../core/match/setup.ts';
import { freshSeed } from '../core/tiles/shuffle.ts';
import { UsageError } from '../core/util/errors.ts';
import { quoted } from '../core/util/text.ts';
import { readRules, rulesNamed } from '../node/store/house-rules.ts';
import { checkSaveTarget } from '../node/store/save-target.ts';
import { addOptionFlags, collected, gameFrom, optionsFrom } from '../terminal/game-flags.ts';
import { withGameHelp } from './help.ts';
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

export function addSeatFlags(command: Command, who: string): Command {
  return command
    .option('--seat <who>', `who sits in the next seat: ${who}`, collected)
    .option('--bot-timeout <seconds>', 'how long an outside bot may take over a move (default: 10)');
}

export function addMatchFlags(command: Command): Command {
  return addGameFlags(command)
    .option('--rules <name>', 'house rules that were saved from the menu; other flags go over them')
    .option('--seed <text>', 'any text; the same seed gives the same deals')
    .option('--bots <level>', `the bots that fill the empty seats: ${listed(LEVELS, 'or')} (default: ${USUAL_LEVEL})`);
}

export const addGameFlags = (command: Command): Command => withGameHelp(addOptionFlags(command));

export function addMarkFlags(command: Command): Command {
  return command
    .option('--marks', 'mark what each tile would score (the default)')
    .option('--no-marks', 'leave the arithmetic to you');
}

export function addPlayFlags(command: Command, who = 'human, human:Name, a level or exec:COMMAND'): Command {
  return addPaceFlags(addSeatFlags(command, who));
}

export function addPaceFlags(command: Command): Command {
  return addMarkFlags(command)
    .option('--speed <pace>', `how quickly the bots move: ${listed(SPEEDS, 'or')} (default: normal)`)
    .option('--plain', 'play in lines of text, for screen readers and pipes')
    .option('--coach', 'explain each turn (default: in your first match of a game)')
    .option('--no-coach', 'explain nothing');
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
    throw new UsageError(`the rules saved as ${quoted(flags.rules)} are for ${saved.game.name}, not ${game.name}.`);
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
  throw new UsageError(
    `--bot-timeout must be a number of seconds above 0 and up to ${LONGEST_TIMEOUT}, not ${quoted(botTimeout)}.`,
  );
}

/** The menu can honour these; any other flag describes a match, and needs its game. */
export const MENU_FLAGS = [
  'speed',
  'coach',
  'marks',
  'mouse',
  'botTimeout',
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
  if (file === '') throw new UsageError('--save needs the name of a file.');
  if (file) checkSaveTarget(file);
}
