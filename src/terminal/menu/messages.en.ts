import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { PlayerKind } from '../../core/match/seats.ts';

type Players = readonly { name: string; kind: PlayerKind }[];

const whoPlayed = (players: Players): string => players.map(({ name, kind }) => `${name} (${kind})`).join(', ');

export const m = messages('menu', {
  title: 'dominoes',
  yours: 'Yours',
  gameTip: 'game',
  playAgain: 'Play again',
  playAgainNote: 'A new deal, with the rules and the players of your last match.',
  host: 'Host',
  hostNote: 'Play with friends, who join by tapping a link, or with one line of ssh.',
  houseRulesNote: "Your own table's rules, as saved from a game's set-up.",
  settings: 'Settings',
  settingsNote: 'Your name, the pace, the mouse, the marks and auto-knock.',

  matchCount: ({ count }: { count: number }) => counted(count, 'match', 'matches'),
  playersAndSeed: ({ players, seed }: { players: Players; seed: string }) => `${whoPlayed(players)}; seed ${seed}`,
  playersHosted: ({ players }: { players: Players }) => `${whoPlayed(players)}; hosted`,
  askDeleteMatch:
    'Delete this match, and its place in your results, for good? y deletes it, and any other key keeps it.',
  goOnTip: 'go on',
  replayTip: 'replay',
  reviewTip: 'review',
  deleteTip: 'delete',
  deleteItTip: 'delete it',

  noRulesYet: "None is saved. Open a game's set-up, and pick Save rules.",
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
