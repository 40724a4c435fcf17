import { them, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { does, some } from '../shared/grammar.en.ts';

/** The mover, a double, and its number. */
type Double = { who: Person; double: string; number: number };
type LastToe = Double & { better: string; toe: string };

export const m = messages('chickenfoot.themes', {
  doubleBlankName: 'Lose the double blank',
  doubleBlankLesson:
    'Left in your hand, 0-0 counts for more than any two other tiles. Play it as soon as a 0 is open, and if none is, open one.',
  playTheBlank: ({ other, cost }: { other: string; cost: number }) =>
    `0-0 counts ${cost} if it is left in hand, and can go now; ${other} keeps it`,
  openTheBlank: ({ better, other, who, cost }: { better: string; other: string; who: Person; cost: number }) =>
    `${better} makes an end of 0 for ${whose(who)} 0-0, which counts ${cost} if it is left in hand; after ${other} there is none`,

  footOnTheirKnockName: 'A foot that they cannot fill',
  footOnTheirKnockLesson:
    'A foot leaves only one number to play. Lay your double when the next player has shown that they lack it, and they must draw or knock.',
  footOnTheirKnock: ({ better, who, number }: { better: string; who: Person; number: number }) =>
    `${them(who)} could not play on ${number}s, and after ${better} nothing else may be played until it has three toes`,

  keepAToeName: 'Keep a toe',
  keepAToeLesson:
    'Each double still to come will stop the game until it has three toes. Keep a tile of its number, or you will be drawing while the others play.',
  toeForOwnDouble: ({ better, who, double, number, toe }: LastToe) =>
    `${whose(who)} ${double} will need toes, and ${toe} is ${whose(who)} only other ${number}; ${better} keeps it`,
  toeForUnseenDouble: ({ better, who, double, toe }: LastToe) =>
    `${double} is unseen, and if it is laid, ${toe} is ${whose(who)} only toe for it; ${better} keeps that toe`,

  footYouCanFillName: 'A foot that you can play on',
  footYouCanFillLesson:
    'A double binds you too. Lay it while you hold toes for it: you keep playing, and anyone without that number must draw.',
  footYouCanFill: ({ other, who, double, number, toes }: Double & { other: string; toes: readonly string[] }) =>
    `${double} makes everyone play ${number}s, while ${does(who, 'hold')} ${some(toes)} for its toes; ${other} leaves the double in hand`,

  openYourDoubleName: 'Open your double',
  openYourDoubleLesson:
    'A double fits only one number, and the others may never open it. Open that number yourself, and do not cover its last end.',
  openYourDouble: ({ better, other, who, double, number }: Double & { better: string; other: string }) =>
    `${better} leaves an end of ${number} for ${whose(who)} ${double}, which fits nothing else; after ${other} there is none`,

  shedHeavyName: 'Shed the heavy tile',
  shedHeavyLesson:
    'Every pip left in your hand counts against you, and a foot that cannot be filled may end the round at any time. Other things being equal, play the heaviest.',

  // A move as a label in a list, and as a phrase in a sentence. A draw and a knock have one name for both.
  playLabel: ({ tile, on }: { tile: string; on: number }) => `${tile} on ${on}`,
  playPhrase: ({ tile, on }: { tile: string; on: number }) => `${tile} on the ${on}`,
  draw: 'draw',
  knock: 'knock',
});
