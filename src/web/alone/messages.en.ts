import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import { grouped } from '../../core/util/text.ts';

export const m = messages('web.alone', {
  motto: 'Bots that never cheat',
  cannotOpen: 'That cannot be opened',

  // The tabs at the foot of the page, which have room for about 10 letters each.
  tabs: 'The app',
  playTab: 'Play',
  learnTab: 'Learn',
  padTab: 'Score pad',
  savedTab: 'Saved',

  // Setting a match up.
  setUpGame: ({ game }: { game: string }) => `Set up ${game}`,
  people: 'People on this device',
  aboutPassing: 'Pass it round: each hand is hidden between turns.',
  start: 'Play',
  startShort: ({ rounds }: { rounds: number }) => `Only ${counted(rounds, 'round')}`,
  saveRules: 'Save as house rules',
  aboutHouseRules: 'They will be on the first screen, and in the score pad.',
  rulesExist: ({ name }: { name: string }) => `You have rules called ${name} already. Pick another name.`,
  save: 'Save',
  delete: 'Delete',

  // A match.
  aboutLeaving: 'Every move is saved, so you can go on with it later.',
  needsItsTerminal:
    'that match has guests or an outside bot, and is not over. Go on with it in the terminal that it came from.',
  sendDeal: 'Send this deal',
  aboutSending: 'Whoever opens this link starts with the same tiles, against the same bots.',
  dealLink: 'The link to this deal',
  notFromItsSeed: 'this match was not dealt from its seed, so no link can bring it back. Send its record instead.',
  saveRecord: 'Save the record',
  lineToShare: 'Your result, to share',

  // What is stored.
  savedTitle: 'On this device',
  saveBackup: 'Save a backup',
  readFile: 'Read a file',
  aboutFiles:
    'A backup has all your matches, progress and score pads. You can read one back, or a record from the terminal.',
  reading: 'Reading…',
  taken: ({ count, news }: { count: number; news: number }) =>
    `The file has been read. It had ${counted(count, 'match', 'matches')}${news === count ? '' : `, of which ${grouped(count - news)} ${count - news === 1 ? 'was' : 'were'} here already`}.`,
  aboutMatch: ({ standing, scores }: { standing: string; scores: string }) => `${scores}, ${standing}`,
  deleteMatch: ({ game, when }: { game: string; when: string }) => `Delete ${game}, ${when}`,
  askDelete: 'Delete this match?',
  aboutDeleting: 'It also leaves your results. This cannot be undone.',
  keepSafe: 'Keep your matches safe.',
  keepSafeInSafari:
    'Safari clears them after a week away, unless the app is on your Home Screen. Save a backup, tap Share and Add to Home Screen, and read the backup there.',
  keepSafeElsewhere:
    'This browser may clear them if it runs short of room. Install the app from its menu, or save a backup.',
  notNow: 'Not now',

  // Learning, and the results.
  lessons: 'Lessons',
  streak: ({ days }: { days: number }) => counted(days, 'day'),
  seeExample: 'See an example',
  practise: 'Try it yourself',
  showAnswer: 'Show me',
  next: 'Next',
  lessonLearnt: 'Lesson learnt',
  toLessons: 'Back to the lessons',
  against: ({ game, opponents }: { game: string; opponents: string }) => `${game}, against ${opponents}`,
  tally: ({ played, won, streak, bestStreak }: { played: number; won: number; streak: number; bestStreak: number }) =>
    `Won ${grouped(won)} of ${grouped(played)}. Streak ${streak}, best ${bestStreak}.`,
});
