import { didYouMean, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

export const m = messages('client.menu', {
  motto: 'tile games, against bots that never cheat',
  continue: 'Continue',
  continueNote: ({ game, scores }: { game: string; scores: string }) => `${game}: ${scores}`,
  daily: "Today's deal",
  dailyNote: 'A short match against hard, the same for everyone today.',
  learn: 'Learn',
  learnNote: 'Short lessons, one idea each, with positions to try.',
  puzzles: 'Puzzles',
  puzzlesNote: 'Find the best move, in new positions and in your own mistakes.',
  houseRules: 'House rules',
  saved: 'Saved',
  savedNote: 'Go on with, replay, review or delete a saved match.',
  results: 'Results',
  resultsNote: 'Your wins and streaks, and the points that you give away.',
  savedMatches: 'Saved matches',
  noMatchesYet: 'None yet. Every match that you play is saved here by itself.',
  damaged: 'damaged',
  askDeleteRules: ({ name }: { name: string }) => `Delete ${name}?`,
  rulesNameTooLong: ({ length, most }: { length: number; most: number }) =>
    `That name has ${length} characters, and the most is ${most}.`,
  noSuchRules: ({ typed, meant, saved }: { typed: string; meant: string | null; saved: readonly string[] }) =>
    `no rules are saved as ${typed}.${didYouMean(meant)} The saved ones are ${listed(saved)}.`,
  noRulesYet: ({ typed }: { typed: string }) =>
    `no rules are saved as ${typed}. None is saved yet: in the menu, open a game's set-up and pick Save rules.`,
  unusableRules: ({ name, cause }: { name: string; cause: string }) =>
    `the rules saved as ${name} cannot be used: ${cause}`,
  noProgramsInLinks: 'a link cannot seat an outside bot.',
});
