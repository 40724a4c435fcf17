import type { Game } from '../../core/game/game.ts';
import type { OptionValues } from '../../core/game/options.ts';
import { readOptions } from '../../core/game/options.ts';
import { listed } from '../../core/language/english.ts';
import { asName } from '../../core/match/player-names.ts';
import { attempt, UsageError } from '../../core/util/errors.ts';
import { folded, printable, quoted } from '../../core/util/text.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { Settings } from './settings.ts';
import { settingsFile } from './settings.ts';
export type HouseRules = NonNullable<Settings['rules']>[number];

export const LONGEST_RULES_NAME = 40;

/** Why rules cannot be saved under this name, if they cannot. */
export function faultInName(name: string): string | null {
  const { length } = [...name];
  return length > LONGEST_RULES_NAME
    ? `That name has ${length} characters, and the most is ${LONGEST_RULES_NAME}.`
    : null;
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
  const known =
    names.length > 0
      ? `${suggestion(name, names)} The saved ones are ${listed(names.map((each) => quoted(each)))}.`
      : " None is saved yet: in the menu, open a game's set-up and pick Save rules.";
  throw new UsageError(`no rules are saved as ${quoted(name)}.${known}`);
}

/** The file may have been edited, so they are checked like any other options. */
export function readRules(rules: HouseRules): { readonly game: Game; readonly given: OptionValues } {
  const read = attempt(() => {
    const game = gameNamed(rules.game);
    return { game, given: readOptions(game.name, game.options, rules.options) };
  });
  if (typeof read === 'string')
    throw new UsageError(`the rules saved as ${quoted(rules.name)} cannot be used: ${read}`);
  return read;
}

export const savedRules = (): HouseRules[] => settingsFile.read().values.rules ?? [];

/** Replaces whatever has that name: with other rules, or with none. Null, or why it could not. */
export const saveRules = (name: string, rules: Omit<HouseRules, 'name'> | null): Promise<string | null> =>
  settingsFile.update((settings) => ({
    ...settings,
    rules: [
      ...(settings.rules ?? []).filter((each) => !sameName(each.name, name)),
      ...(rules ? [{ ...rules, name } as HouseRules] : []),
    ],
  }));
