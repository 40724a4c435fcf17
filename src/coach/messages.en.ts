import { messages } from '../core/language/message.ts';

export const m = messages('coach', {
  nothingToJudge: ({ game }: { game: string }) => `${game} is pure luck, so there is nothing to judge.`,

  noPuzzles: ({ game }: { game: string }) => `${game} is pure luck, so it has no puzzles.`,
  noPositionForTheme: ({ theme }: { theme: string }) =>
    `with these options, no position was found that turns on ${theme}.`,
  tooFewChoices: ({ game }: { game: string }) => `with these options, ${game} has too few choices to make a puzzle of.`,
  puzzleStanding: ({ streak, best, rating }: { streak: number; best: number; rating: number }) =>
    `streak ${streak}, best ${best}, rating ${rating}`,
  lessonStanding: ({ solved, goal }: { solved: number; goal: number }) => `${solved} of ${goal} solved`,

  noDaily: ({ game }: { game: string }) => `${game} is pure luck, so it has no daily deal.`,
  notADate: ({ today, typed }: { today: string; typed: string }) =>
    `--date must be a day written as YYYY-MM-DD, such as ${today}, not ${typed}.`,
  dailyIsKept: 'only the first try at a daily deal counts, so it is kept until its day is over.',
});
