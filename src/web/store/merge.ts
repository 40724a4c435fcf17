// How the values of a backup join those that are here already. Nothing of either is lost, and a second reading adds nothing.

import { findRules } from '../../client/menu/house-rules.ts';
import type { PadMatch } from '../../client/pad/book.ts';
import { isSameJson } from '../../core/util/same-json.ts';
import type { KeptName, KeptValues } from './kept.ts';

const goesOn = (later: PadMatch, { entries, names, options }: PadMatch): boolean =>
  isSameJson([later.entries.slice(0, entries.length), later.names, later.options], [entries, names, options]);

/** A pad's match is known by when it began, so one that differs from its namesake begins a millisecond later. */
function withPadMatch(byStart: Map<number, PadMatch>, read: PadMatch): Map<number, PadMatch> {
  const own = byStart.get(read.startedAt);
  if (!own || goesOn(read, own)) return byStart.set(read.startedAt, read);
  return goesOn(own, read) ? byStart : withPadMatch(byStart, { ...read, startedAt: read.startedAt + 1 });
}

type Rules = KeptValues['settings']['rules'];

function withHouseRules(own: Rules, read: Rules[number], copy = 1): Rules {
  const name = copy === 1 ? read.name : `${read.name} ${copy}`;
  const namesake = findRules(own, name);
  if (!namesake) return [...own, { ...read, name }];
  return isSameJson([namesake.game, namesake.options], [read.game, read.options])
    ? own
    : withHouseRules(own, read, copy + 1);
}

export const MERGE: { readonly [N in KeptName]: (own: KeptValues[N], read: KeptValues[N]) => KeptValues[N] } = {
  settings: (own, read) => ({
    ...own,
    rules: read.rules.reduce((all, each) => withHouseRules(all, each), own.rules),
    setups: { ...read.setups, ...own.setups },
    names: own.names.length > 0 ? own.names : read.names,
  }),
  daily: (own, read) => ({ ...own, days: { ...read.days, ...own.days } }),
  pad(own, read) {
    const byStart = read.matches.reduce(withPadMatch, new Map(own.matches.map((match) => [match.startedAt, match])));
    return { ...own, matches: [...byStart.values()].sort((a, b) => a.startedAt - b.startedAt) };
  },
  puzzles(own, read) {
    const lessons = [own, read].flatMap((each) => Object.entries(each.lessons ?? {}));
    return {
      // Two ratings cannot be added up, so the one that rests on more tries stands.
      ...(read.tried > own.tried ? read : own),
      bestStreak: Math.max(own.bestStreak, read.bestStreak),
      mended: [...new Set([...own.mended, ...read.mended])],
      answered: [...new Set([...(own.answered ?? []), ...(read.answered ?? [])])],
      lessons: Object.fromEntries(lessons.sort(([, a], [, b]) => a.solved - b.solved || a.tried - b.tried)),
    };
  },
};
