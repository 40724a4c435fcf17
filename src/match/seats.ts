import type { Seat } from '../games/game.ts';
import { UsageError } from '../util/errors.ts';
import { times } from '../util/lists.ts';
import { folded, listed, printable, quoted, suggestion } from '../util/text.ts';

export const LEVELS = ['random', 'easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];
export const USUAL_LEVEL: Level = 'medium';

export const byLevel = <T>(make: (level: Level) => T): Record<Level, T> =>
  Object.fromEntries(LEVELS.map((level) => [level, make(level)])) as Record<Level, T>;

export const PLAYER_KINDS = ['human', ...LEVELS, 'external'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export interface Occupant {
  readonly name: string;
  readonly player: PlayerKind;
  /** A human who plays from another terminal. */
  readonly guest?: true;
  /** An outside bot's command. It comes only from the command line, and is never saved. */
  readonly command?: string;
}

/** An occupant who may still need a name. */
export type Who = Omit<Occupant, 'name'> & { readonly name?: string };

export const isHuman = ({ player }: Who): boolean => player === 'human';

export const humanSeats = (seats: readonly Who[]): Seat[] => seats.flatMap((who, seat) => (isHuman(who) ? seat : []));

export const guestSeats = (seats: readonly Who[]): Seat[] => seats.flatMap(({ guest }, seat) => (guest ? seat : []));

/** The humans who play at the terminal that the match was started from. */
export const localSeats = (seats: readonly Who[]): Seat[] => humanSeats(seats).filter((seat) => !seats[seat].guest);

export const isHosted = (seats: readonly Who[]): boolean => seats.some(({ guest }) => guest);

/** Reads the WHO of `--seat WHO`. */
export function parseWho(text: string, hosting = false): Who {
  const colon = text.includes(':') ? text.indexOf(':') : text.length;
  const kind = folded(text.slice(0, colon));
  const detail = text.slice(colon + 1).trim();

  if (kind === 'human') return detail ? { player: kind, name: detail } : { player: kind };
  if (kind === 'guest' && !hosting) throw new UsageError('a guest needs a hosted table: use dominoes host.');
  if (kind === 'guest') return { player: 'human', guest: true, ...(detail && { name: detail }) };
  if (kind === 'exec' && detail) return { player: 'external', command: detail };
  if (kind === 'exec') throw new UsageError('--seat exec: needs a command, as in --seat "exec:python3 bot.py".');
  const level = LEVELS.find((name) => name === kind);
  if (level && !detail) return { player: level };

  const allowed = listed(
    ['human', 'human:Name', ...(hosting ? ['guest', 'guest:Name'] : []), ...LEVELS, 'exec:COMMAND'],
    'or',
  );
  throw new UsageError(`--seat must be ${allowed}, not ${quoted(text)}.${suggestion(text, ['human', ...LEVELS])}`);
}

/** Fills the seats that were not named with bots, and gives everyone a name. */
export function fillSeats(named: readonly Who[], players: number, level: Level = USUAL_LEVEL): Occupant[] {
  // To a guest, the host is not "You".
  const loneName = localSeats(named).length !== 1 ? null : isHosted(named) ? 'Host' : 'You';
  return times(players, (seat) => {
    const who = named[seat] ?? { player: level };
    const humanName = who.guest ? `Guest ${seat + 1}` : (loneName ?? `Player ${seat + 1}`);
    return { ...who, name: who.name ?? (isHuman(who) ? humanName : `Bot ${seat + 1}`) };
  });
}

export const LONGEST_NAME = 16;

/** A name is only ever text, and must not pass for the word that screens use for their own player. */
export function asName(typed: string): string | null {
  const visible = printable(typed.slice(0, 200).normalize('NFC'))
    .replace(/[\p{Cf}\p{Co}]|(?<=\p{M}{2})\p{M}/gu, '')
    .replace(/\s+/g, ' ');
  const letters = [...visible.trim()].slice(0, LONGEST_NAME).join('').trim();
  return !/[^\p{M}\s]/u.test(letters) || letters.toLowerCase() === 'you' ? null : letters;
}

export const isGivenName = (name: string): boolean => !/^(You|(Player|Guest|Bot) \d)$/.test(name);

/** Puts `named` into the first seats. Whoever stays a human, or a bot, keeps a name that they were given. */
export function reseat(seats: readonly Occupant[], named: readonly Who[]): Occupant[] {
  if (named.length === 0) return [...seats];
  if (named.length > seats.length) {
    throw new UsageError(`this match has ${seats.length} seats, and --seat was given ${named.length} times.`);
  }
  const wanted = seats.map(({ name, ...old }, seat): Who => {
    const who = named[seat] ?? old;
    return isHuman(who) === isHuman(old) && isGivenName(name) ? { name, ...who } : who;
  });
  return fillSeats(wanted, seats.length);
}

/** The WHO that would seat this occupant again. */
export function writeWho({ name, player, guest, command }: Occupant): string {
  if (player === 'external') return `exec:${command ?? 'COMMAND'}`;
  const kind = guest ? 'guest' : player;
  return player === 'human' && isGivenName(name) ? `${kind}:${name}` : kind;
}
