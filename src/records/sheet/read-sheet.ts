import type { Game, Seat } from '../../core/game/game.ts';
import type { Option, OptionValue, OptionValues } from '../../core/game/options.ts';
import { flagOf, readValue } from '../../core/game/options.ts';
import type { Language, Message } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import type { Occupant } from '../../core/match/seats.ts';
import { PLACEHOLDERS } from '../../core/match/seats.ts';
import { playerRange, settleOptions } from '../../core/match/setup.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { causeOf, Failure, quietly } from '../../core/util/errors.ts';
import { range, times } from '../../core/util/lists.ts';
import { folded, nearest, quoted } from '../../core/util/text.ts';
import { GAMES, gameNamed, withImplied } from '../../games/catalogue.ts';
import type { ChainOptions } from '../../games/chain/options.ts';
import { highestIn } from '../../games/chain/options.ts';
import type { ChainMove } from '../../games/chain/state.ts';
import { followMoves } from './follow-moves.ts';
import type { SheetEntry, Typed } from './lines.ts';
import { entriesOf, foldedKey, onLine } from './lines.ts';
import { m } from './messages.en.ts';
import type { KnownHand } from './sheet-round.ts';
import { tokensOf } from './tokens.ts';
import { tileIn, typedMoves } from './typed-moves.ts';

/** One round from a real table. */
export interface Sheet {
  /** The hands that the sheet does not give are made up to fit its moves, and must never be shown. */
  readonly match: Match;
  readonly known: readonly Seat[];
  /** What was probably meant, where the sheet says something else. */
  readonly doubts: readonly Message[];
}

const CHAIN_GAMES = GAMES.filter(({ playedOnChain }) => playedOnChain);
const OPTION_KEYS = CHAIN_GAMES.flatMap(({ options }) => options.map(({ key }) => foldedKey(key)));
const SWITCHES = CHAIN_GAMES.flatMap(({ options }) =>
  options.flatMap(({ kind, key }) => (kind === 'switch' ? [foldedKey(key), `no${foldedKey(key)}`] : [])),
);
const SWITCH_WORDS = new Map(
  Object.entries({
    '': true,
    on: true,
    yes: true,
    si: true,
    sí: true,
    true: true,
    off: false,
    no: false,
    false: false,
  }),
);

const textOf = ({ values }: SheetEntry): string => values[0].text.replace(/\.$/, '');

function blaming<T>(typed: Typed, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Failure ? onLine(typed, error.reason) : error;
  }
}

function readGame(entry: SheetEntry): Game {
  const game = gameNamed(textOf(entry));
  if (CHAIN_GAMES.includes(game)) return game;
  throw new Failure(m.gameHasNoSheets({ game: game.name, ids: CHAIN_GAMES.map(({ id }) => id) }));
}

function readOption(game: Game, entry: SheetEntry): [string, OptionValue] {
  const isNegated = ({ kind, key }: Option): boolean => kind === 'switch' && `no${foldedKey(key)}` === entry.key;
  const option = game.options.find((each) => foldedKey(each.key) === entry.key || isNegated(each));
  if (!option) {
    const keys = ['game', 'seat 1', 'moves', ...game.options.map(({ key }) => flagOf(key).slice(2))];
    const meant = nearest(entry.text, keys.slice(1));
    throw new Failure(m.unknownKey({ typed: quoted(entry.text), meant, game: game.name, keys }));
  }
  const text = folded(textOf(entry));
  const typed =
    option.kind === 'switch'
      ? (SWITCH_WORDS.get(text) ?? text)
      : text.replace(/^(seat|asiento|puesto|jugador) ?/, '').replace(' ', '-');
  const value = readValue(option, typed, m.key({ typed: quoted(entry.text) }));
  return [option.key, isNegated(option) ? !value : value];
}

function readHand(entry: SheetEntry, earlier: readonly KnownHand[]): KnownHand {
  const seat = Number(entry.key.slice('seat'.length)) - 1;
  const tiles: Domino[] = [];
  for (const item of tokensOf(entry.values).filter(({ kind }) => kind !== 'dash')) {
    const tile = tileIn(item);
    if (!tile) throw onLine(item, m.notATile({ typed: quoted(item.text) }));
    const holder = tiles.includes(tile) ? seat : earlier.find((hand) => hand.tiles.includes(tile))?.seat;
    if (holder !== undefined) throw onLine(item, m.heldAlready({ tile: tile.name, seat: holder + 1 }));
    tiles.push(tile);
  }
  if (seat < 0 || earlier.some((hand) => hand.seat === seat)) throw onLine(entry, m.wrongSeatNumber);
  if (tiles.length === 0) throw onLine(entry, m.emptyHand({ seat: seat + 1 }));
  return { seat, line: entry.line, tiles: tiles.sort((a, b) => b.id - a.id) };
}

function checkHand({ seat, tiles, line }: KnownHand, options: ChainOptions): void {
  const stray = tiles.find(({ high }) => high > highestIn(options));
  if (seat >= options.players) throw onLine({ line }, m.noSuchSeat({ seat: seat + 1, players: options.players }));
  if (stray) throw onLine({ line }, m.notInSet({ tile: stray.name, highest: highestIn(options) }));
  if (tiles.length !== options.hand)
    throw onLine({ line }, m.wrongHandSize({ seat: seat + 1, size: tiles.length, usual: options.hand }));
}

/** A hand of an unusual size may be a slip, or may mean another number of players. */
function handDoubts(game: Game, options: ChainOptions, given: OptionValues, { seat }: KnownHand): Message[] {
  const usualFor = (players: number): number | undefined =>
    quietly(() => game.settle({ ...given, players } as OptionValues) as ChainOptions)?.hand;
  const usual = usualFor(options.players);
  if (given.hand !== undefined || !usual || usual === options.hand) return [];
  const { min, max } = playerRange(game);
  const likely = range(max + 1).filter((players) => players >= min && usualFor(players) === options.hand);
  const hand = { seat: seat + 1, size: options.hand, usual };
  return given.players === undefined && min < max
    ? [m.unusualHandForPlayers({ ...hand, players: options.players, likely: likely[0] ?? min })]
    : [m.unusualHand(hand)];
}

/** A sheet's keys, once each has been read by itself. */
interface Written {
  /** The language in which the players are named. */
  readonly t: Language;
  readonly game: Game;
  readonly named: SheetEntry;
  readonly stated: OptionValues;
  readonly hands: readonly KnownHand[];
  readonly moves?: SheetEntry;
}

function roundOf({ t, game, named, stated, hands, moves }: Written): Sheet {
  const { max } = playerRange(game);
  const seatsNamed = Math.min(Number(stated.players ?? max), Math.max(...hands.map(({ seat }) => seat + 1)));
  const wanted: OptionValues = { hand: hands[0].tiles.length, ...stated };
  const options = blaming({ ...named, line: hands[0].line }, () =>
    settleOptions(game, wanted, seatsNamed),
  ) as ChainOptions;
  for (const hand of hands) checkHand(hand, options);

  const known = hands.map(({ seat }) => seat).sort((a, b) => a - b);
  const seats = times(
    options.players,
    (seat): Occupant =>
      known.length === 1 && known[0] === seat
        ? { name: PLACEHOLDERS.you, player: 'human', you: true }
        : { name: t(m.seat({ number: seat + 1 })), player: 'human' },
  );
  const { round, doubts } = followMoves({ game, options, seats, seed: '0' }, hands, moves ? typedMoves(moves) : []);
  return {
    match: round.finish(moves ?? named),
    known,
    doubts: [...handDoubts(game, options, stated, hands[0]), ...doubts],
  };
}

/** More players may need a larger set, in which nearly any moves fit. That says nothing unless one of its tiles was seen. */
function showsItsSet({ match }: Sheet, { stated, hands }: Written): boolean {
  const highest = highestIn(match.options as ChainOptions);
  const seen = [
    ...hands.flatMap(({ tiles }) => tiles),
    ...match.steps.flatMap(({ move }) => (move as ChainMove).tile ?? []),
  ];
  return stated.set !== undefined || highest <= 6 || seen.some(({ high }) => high > highest - 3);
}

function playersThatFit(written: Written): number[] {
  const { min, max } = playerRange(written.game);
  return range(max + 1).filter((players) => {
    const sheet = players >= min && quietly(() => roundOf({ ...written, stated: { ...written.stated, players } }));
    return sheet && showsItsSet(sheet, written);
  });
}

/** Anything wrong with a sheet is a `Failure` that names the line. `t` only names the players. */
export function readSheet(t: Language, text: string): Sheet {
  const entries = entriesOf(text, OPTION_KEYS, SWITCHES);
  const [named, moves] = ['game', 'moves'].map((wanted) => entries.find(({ key }) => key === wanted));
  if (!named) throw onLine(entries[0] ?? { line: 1 }, m.noGame);
  const game = blaming(named, () => readGame(named));

  const isHand = ({ key }: SheetEntry): boolean => /^seat\d+$/.test(key);
  const settings = entries.filter((entry) => entry !== named && entry !== moves && !isHand(entry));
  const given = Object.fromEntries(settings.map((entry) => blaming(entry, () => readOption(game, entry))));
  const hands: KnownHand[] = [];
  for (const entry of entries.filter(isHand)) hands.push(readHand(entry, hands));
  if (hands.length === 0) throw onLine(moves ?? named, m.noHand);

  const written: Written = { t, game, named, stated: withImplied(textOf(named), given), hands, moves };
  try {
    return roundOf(written);
  } catch (error) {
    const counts = error instanceof Failure ? playersThatFit(written) : [];
    if (counts.length === 0) throw error;
    throw new Failure(m.otherPlayersFit({ fault: causeOf(error), counts, hasLine: given.players !== undefined }));
  }
}
