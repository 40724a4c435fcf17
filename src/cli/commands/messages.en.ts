import { listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import { grouped } from '../../core/util/text.ts';

const over =
  (what: string) =>
  ({ position }: { position: number }): string =>
    `the ${what} is over after move ${position}, so nobody is to move. Name an earlier position with --at.`;

export const m = messages('commands', {
  /** "must be ..." follows it. */
  atFlagInMatch: 'in this match, --at',
  roundIsOver: over('round'),
  matchIsOver: over('match'),
  /** `last` is the position of the last turn of a known seat, if there has been one. */
  moverUnknown: ({ seat, last }: { seat: number; last: number | null }) =>
    `seat ${seat} is to move, and its hand is unknown. ${
      last === null
        ? 'Go on typing the moves until a known seat is to move.'
        : `For the last turn of a known seat, add --at ${last}.`
    }`,
  dailyHasNoHints: 'that is your first try at a daily deal, which has no hints. Finish it first.',
  cannotGrade: ({ seat }: { seat: number }) => `the hand of seat ${seat} is unknown, so its moves cannot be graded.`,
  noLessons: ({ game, id }: { game: string; id: string }) =>
    `${game} is pure luck, so it has no lessons. For its rules: dominoes rules ${id}`,

  needsGuest: 'a hosted match needs a guest: add --seat guest, or --seat guest:Name.',
  resumeTakesNoGame: '--resume goes on with a saved match, so it takes no game.',
  resumeTakesNoFlag: ({ flag }: { flag: string }) => `--resume goes on with a saved match, so it takes no ${flag}.`,
  alreadyOver: 'that match is already over.',
  hasNoGuests: 'that match has no guests. Go on with it by resume.',
  hasGuests:
    'that match has guests. Go on with it by: dominoes host --resume, or give their seats to others with --seat.',

  botsOnly: ({ allowed }: { allowed: readonly string[] }) =>
    `simulate is for bots only: --seat must be ${listed(allowed, 'or')}.`,
  runStopped: ({ fault, game, seed }: { fault: string; game: number; seed: string }) =>
    `${fault}\nThat was in game ${grouped(game)}, on the deal with the seed ${seed}`,

  noDriver: ({ platform, arch }: { platform: string; arch: string }) =>
    `a club needs the package libsql, which is not installed or has no build for ${platform} on ${arch}. ` +
    'Everything else works without it, dominoes host too.',
  noSuchClubCommand: ({ typed }: { typed: string }) =>
    `club has members, invitation, remove, link, backup and restore, but no ${typed}.`,
  clubNeedsName: '--name needs a name for the club.',
  clubIsOpen: ({ name, isNew, needsNoCode }: { name: string; isNew: boolean; needsNoCode: boolean }) =>
    `${name} is open${isNew ? ', as a new club with no members' : ''}. Send everybody this invitation${needsNoCode ? ', though with --open any code will do' : ''}:`,
  fingerprint: ({ fingerprint }: { fingerprint: string }) => `The host key's fingerprint is ${fingerprint}`,
  noMembers: 'No members yet.',
  memberRemoved: ({ name }: { name: string }) => `${name} is no longer a member. The invitation is now:`,
  backupNeedsPath: 'club backup needs the name of a file or a folder.',
  backedUp: ({ path }: { path: string }) => `The club is copied to ${path}`,
  restored: ({ path }: { path: string }) => `The club is restored from ${path}`,
  replacedKept: ({ path }: { path: string }) => `The file that it replaces is kept as ${path}`,

  noSavedMatches: 'No saved matches yet.',
  howToReview: ({ program }: { program: string }) => `To do so: ${program} stats --review`,

  // What progress bars count.
  games: 'games',
  decisions: 'decisions',
  matchesReviewed: 'matches reviewed',

  // The heads of columns.
  name: 'name',
  joined: 'joined',
  lastSeen: 'last seen',
  id: 'id',
  lastPlayed: 'last played',
  game: 'game',
  state: 'state',
  scores: 'scores',
  players: 'players',
  outNeedsFolder: '--out needs a folder.',
  appIsServed: 'Open this link in a browser. Ctrl-C stops serving it.',
  appWritten: ({ path }: { path: string }) =>
    `The app is in ${path}. Any web server can serve that folder, under any path.`,
});
