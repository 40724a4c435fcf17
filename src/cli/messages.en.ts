import { counted, didYouMean, listed } from '../core/language/english.ts';
import { messages } from '../core/language/message.ts';
import { capitalised } from '../core/util/text.ts';

type Choice = { choices: readonly string[]; usual: string };

export const m = messages('cli', {
  // The help.
  about: 'Tile games against friends and fair bots, in your terminal. On its own, it opens the menu.',
  helpCommand: 'show the help for a command',
  addHelp: 'Add --help to see what is allowed.',
  examples: 'Examples:',
  exampleMenu: 'open the menu',
  examplePlay: 'play against a bot',
  exampleRules: 'learn a game',
  exampleResume: 'go on with your last match',
  optionsOfGame: ({ game }: { game: string }) => `${game} options:`,
  games: ({ ids }: { ids: readonly string[] }) => `The games are ${listed(ids)}.`,
  helpForGame: ({ command }: { command: string }) => `For a game's own options: dominoes ${command} <game> --help`,

  // What the help says of the flags that commands share.
  versionFlag: 'print the version',
  helpFlag: 'show this help',
  asciiFlag: 'draw with 7-bit characters only',
  noColorFlag: 'use no colour',
  mouseFlag: 'take clicks at the table (the default)',
  noMouseFlag: 'leave the mouse to select text',
  seatFlag: 'who sits in the next seat: human, human:Name, a level or exec:COMMAND',
  botTimeoutFlag: 'how long an outside bot may take over a move (default: 10)',
  rulesFlag: 'house rules that were saved from the menu; other flags go over them',
  seedFlag: 'any text; the same seed gives the same deals',
  botsFlag: ({ choices, usual }: Choice) =>
    `the bots that fill the empty seats: ${listed(choices, 'or')} (default: ${usual})`,
  marksFlag: 'mark what each tile would score (the default)',
  noMarksFlag: 'leave the arithmetic to you',
  speedFlag: ({ choices, usual }: Choice) => `how quickly the bots move: ${listed(choices, 'or')} (default: ${usual})`,
  plainFlag: 'play in lines of text, for screen readers and pipes',
  coachFlag: 'explain each turn (default: in your first match of a game)',
  noCoachFlag: 'explain nothing',
  portFlag: ({ usual }: { usual: number }) => `the port for ssh; 0 picks a free one (default: ${usual})`,
  listenFlag: 'the address to listen on (default: every interface)',
  webFlag: ({ usual }: { usual: number }) => `serve browsers too; 0 picks a free port (default: ${usual})`,
  urlFlag: 'the public address for links, where a proxy or tunnel stands in front',
  newCodesFlag: 'make new codes, so that the lines and links sent before stop working',
  sourceArgument: "a record, a sheet, a saved match's id, or - for standard input (default: the latest match)",
  gameFlag: 'which one, in a file from simulate --records (default: 1)',

  // Complaints, most of which follow "dominoes: ".
  unexpected: ({ cause }: { cause: string }) => `something went wrong: ${cause}`,
  cannotWrite: ({ cause }: { cause: string }) => `cannot write the output: ${cause}`,
  flagBeforeCommand: ({ typed }: { typed: string }) => `${typed} needs a command before it; see dominoes --help.`,
  noSuchCommand: ({ typed, meant, commands }: { typed: string; meant: string | null; commands: readonly string[] }) =>
    `there is no command ${typed}.${didYouMean(meant)} The commands are ${listed(commands)}.`,
  rulesOfOtherGame: ({ name, theirs, named }: { name: string; theirs: string; named: string }) =>
    `the rules saved as ${name} are for ${theirs}, not ${named}.`,
  wrongTimeout: ({ most, typed }: { most: number; typed: string }) =>
    `--bot-timeout must be a number of seconds above 0 and up to ${most}, not ${typed}.`,
  saveNeedsFile: '--save needs the name of a file.',
  wrongUrl: ({ typed }: { typed: string }) =>
    `--url must be an address such as https://example.org/dominoes, with no ? or #, not ${typed}.`,
  listenNeedsAddress: '--listen needs an address.',
  urlNeedsWeb: '--url is the address for links, so it needs --web.',
  skippingDamaged: ({ complaint }: { complaint: string }) => `skipping a damaged file: ${complaint}`,
  /** A complaint about a damaged file, where it stands alone on a screen. */
  damageOnScreen: ({ complaint }: { complaint: string }) => `${capitalised(complaint)}.`,
  noSavedMatch: 'there is no saved match. Start one with: dominoes play canton',
  noUnfinishedMatch: 'there is no unfinished match. Start one with: dominoes play canton',
  noHostedMatch: 'there is no unfinished hosted match. Start one with: dominoes host canton',
  noSuchMatch: ({ path }: { path: string }) =>
    `cannot open ${path}: no such file, and no saved match has that id. See: dominoes matches`,
  /** It stands where a path would. */
  standardInput: 'the standard input',
  doubtInFile: ({ path, doubt }: { path: string; doubt: string }) => `in ${path}, ${doubt}`,
  severalGames: ({ count }: { count: number }) =>
    `there are ${counted(count, 'game')}. This is the first; --game N picks another.`,
  /** "must be ..." follows it. */
  gameFlagForFile: 'for this file, --game',

  /** What a progress bar counts. */
  savedMatches: 'saved matches',
  afterMove: ({ position }: { position: number }) => `after move ${position}`,
  analysisHeading: ({ game, position, turn }: { game: string; position: number; turn: string }) =>
    `${game}, after ${counted(position, 'move')}. ${turn}.`,
});
