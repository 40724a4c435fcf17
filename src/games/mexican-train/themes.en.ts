import { counted, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

/** The names of the two moves that are compared. */
type Moves = { better: string; other: string };
/** A double that the hand cannot cover. `half` is its number. */
type BareDouble = Moves & { who: Person; half: number; pips: number; canDraw: boolean };

/** A longer run is told by its first tiles. */
const MOST_NAMED = 4;

const runInWords = (run: readonly string[]): string =>
  run.length > MOST_NAMED ? `${run.slice(0, MOST_NAMED - 1).join(', ')} and so on` : run.join(', ');

const risk = (canDraw: boolean): string =>
  canDraw ? 'a draw, and a mark unless that tile fits' : 'a knock and a mark';

export const m = messages('mexican-train.themes', {
  drawLabel: 'draw',
  drawPhrase: 'draw',
  knockLabel: 'knock',
  knockPhrase: 'knock',
  stopLabel: 'stop',
  stopPhrase: 'stopping',
  onMexicanTrain: ({ tile }: { tile: string }) => `${tile} on the Mexican train`,
  onOwnTrain: ({ tile, owner }: { tile: string; owner: Person }) => `${tile} on ${whose(owner)} own train`,
  onTrain: ({ tile, owner }: { tile: string; owner: Person }) => `${tile} on ${whose(owner)} train`,

  shedsBareDouble: ({ better, who, half, pips, canDraw }: BareDouble) =>
    `${better} gets rid of a double and ${pips} pips, though with no ${half} in ${whose(who)} hand to cover it, it means ${risk(canDraw)}`,
  avoidsBareDouble: ({ better, other, who, half, canDraw }: BareDouble) =>
    `with no ${half} in ${whose(who)} hand to cover it, ${other} means ${risk(canDraw)}; ${better} avoids that`,

  keepYourRunName: 'Keep your run',
  keepYourRunLesson:
    'Lay your hand out as the longest train that it makes from your own end, and do not break it. Each tile in it is a turn in which you need not draw.',
  keepYourRun: ({
    better,
    other,
    who,
    run,
    otherLength,
  }: Moves & { who: Person; run: readonly string[]; otherLength: number }) =>
    `after ${better}, ${whose(who)} train can take ${counted(run.length, 'more tile')} in a row (${runInWords(run)}); after ${other}, ${otherLength || 'none'}`,

  sparesFirstName: 'Spare tiles first',
  sparesFirstLesson:
    'Your own train will wait for you, and the others will not. Whenever a tile outside your run fits anywhere, play that, and save the run.',
  sparesFirst: ({ better, who, kept }: { better: string; who: Person; kept: string }) =>
    `${better} sheds a tile that ${whose(who)} longest run does not need; ${kept} can wait, as nobody else may play on ${whose(who)} train`,

  layItNowName: 'Lay it while it is free',
  layItNowLesson:
    'In your first turn, you may lay as many tiles as you can. Later each takes a whole turn, and someone may go out before you have had it.',
  layItNow: ({ better }: { better: string }) =>
    `a first turn lays any number of tiles, so ${better} goes down now without using up a later turn`,

  liftTheMarkName: 'Lift the mark',
  liftTheMarkLesson:
    'While your train is marked, anyone may shed tiles on it, and spoil the end that your run needs. Playing on it yourself closes it again.',
  liftTheMark: ({ better, other, who }: Moves & { who: Person }) =>
    `${better} takes the mark off, so that nobody else may play there; ${other} leaves ${whose(who)} train open to everyone`,

  doubleAndCoverName: 'Double and cover',
  doubleAndCoverLesson: 'A double gives you another move. If you hold a tile to cover it, two tiles go in one turn.',
  doubleAndCover: ({ better, other, cover }: Moves & { cover: string }) =>
    `${better} can be covered at once by ${cover}, so two tiles go in one turn; ${other} lays one`,

  shedHeavyName: 'Shed the heavy tile',
  shedHeavyLesson:
    'Every pip left in your hand counts against you. Other things being equal, and always when someone is nearly out, play the heaviest.',
});
