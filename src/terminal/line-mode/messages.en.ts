import { counted, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

const typeAgain = (moves: number): string =>
  `Type ${moves > 1 ? `a number from 1 to ${moves}` : '1'}, a move, or help.`;

// The words that a player types, such as hint, undo and quit, are the same in every language.
export const m = messages('line-mode', {
  youAre: ({ who }: { who: Person }) => `You are ${who.name}.`,
  howToBeNamed: 'To be called Ann, type: name Ann',
  howToPlay: ({ allowsHelp, isInClub }: { allowsHelp: boolean; isInClub: boolean }) =>
    `Type the number of a move, or ${allowsHelp ? 'hint, undo, ' : ''}help${isInClub ? ', leave' : ''} or quit.`,
  lookAway: 'Each hand is printed on its turn, so the others should look away.',
  whileAway: 'While you were away:',
  passKeyboard: ({ who }: { who: Person }) => `Pass the keyboard to ${who.name}, who presses Enter to see their hand.`,
  coach: ({ tip }: { tip: string }) => `Coach: ${tip}`,
  timeLeft: ({ time }: { time: string }) => `You have ${time}.`,
  yourTurn: 'Your turn',
  playGoesOn: 'Play goes on.',
  notSaved: ({ trouble }: { trouble: string }) => `${trouble}. The game goes on.`,
  seed: ({ seed }: { seed: string }) => `Seed: ${seed}`,
  tableStaysOpen: 'The match is over. The table stays open until the guests have left.',
  howToRematch: 'Type rematch to play again, or quit.',

  sorry: ({ refusal }: { refusal: string }) => `Sorry. ${refusal}`,
  typeAgain: ({ moves }: { moves: number }) => typeAgain(moves),
  noSuchNumber: ({ moves }: { moves: number }) => `No move has that number. ${typeAgain(moves)}`,
  notAllowed: ({ why, moves }: { why: string; moves: number }) => `Not allowed: ${why}. ${typeAgain(moves)}`,
  notACommand: ({ typed, game }: { typed: string; game: string }) =>
    `${typed} is not a command, or a move in ${game}. Type help for those.`,
  lineTooLong: ({ longest }: { longest: number }) => `That line is over ${counted(longest, 'character')}.`,
  hint: ({ move }: { move: string }) => `Hint: ${move}.`,

  helpMoves: ({ examples }: { examples: readonly string[] }) =>
    `Type the number of a move, or the move itself: ${listed(examples, 'or')}.`,
  helpWords: ({ allowsHelp }: { allowsHelp: boolean }) =>
    `${allowsHelp ? 'hint suggests a move, undo takes back your last decision, ' : ''}coach turns the tips on or off, and quit leaves.`,
  helpAuto: 'auto plays the rest of the match for you.',
  helpUnseen: 'unseen lists the tiles that you have not seen.',
  /** A word that only one game has, and what it does. */
  helpGameWord: ({ word, help }: { word: string; help: string }) => `${word} ${help}.`,
  helpSay: ({ phrases }: { phrases: string }) =>
    `say TEXT tells the others something, and say N one of these: ${phrases}`,
  helpRules: ({ game }: { game: string }) =>
    `The match is saved after every move. For the full rules, run: dominoes rules ${game}`,

  notYourTurn: ({ mayRematch, isHost }: { mayRematch: boolean; isHost: boolean }) => {
    const words = ['say TEXT', ...(mayRematch ? ['rematch'] : []), ...(isHost ? ['bot N'] : []), 'quit'];
    return `It is not your turn. You can type ${listed(words, 'or')}.`;
  },
  onlyTheHost: 'Only the host can hand a seat to a bot.',
  botNeedsASeat: 'Type bot, and the seat of a guest who is away.',
  onlyTheSeated: 'That is for those who have a seat.',
  nameRefused: 'That name cannot be used, or you have one already.',
  notOverYet: 'The match is not over yet.',
});
