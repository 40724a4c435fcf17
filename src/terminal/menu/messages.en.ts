import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { PlayerKind } from '../../core/match/seats.ts';

type Players = readonly { name: string; kind: PlayerKind }[];

const whoPlayed = (players: Players): string => players.map(({ name, kind }) => `${name} (${kind})`).join(', ');

export const m = messages('menu', {
  title: 'dominoes',
  motto: 'tile games, against bots that never cheat',
  yours: 'Yours',
  gameTip: 'game',
  continue: 'Continue',
  continueNote: ({ game, scores }: { game: string; scores: string }) => `${game}: ${scores}`,
  playAgain: 'Play again',
  playAgainNote: 'A new deal, with the rules and the players of your last match.',
  daily: "Today's deal",
  dailyNote: 'A short match against hard, the same for everyone today.',
  learn: 'Learn',
  learnNote: 'Short lessons, one idea each, with positions to try.',
  puzzles: 'Puzzles',
  puzzlesNote: 'Find the best move, in new positions and in your own mistakes.',
  host: 'Host',
  hostNote: 'Play with friends, who join by tapping a link, or with one line of ssh.',
  houseRules: 'House rules',
  houseRulesNote: "Your own table's rules, as saved from a game's set-up.",
  saved: 'Saved',
  savedNote: 'Go on with, replay, review or delete a saved match.',
  results: 'Results',
  resultsNote: 'Your wins and streaks, and the points that you give away.',
  settings: 'Settings',
  settingsNote: 'Your name, the pace, the mouse, the marks and auto-knock.',

  savedMatches: 'Saved matches',
  matchCount: ({ count }: { count: number }) => counted(count, 'match', 'matches'),
  noMatchesYet: 'None yet. Every match that you play is saved here by itself.',
  playersAndSeed: ({ players, seed }: { players: Players; seed: string }) => `${whoPlayed(players)}; seed ${seed}`,
  playersHosted: ({ players }: { players: Players }) => `${whoPlayed(players)}; hosted`,
  damaged: 'damaged',
  askDeleteMatch:
    'Delete this match, and its place in your results, for good? y deletes it, and any other key keeps it.',
  goOnTip: 'go on',
  replayTip: 'replay',
  reviewTip: 'review',
  deleteTip: 'delete',
  deleteItTip: 'delete it',

  noRulesYet: "None is saved. Open a game's set-up, and pick Save rules.",
  askDeleteRules: ({ name }: { name: string }) => `Delete ${name}?`,
  fromAShell: ({ command }: { command: string }) => `From a shell: ${command}`,
  keepTip: 'keep',
  setUpTip: 'set up a match',

  name: 'Name',
  nameHelp: 'What you are called at the table, and to your guests.',
  nameNote: 'With none, you are "You".',
  pace: 'Pace',
  paceHelp: 'How quickly the bots move. At the table, p changes it.',
  mouse: 'Mouse',
  mouseHelp: 'On, a click picks and plays. Off, the mouse selects text as usual. At the table, x changes it.',
  marks: 'Marks',
  marksHelp:
    'On, a tile shows what it would score, as in +30. Off, you find that yourself. At the table, k changes it.',
  autoKnock: 'Auto-knock',
  autoKnockHelp: 'On, when nothing fits, your knock or your draws play themselves. Off, they wait for Enter.',
  remembered: 'These are remembered. A flag wins over them.',
});
