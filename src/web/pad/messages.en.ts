import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

type Round = { round: number };
type Name = { name: string };

export const m = messages('web.pad', {
  title: 'Score pad',
  tagline: 'For playing with real tiles',
  newMatch: 'New match',
  inPlay: 'In play',
  past: 'Past matches',
  showMore: 'Show more',
  unreadable: ({ count }: { count: number }) =>
    `The pad also holds ${counted(count, 'match', 'matches')} that this version cannot show.`,
  noSuchMatch: 'There is no such match on this pad.',

  game: 'Game',
  houseRules: 'Your house rules',
  unusableRules: 'These house rules cannot be used: an option is unknown, or two of them clash.',
  names: 'Names, if you like',
  aboutNames: 'Number the players in the order of play.',
  start: 'Start',
  rulesAndNames: 'Rules and names',
  aboutChanges: 'Rounds that are already on the pad are scored again.',
  save: 'Save',

  round: ({ round }: Round) => `Round ${round}`,
  engine: ({ tile }: { tile: string }) => `Engine: ${tile}`,
  whoOpened: 'Who opened the first round?',
  whoOpens: 'Who opens?',
  matchesWon: ({ count }: { count: number }) => counted(count, 'win'),
  emptyPad: 'When a round ends, add it below. To correct one, tap it.',
  emptyRunningPad: 'Add each score as it is made. To correct one, tap it.',
  noScore: 'No score',
  notCounted: 'After the end, so not counted',

  addFor: ({ name }: Name) => `Add for ${name}`,
  addPointsFor: ({ points, name }: Name & { points: number }) => `Add ${points} for ${name}`,
  addRound: ({ round }: Round) => `Add round ${round}`,
  leftWith: ({ name }: Name) => `Pips left: ${name}`,
  next: 'Next',
  endRound: 'End the round',
  wentOutToo: 'That tile also went out',
  correct: ({ round }: Round) => `Correct round ${round}`,
  delete: 'Delete',
  undo: 'Undo',

  erase: 'Erase',
  countTiles: 'Tiles',
  typeIt: 'Numbers',
  tapTiles: 'Tap the tiles that were left',
  tilesWith: ({ number }: { number: number }) => `Tiles with ${number}`,

  menu: 'Menu',
  playAgain: 'Play again',
  share: 'Share',
  shareScore: 'Share the score',
  deleteMatch: 'Delete this match',
  askDelete: 'Delete this match?',
  aboutDeleting: 'It also leaves the tally. This cannot be undone.',
});
