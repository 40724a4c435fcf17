import type { Game } from '../../core/game/game.ts';
import { shortRoundsOf } from '../../core/game/game.ts';
import type { OptionValues } from '../../core/game/options.ts';
import { flagOf, readValue } from '../../core/game/options.ts';
import type { Setup } from '../../core/match/match.ts';
import type { Who } from '../../core/match/seats.ts';
import { fillSeats, guestSeats, LEVELS, type Level, localSeats, USUAL_LEVEL } from '../../core/match/seats.ts';
import { checkLength, playerRange, settleOptions } from '../../core/match/setup.ts';
import { secretSeed } from '../../core/tiles/shuffle.ts';
import { quietly, UsageError } from '../../core/util/errors.ts';
import { times } from '../../core/util/lists.ts';
import { type Draft, type Field, openOptions } from '../words/fields.ts';
import { m } from './set-up.en.ts';

/** A game's own options, among the ones that say who plays. */
export function fieldsOf(game: Game): Field[] {
  const humans: Field = {
    key: 'humans',
    kind: 'number',
    min: 0,
    max: playerRange(game).max,
    help: m.humansHelp,
  };
  const bots: Field = {
    key: 'bots',
    kind: 'choice',
    choices: LEVELS,
    help: m.botsHelp,
  };
  const guests: Field = {
    ...humans,
    key: 'guests',
    max: playerRange(game).max - 1,
    help: m.guestsHelp,
  };
  const joinBy: Field = {
    key: 'joinBy',
    kind: 'choice',
    choices: ['browser', 'ssh'],
    help: m.joinByHelp,
  };
  const open = openOptions(game);
  const players = open.filter(({ key }) => key === 'players');
  return [
    ...players,
    humans,
    ...(game.pureLuck ? [] : [bots]),
    ...open.filter(({ key }) => key !== 'players'),
    guests,
    joinBy,
  ];
}

/** Throws a `UsageError` if the choices cannot work together. */
export function setupOf(game: Game, draft: Draft, seed: string, names: readonly (string | undefined)[]): Setup {
  const { humans = 1, guests = 0, bots = USUAL_LEVEL, joinBy: _joinBy, ...given } = draft;
  if (guests && !humans) throw new UsageError(m.guestsNeedYou);
  const people: Who[] = [
    ...times(Number(humans), (seat) => ({ player: 'human' as const, name: names[seat] })),
    ...times(Number(guests), () => ({ player: 'human' as const, guest: true as const })),
  ];
  const options = checkLength(game, guests ? settleOptions(game, given, people.length) : game.settle(given));
  return {
    game,
    options,
    seed: guests ? secretSeed() : seed,
    seats: fillSeats(people.slice(0, options.players), options.players, bots as Level),
  };
}

/** What was last chosen for a game, less whatever its fields do not allow. Guests are asked for each time. */
export function rememberedDraft(game: Game, remembered: Draft = {}): Draft {
  const entries = fieldsOf(game).map((field) => [
    field.key,
    quietly(() => readValue(field, remembered[field.key], flagOf(field.key))),
  ]);
  return Object.fromEntries(entries.filter(([key, value]) => key !== 'guests' && value !== undefined));
}

/** The game's own options, without who plays. */
export const rulesIn = (game: Game, draft: Draft): Draft =>
  Object.fromEntries(game.options.flatMap(({ key }) => (draft[key] === undefined ? [] : [[key, draft[key]]])));

/** The rounds of a short match, where that is shorter than the usual one. */
export function shortRoundsFor(game: Game): number | null {
  const { target, rounds = 0 } = game.settle({});
  return target !== undefined || rounds > shortRoundsOf(game) ? shortRoundsOf(game) : null;
}

/** Every field's value, as the set-up has it. */
export function valuesOf({ options, seats }: Setup, draft: Draft): Draft {
  return {
    bots: USUAL_LEVEL,
    joinBy: 'browser',
    ...draft,
    ...options,
    humans: localSeats(seats).length,
    guests: guestSeats(seats).length,
  };
}

/** The fewest changes that give these options, so that in a form the rest still follow the style or the players. */
export function draftOf({ game, options }: Pick<Setup, 'game' | 'options'>): Draft {
  const all: OptionValues = options;
  const givesThem = (draft: Draft): boolean =>
    quietly(() => JSON.stringify(game.settle(draft))) === JSON.stringify(options);
  return Object.keys(all).reduceRight((draft, key) => {
    const { [key]: _left, ...others } = draft;
    return givesThem(others) ? others : draft;
  }, all);
}
