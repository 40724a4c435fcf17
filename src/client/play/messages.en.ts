import { messages } from '../../core/language/message.ts';
import type { Speed } from './preferences.ts';

export const m = messages('play', {
  cannotBePlayed: 'That cannot be played. Tab goes to what can.',
  notYourTurn: 'It is not your turn.',
  notThere: 'That tile does not go there.',
  alreadyPicked: 'That one is picked. To play it, click its move or its place, or press Enter.',
  notCertain: 'e lays a hand down on your turn, once your own tiles make it certain.',

  undone: 'Taken back. The deal is the same.',
  nothingToUndo: 'There is nothing to undo.',
  noHelpBetweenTerminals: 'There are no hints and no undo in a match between terminals.',
  noHelpInDaily: "There are no hints and no undo in your first try at the day's deals.",
  hintNeedsAMove: 'A hint needs a move of yours to choose.',
  movesAreAlike: 'Your moves all come to the same thing, so there is no need for a hint.',
  noChoice: 'You have no choice here, so there is no need for a hint.',
  thinking: 'Thinking…',

  marksOn: 'Tiles are marked with what they would score.',
  marksOff: 'The marks are hidden: the arithmetic is yours.',
  coachOn: 'The coach is on.',
  coachOff: 'The coach is off.',
  pace: ({ speed }: { speed: Speed }) => `Pace: ${speed}.`,
  rematchSavedElsewhere: ({ file }: { file: string }) =>
    `The last match stays in ${file}; this one is saved in the data folder.`,

  // The answers to a key that does nothing just now.
  howToLeave: 'q leaves the table, and every move is saved.',
  reviewAfterMatch: 'The review opens when the match is over.',
  reviewAfterRound: 'The review opens when a round is over.',
  onlyWhenOver: 'That is for when the match is over.',
  idleKey: 'That key does nothing here. ? lists the ones that do.',
  overForOnlooker: 'The match is over. v reviews it, and r replays it.',
  rematchOrLeave: 'n asks for a rematch, and q leaves.',
  newMatchOrLeave: 'n deals a new match, and q leaves.',
  nothingThere: 'There is nothing there to pick.',
  notYourTurnYet: 'It is not your turn yet.',
  nothingToPick: 'There is nothing to pick now. Enter goes on.',
});
