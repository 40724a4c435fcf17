import type { Seat } from '../game/game.ts';
import { inEnglish } from '../game/spanish-words.ts';
import { UsageError } from '../util/errors.ts';
import { times } from '../util/lists.ts';
import { nearest, quoted } from '../util/text.ts';
import { m } from './messages.en.ts';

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
  /** Its name is only the placeholder that `fillSeats` gives. */
  readonly unnamed?: true;
  /** Spoken to, not spoken of: the one reader of the screen. */
  readonly you?: true;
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
  const kind = inEnglish(text.slice(0, colon));
  const detail = text.slice(colon + 1).trim();

  if (kind === 'human') return detail ? { player: kind, name: detail } : { player: kind };
  if (kind === 'guest' && !hosting) throw new UsageError(m.guestNeedsHost);
  if (kind === 'guest') return { player: 'human', guest: true, ...(detail && { name: detail }) };
  if (kind === 'exec' && detail) return { player: 'external', command: detail };
  if (kind === 'exec') throw new UsageError(m.execNeedsCommand);
  const level = LEVELS.find((name) => name === kind);
  if (level && !detail) return { player: level };

  const allowed = ['human', 'human:Name', ...(hosting ? ['guest', 'guest:Name'] : []), ...LEVELS, 'exec:COMMAND'];
  throw new UsageError(m.unknownSeat({ allowed, typed: quoted(text), meant: nearest(text, ['human', ...LEVELS]) }));
}

/** What a record has for those who gave no name. Only `fillSeats` reads them, and the rest of the program its flags. */
export const PLACEHOLDERS = { you: 'You', host: 'Host', player: 'Player', guest: 'Guest', bot: 'Bot' } as const;

/** Fills the seats that were not named with bots, and gives everyone a name. */
export function fillSeats(named: readonly Who[], players: number, level: Level = USUAL_LEVEL): Occupant[] {
  const lone = localSeats(named).length !== 1 ? null : isHosted(named) ? PLACEHOLDERS.host : PLACEHOLDERS.you;
  return times(players, (seat) => {
    const { unnamed: _unnamed, you: _you, ...who }: Who = named[seat] ?? { player: level };
    const numbered = `${PLACEHOLDERS[who.guest ? 'guest' : isHuman(who) ? 'player' : 'bot']} ${seat + 1}`;
    const name = who.name ?? ((isHuman(who) && !who.guest && lone) || numbered);
    if (name === PLACEHOLDERS.you) return { ...who, name, unnamed: true, you: true };
    return name === numbered ? { ...who, name, unnamed: true } : { ...who, name };
  });
}

/** Puts `named` into the first seats. Whoever stays a human, or a bot, keeps a name that they were given. */
export function reseat(seats: readonly Occupant[], named: readonly Who[]): Occupant[] {
  if (named.length === 0) return [...seats];
  if (named.length > seats.length) {
    throw new UsageError(m.seatGivenTooOften({ seats: seats.length, given: named.length }));
  }
  const wanted = seats.map(({ name, unnamed, ...old }, seat): Who => {
    const who = named[seat] ?? old;
    return isHuman(who) === isHuman(old) && !unnamed ? { name, ...who } : who;
  });
  return fillSeats(wanted, seats.length);
}

/** The WHO that would seat this occupant again. */
export function writeWho({ name, player, guest, command, unnamed }: Occupant): string {
  if (player === 'external') return `exec:${command ?? 'COMMAND'}`;
  const kind = guest ? 'guest' : player;
  return player === 'human' && !unnamed ? `${kind}:${name}` : kind;
}

/** A guest or an outside bot, who can be reached only from the terminal that seated them. */
export const isFromAfar = ({ guest, player }: Who): boolean => guest === true || player === 'external';
