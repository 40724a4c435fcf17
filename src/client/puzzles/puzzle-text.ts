import type { Puzzle } from '../../coach/puzzles/puzzle.ts';
import type { Language } from '../../core/language/message.ts';
import type { Analysis } from '../../search/analysis/analyse.ts';
import { m } from './messages.en.ts';

export function puzzleTask(t: Language, { mistake, isKnown, theme, rating }: Puzzle): string {
  if (mistake) return t(m.mistakeTask);
  if (isKnown) return t(m.knownTask);
  return t(theme ? m.themeTask({ theme: theme.name }) : m.ratedTask({ rating }));
}

/** A bid that is next to the best one is right too. */
export const isRight = (analysis: Analysis, tried: number | null): boolean =>
  tried !== null && !analysis[tried].clearlyWorse;

/** What stands beside the move of rank `picked`, once the one of rank `tried` has been. */
export function puzzleVerdict(t: Language, analysis: Analysis, picked: number, tried: number | null): string {
  if (picked === tried) return t(isRight(analysis, tried) ? m.right : m.wrong);
  return t(picked === 0 ? m.theAnswer : m.instead);
}
