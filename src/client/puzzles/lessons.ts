import { m as coach } from '../../coach/messages.en.ts';
import { progressIn, TO_LEARN } from '../../coach/puzzles/lesson.ts';
import type { PuzzleRecord } from '../../coach/puzzles/puzzle-record.ts';
import type { Game } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import { GAMES } from '../../games/catalogue.ts';
import { lessonsOf } from '../../games/themes.ts';
import { m } from './messages.en.ts';

export const GAMES_OF_SKILL = GAMES.filter(({ pureLuck }) => !pureLuck);

/** Each lesson's name, and how far the player has got with it. */
export function lessonCells(t: Language, record: PuzzleRecord, game: Game): string[][] {
  return lessonsOf(game).map((theme) => {
    const { tried, solved } = progressIn(record, game, theme);
    const standing = solved >= TO_LEARN ? m.learnt : coach.lessonStanding({ solved, goal: TO_LEARN });
    return [t(theme.name), solved >= TO_LEARN || tried > 0 ? t(standing) : ''];
  });
}

/** The place of the first lesson that is not yet learnt. */
export const nextLesson = (record: PuzzleRecord, game: Game): number =>
  Math.max(
    0,
    lessonsOf(game).findIndex((theme) => progressIn(record, game, theme).solved < TO_LEARN),
  );
