import * as z from 'zod/mini';
import type { Game } from '../../core/game/game.ts';
import type { OptionValues } from '../../core/game/options.ts';
import { readOptions } from '../../core/game/options.ts';
import type { Message } from '../../core/language/message.ts';
import { asName } from '../../core/match/player-names.ts';
import { attempt, Failure, UsageError } from '../../core/util/errors.ts';
import { folded, nearest, printable, quoted } from '../../core/util/text.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { m } from './messages.en.ts';

export const houseRulesShape = () =>
  z.looseObject({
    name: z.string(),
    game: z.string(),
    options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  });

/** Rules that were saved under a name: a game, and the options that were changed. */
export type HouseRules = z.infer<ReturnType<typeof houseRulesShape>>;

export const LONGEST_RULES_NAME = 40;

/** Why rules cannot be saved under this name, if they cannot. */
export function faultInName(name: string): Message | null {
  const { length } = [...name];
  return length > LONGEST_RULES_NAME ? m.rulesNameTooLong({ length, most: LONGEST_RULES_NAME }) : null;
}

const nameKey = (name: string): string => folded(name.normalize('NFKC'));

const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

export const findRules = (saved: readonly HouseRules[], name: string): HouseRules | undefined =>
  saved.find((rules) => sameName(rules.name, name));

/** A stored name may have been cut as a player's is, and its owner knows it in full. With a rival, that would be a guess. */
function findCut(saved: readonly HouseRules[], name: string): HouseRules | undefined {
  const cut = asName(name);
  if (cut === null) return undefined;
  const alike = saved.filter((rules) => nameKey(rules.name).startsWith(nameKey(cut)));
  return alike.length === 1 ? findRules(alike, cut) : undefined;
}

export function rulesNamed(saved: readonly HouseRules[], name: string): HouseRules {
  const rules = findRules(saved, name) ?? findCut(saved, name);
  if (rules) return rules;
  const names = saved.map((each) => printable(each.name));
  const typed = quoted(name);
  if (names.length === 0) throw new UsageError(m.noRulesYet({ typed }));
  throw new UsageError(m.noSuchRules({ typed, meant: nearest(name, names), saved: names.map((each) => quoted(each)) }));
}

/** The file may have been edited, so the rules are checked like any other options. */
export function readRules(rules: HouseRules): { readonly game: Game; readonly given: OptionValues } {
  const read = attempt(() => {
    const game = gameNamed(rules.game);
    return { game, given: readOptions(game.name, game.options, rules.options) };
  });
  if (read instanceof Failure) throw new UsageError(m.unusableRules({ name: quoted(rules.name), cause: read.reason }));
  return read;
}

/** Replaces whatever has that name: with other rules, or with none. */
export const withRules = (
  saved: readonly HouseRules[],
  name: string,
  rules: Omit<HouseRules, 'name'> | null,
): HouseRules[] => [
  ...saved.filter((each) => !sameName(each.name, name)),
  ...(rules ? [{ ...rules, name } as HouseRules] : []),
];
