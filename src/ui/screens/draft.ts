import type { Game } from '../../games/game.ts';
import type { Allowed, Options, OptionValue } from '../../games/options.ts';
import type { Setup } from '../../match/match.ts';
import { fillSeats, humanSeats, LEVELS, type Level, USUAL_LEVEL } from '../../match/seats.ts';
import { checkLength, playerRange } from '../../match/setup.ts';
import { clamp, times } from '../../util/lists.ts';

/** What has been changed in the menu so far, by field. The rest take their defaults. */
export type Draft = Readonly<Record<string, OptionValue | undefined>>;

export type Field = Allowed & { readonly key: string; readonly help: string };

/** A game's own options, after the ones that say who plays. */
export function fieldsOf(game: Game): Field[] {
  const humans: Field = {
    key: 'humans',
    kind: 'number',
    min: 0,
    max: playerRange(game).max,
    help: 'people sharing this keyboard; bots fill the other seats',
  };
  const bots: Field = {
    key: 'bots',
    kind: 'choice',
    choices: LEVELS,
    help: 'how well the bots play; none of them sees your tiles',
  };
  const open = game.options.filter((option) => option.kind !== 'number' || option.min < option.max);
  const players = open.filter(({ key }) => key === 'players');
  return [...players, humans, ...(game.pureLuck ? [] : [bots]), ...open.filter(({ key }) => key !== 'players')];
}

/** Throws a `UsageError` if the choices cannot work together. */
export function setupOf(game: Game, draft: Draft, seed: string): Setup {
  const { humans = 1, bots = USUAL_LEVEL, ...given } = draft;
  const options = checkLength(game, game.settle(given as Partial<Options>));
  const people = times(Math.min(Number(humans), options.players), () => ({ player: 'human' as const }));
  return { game, options, seed, seats: fillSeats(people, options.players, bots as Level) };
}

/** Every field's value, as the set-up has it. */
export function valuesOf({ options, seats }: Setup, draft: Draft): Draft {
  return { bots: USUAL_LEVEL, ...draft, ...options, humans: humanSeats(seats).length };
}

export function nudged(field: Field, value: OptionValue | undefined, by: 1 | -1): OptionValue {
  if (field.kind === 'switch') return !value;
  if (field.kind === 'choice')
    return field.choices.at((field.choices.indexOf(String(value)) + by) % field.choices.length) ?? '';
  const step = field.step ?? 1;
  const next = by > 0 ? Math.floor(Number(value ?? 0) / step) + 1 : Math.ceil(Number(value ?? 0) / step) - 1;
  return clamp(next * step, field.min, field.max);
}
