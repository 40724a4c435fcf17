import { counted, them, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { howOften, some, someUnseen } from '../shared/grammar.en.ts';
import type { SuitId, TrumpsId } from './suits.ts';
import { trumpsName } from './words.en.ts';

type Tiles = { better: string; other: string };
type Counts = Tiles & { more: number; less: number };
/** `best` is the tile that is winning the trick. */
type Contest = { who: Person; best: string };
/** The `other` tile is kept: as the highest left in a suit, or where that is null, as a trump. */
type Saving = Tiles & { highestIn: SuitId | null };
type Chances = { better: string; other: string; after: number; otherwise: number };

const kept = ({ other, highestIn }: Saving): string =>
  highestIn === null ? `${other}, a trump` : `${other}, which nobody else can outrank in ${highestIn}`;

export const m = messages('texas-42.themes', {
  drawTrumpsName: 'Draw trumps',
  drawTrumpsLesson:
    'As the bidder, lead your high trumps first. Everyone who has one must follow, and once theirs are gone nobody can trump your doubles or your count.',
  drawTrumps: ({ better, other, trumps }: { better: string; other: string; trumps: readonly string[] }) =>
    `nothing can beat ${better}, and anyone with a trump must follow it; ${someUnseen(trumps)} might otherwise trump ${other}`,

  keepATrumpName: 'Keep a trump',
  keepATrumpLesson:
    'A trump wins back the lead after you have lost a trick. Once the other side has none, stop leading them. Lead an off while you can afford to lose it, and keep a trump to get back in.',
  keepATrump: ({ better, other }: { better: string; other: string }) =>
    `the other side has no trumps left to draw, so lead ${better} now, and keep ${other} to win back the lead`,

  leadAWinnerName: 'Lead a winner',
  leadAWinnerLesson:
    'Lead the highest tile left in a suit, such as a double. You keep the lead, and your partner knows that it is safe to add count.',
  leadAWinner: ({
    better,
    other,
    suit,
    otherSuit,
    threats,
  }: {
    better: string;
    other: string;
    suit: SuitId;
    otherSuit: SuitId;
    threats: readonly string[];
  }) => `nobody else can outrank ${better} in ${suit}; ${someUnseen(threats)} could beat ${other} in ${otherSuit}`,

  loseCheaplyName: 'Lose it cheaply',
  loseCheaplyLesson:
    'When you must lead a tile that may lose, choose a suit with no count left in it. The trick then costs 1 point, and not 6 or 11.',
  loseCheaply: ({ better, other, more, less, atRisk }: Counts & { atRisk: readonly string[] }) =>
    `either lead can be beaten, but ${other} puts ${more} count at risk (${some(atRisk)}), and ${better} ${less || 'none'}`,

  giveCountName: 'Count to your partner',
  giveCountLesson:
    'When your partner is taking the trick, add a count tile to it. Held back, it may have to fall on one of theirs.',
  giveCount: ({ better, other, who, best, more, less }: Counts & Contest) =>
    `${whose(who)} partner's ${best} is winning the trick, and ${better} adds ${more} count to it; ${other} adds ${less || 'none'}`,

  bankYourCountName: 'Bring your count home',
  bankYourCountLesson:
    'If you can take a trick with a count tile, its points are safely yours. Held back, it may be forced out under a higher one.',
  bankYourCount: ({ better, other, more, less }: Counts) =>
    `${better} beats all that has been played, and brings its own ${more} count into the trick; ${other} brings ${less || 'none'}`,

  stayUnderName: 'Leave it to your partner',
  stayUnderLesson:
    'A trick that your partner is winning is already yours. Do not spend a trump to take it from them: keep that for a trick of its own.',
  stayUnder: ({ better, other, who, best }: Tiles & Contest) =>
    `${whose(who)} partner's ${best} is already winning; ${other} would only overtake it, so play ${better} and keep that trump`,

  keepCountName: 'No count for them',
  keepCountLesson:
    'When the other side is taking the trick, or still may, give it nothing. Keep your count for a trick that is yours.',
  keepCountFromThem: ({ better, other, who, best, more, less }: Counts & Contest) =>
    `${whose(who)} ${best} is winning the trick, and ${other} would add ${more} count to it; ${better} adds ${less || 'none'}`,
  keepCountForNow: ({
    better,
    other,
    who,
    best,
    more,
    less,
    threats,
  }: Counts & Contest & { threats: readonly string[] }) =>
    `${them(who)} has yet to play, and ${someUnseen(threats)} could beat ${best}; ${other} would put ${more} count at risk, and ${better} ${less || 'none'}`,

  takeTheTrickName: 'Take the trick',
  takeTheTrickLesson:
    'If the other side is winning a trick and you can beat it, do, and above all when there is count in it. You gain the lead too.',
  takeTheTrick: ({ better, other, who, best, points }: Tiles & Contest & { points: number }) =>
    `${better} beats ${whose(who)} ${best}, in a trick worth ${counted(points, 'point')} so far; ${other} does not`,

  saveAWinnerName: 'Save your winners',
  saveAWinnerLesson:
    'When your tile will not change who takes the trick, throw one that could never take another. Keep your trumps, and the highest tile of each suit.',
  eitherWins: (saving: Saving) =>
    `either tile beats all that has been played, so use ${saving.better}, and keep ${kept(saving)}`,
  neitherWins: (saving: Saving & { best: string }) =>
    `neither tile beats ${saving.best}, so throw ${saving.better}, and keep ${kept(saving)}`,

  // A move as a label in a list, and as a phrase in a sentence.
  passLabel: 'pass',
  passPhrase: 'passing',
  bidLabel: ({ bid }: { bid: number }) => `bid ${bid}`,
  bidPhrase: ({ bid }: { bid: number }) => `bidding ${bid}`,
  trumpsLabel: ({ trumps }: { trumps: TrumpsId }) => `name ${trumpsName(trumps)}`,
  trumpsPhrase: ({ trumps }: { trumps: TrumpsId }) => `naming ${trumpsName(trumps)}`,

  madeMoreOften: ({ better, other, after, otherwise }: Chances) =>
    `after ${better}, the bid is made ${howOften(after)}; after ${other}, ${howOften(otherwise)}`,
  setMoreOften: ({ better, other, after, otherwise }: Chances) =>
    `after ${better}, the bid is set ${howOften(after)}; after ${other}, ${howOften(otherwise)}`,
});
