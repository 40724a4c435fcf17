import { lacksNumber } from '../games/chain/state.ts';
import type { Seat } from '../games/game.ts';
import { isDouble, pipsIn, shows } from '../tiles/domino.ts';
import { sum } from '../util/lists.ts';
import { aNumber, counted } from '../util/text.ts';
import {
  type ChainPair,
  chainTheme,
  endsOf,
  fitting,
  type Laid,
  numbersLeftBy,
  plural,
  unseenTiles,
} from './chain-facts.ts';
import { some } from './theme.ts';

const lacked = ({ view }: ChainPair, seat: Seat, { open }: Laid): number[] =>
  view.handSizes[seat] > 0 ? open.filter((number) => lacksNumber(view.table, seat, number)) : [];

/** How many of the open numbers a seat might still have. */
const chances = (pair: ChainPair, seat: Seat, laid: Laid): number => laid.open.length - lacked(pair, seat, laid).length;

/** Whether the opponents have more to play on after `laid` than after `instead`. No favour to a partner is worth that. */
function helpsTheOthers(pair: ChainPair, laid: Laid, instead: Laid): boolean {
  const unseen = unseenTiles(pair.view);
  return pair.opponents.some((seat) => {
    const possible = unseen.filter(
      ({ high, low }) => ![high, low].some((number) => lacksNumber(pair.view.table, seat, number)),
    );
    return fitting(possible, laid).length > fitting(possible, instead).length + 1;
  });
}

const wasStuck = ({ view }: ChainPair): string => (view.options.drawing ? 'was stuck' : 'knocked');

/** How the pips would stand if the round were blocked by this tile. Null unless it is sure to be. */
function blockedBy(
  { view, opponents, partners }: ChainPair,
  laid: Laid,
): { readonly own: number; readonly lead: number } | null {
  const unseen = unseenTiles(view);
  if (laid.rest.length === 0 || fitting([...unseen, ...laid.rest], laid).length > 0) return null;
  const likely = (seats: readonly Seat[]): number =>
    (sum(seats.map((seat) => view.handSizes[seat])) * pipsIn(unseen)) / unseen.length;
  const theirs = partners.length > 0 ? likely(opponents) : Math.min(...opponents.map((seat) => likely([seat])));
  const own = pipsIn(laid.rest);
  // Whatever is still to be drawn falls to the next player.
  const drawn = (view.table.drawable * pipsIn(unseen)) / unseen.length;
  return { own, lead: theirs + (opponents.length === 1 ? drawn : 0) - own - likely(partners) };
}

export const blockWhenLight = chainTheme(
  {
    id: 'block-when-light',
    name: 'Block when you are light',
    lesson:
      'When every tile of a number is on the table, leaving it at both ends stops the round, and the fewest pips win. Count first: block if you are lighter than the others are likely to be, and never if you are heavier.',
  },
  (pair, better, other) => {
    const [block, otherBlock] = [blockedBy(pair, better), blockedBy(pair, other)];
    const { seat } = pair;
    if (block && !otherBlock && block.lead > 0)
      return ({ better: move, names }) =>
        `${move} leaves ${endsOf(better)} with none to come, which blocks while ${names.does(seat, 'hold')} only ${counted(block.own, 'pip')}`;
    return (
      otherBlock !== null &&
      !block &&
      otherBlock.lead < 0 &&
      ((said) =>
        `${said.other} blocks the round while ${said.names.does(seat, 'hold')} ${counted(otherBlock.own, 'pip')}, likely too many; ${said.better} keeps it open`)
    );
  },
);

export const playToTheKnock = chainTheme(
  {
    id: 'play-to-the-knock',
    name: 'Play to the knock',
    lesson:
      'A player who knocks, or draws, has just told you which numbers they lack. Remember them, and leave them open again: each turn that an opponent loses is a tile that they still hold.',
  },
  (pair, better, other) => {
    const victim = pair.opponents.find(
      (seat) => lacked(pair, seat, better).length > 0 && chances(pair, seat, better) < chances(pair, seat, other),
    );
    return (
      victim !== undefined &&
      ((said) =>
        `${said.names.mid(victim)} ${wasStuck(pair)} on ${plural(lacked(pair, victim, better))}, and ${said.better} leaves ${endsOf(better)}; ${said.other} leaves ${endsOf(other)}`)
    );
  },
);

export const coverForPartner = chainTheme(
  {
    id: 'cover-for-partner',
    needsAPartner: true,
    name: 'Cover for your partner',
    lesson:
      'When your partner has knocked on a number, play on that end yourself, and do not bring the number back. You can go out only as a pair if both of you keep moving.',
  },
  (pair, better, other) => {
    const partner = pair.partners.find(
      (seat) => lacked(pair, seat, other).length > 0 && chances(pair, seat, better) > chances(pair, seat, other),
    );
    return (
      partner !== undefined &&
      !helpsTheOthers(pair, better, other) &&
      ((said) =>
        `${said.names.whose(pair.seat)} partner ${wasStuck(pair)} on ${plural(lacked(pair, partner, other))}: ${said.other} leaves ${endsOf(other)}, and ${said.better} leaves ${endsOf(better)}`)
    );
  },
);

export const holdTheLast = chainTheme(
  {
    id: 'hold-the-last',
    name: 'Hold the last of a number',
    lesson:
      'If you have the only tiles left of an open number, that end is yours alone. Play on the other end while you can: you then always have a move, and the others have only one end.',
  },
  ({ view, seat }, better, other) => {
    const unseen = unseenTiles(view);
    const isOurs = (number: number, { open, rest }: Laid): boolean =>
      open.includes(number) && rest.some((tile) => shows(tile, number)) && !unseen.some((tile) => shows(tile, number));
    const number = better.open.find((each) => isOurs(each, better));
    return (
      number !== undefined &&
      !other.open.some((each) => isOurs(each, other)) &&
      ((said) =>
        `nobody else has ${aNumber(number)}: ${said.better} leaves that end for ${said.names.whose(seat)} ${some(better.rest.filter((tile) => shows(tile, number))).replace(/^\d+ tiles/, `${number}s`)}, and ${said.other} does not`)
    );
  },
);

export const shedTheDouble = chainTheme(
  {
    id: 'shed-the-double',
    name: 'Shed the double',
    lesson:
      'A double fits one number, and every other tile fits two. Lay it while there is a place for it, or the number may run out and leave it dead in your hand.',
  },
  (_pair, better, other) =>
    isDouble(better.tile) &&
    !isDouble(other.tile) &&
    ((said) =>
      `${better.tile.name} fits only ${better.tile.high}s, and can go down now; ${said.other} leaves it in hand`),
);

export const longSuit = chainTheme(
  {
    id: 'long-suit',
    name: 'Play to your long suit',
    lesson:
      'The more you hold of a number, the fewer the others can. Turn the ends to that number, and keep them there: you can follow, and they cannot.',
  },
  ({ view, seat }, better, other) => {
    const unseen = unseenTiles(view);
    const count = (tiles: Laid['rest'], number: number): number => tiles.filter((tile) => shows(tile, number)).length;
    const number = better.open.find(
      (each) =>
        !other.open.includes(each) &&
        count(better.rest, each) >= 2 &&
        count(better.rest, each) >= count(unseen, each) - 1,
    );
    return (
      number !== undefined &&
      ((said) =>
        `${said.better} leaves ${aNumber(number)} open, and ${said.names.does(seat, 'hold')} ${count(better.rest, number)} of the ${count([...better.rest, ...unseen], number)} still to come; ${said.other} leaves ${endsOf(other)}`)
    );
  },
);

export const partnersNumber = chainTheme(
  {
    id: 'partners-number',
    needsAPartner: true,
    name: "Keep your partner's number open",
    lesson:
      'A player opens, and turns the ends to, the numbers that they are long in. Watch which your partner leaves, and play on the other end.',
  },
  (pair, better, other) => {
    const { view, partners, seat } = pair;
    const unseen = unseenTiles(view);
    const shown = partners
      .flatMap((partner) =>
        numbersLeftBy(pair, partner).filter(({ number }) => !lacksNumber(view.table, partner, number)),
      )
      .find(
        ({ number }) =>
          better.open.includes(number) && !other.open.includes(number) && unseen.some((tile) => shows(tile, number)),
      );
    return (
      shown !== undefined &&
      !helpsTheOthers(pair, better, other) &&
      ((said) =>
        `${said.names.whose(seat)} partner showed ${shown.number}s by playing ${shown.tile.name}: ${said.better} leaves ${aNumber(shown.number)} open, and ${said.other} does not`)
    );
  },
);

export const coverTheirNumber = chainTheme(
  {
    id: 'cover-their-number',
    name: 'Cover their number',
    lesson:
      'A number that an opponent has chosen to leave open is probably one that they hold more of. Play on it, and do not bring it back for them.',
  },
  (pair, better, other) => {
    const { view, opponents } = pair;
    const unseen = unseenTiles(view);
    const theirs = opponents
      .flatMap((seat) => numbersLeftBy(pair, seat).map((left) => ({ seat, ...left })))
      .filter(
        ({ seat, number }) => !lacksNumber(view.table, seat, number) && unseen.some((tile) => shows(tile, number)),
      );
    const openTo = ({ open }: Laid): typeof theirs => theirs.filter(({ number }) => open.includes(number));
    const shown = openTo(other).find(({ number }) => !better.open.includes(number));
    return (
      shown !== undefined &&
      openTo(better).length < openTo(other).length &&
      !helpsTheOthers(pair, better, other) &&
      ((said) =>
        `${said.names.mid(shown.seat)} showed ${shown.number}s by playing ${shown.tile.name}: ${said.other} leaves ${aNumber(shown.number)} open, and ${said.better} does not`)
    );
  },
);

export const fewAnswers = chainTheme(
  {
    id: 'few-answers',
    name: 'Leave few answers',
    lesson:
      'Count the tiles that you have not seen. The fewer of them that fit the ends you leave, the likelier the next player is stuck. The same number at both ends halves their chances.',
  },
  ({ view }, better, other) => {
    const unseen = unseenTiles(view);
    const [few, many] = [better, other].map((laid) => fitting(unseen, laid).length);
    return (
      many - few >= (view.options.players === 2 || many < 5 ? 1 : 2) &&
      ((said) =>
        `${said.better} leaves ${endsOf(better)}, which ${few || 'none'} of the ${unseen.length} unseen tiles fit; after ${said.other}, ${many} do`)
    );
  },
);

export const keepAnAnswer = chainTheme(
  {
    id: 'keep-an-answer',
    name: 'Keep an answer',
    lesson:
      'Think of your own next turn. Leave ends that your other tiles fit, so that you can still play when it comes round.',
  },
  ({ seat }, better, other) => {
    const held = (laid: Laid): number =>
      laid.open.filter((number) => laid.rest.some((tile) => shows(tile, number))).length / laid.open.length;
    return (
      held(better) > held(other) &&
      ((said) => {
        const missing = other.open.filter((number) => !other.rest.some((tile) => shows(tile, number)));
        return `${said.other} leaves ${plural(missing)} open, with none in ${said.names.whose(seat)} hand; after ${said.better}, ${some(fitting(better.rest, better))} can follow`;
      })
    );
  },
);

export const keepYourNumbers = chainTheme(
  {
    id: 'keep-your-numbers',
    name: 'Keep your numbers',
    lesson:
      'A hand with many different numbers is seldom stuck. Play from the numbers that you have twice, and keep your last of each.',
  },
  ({ seat }, better, other) => {
    const lost = ({ tile, rest }: Laid): number[] =>
      [...new Set([tile.high, tile.low])].filter((number) => !rest.some((each) => shows(each, number)));
    return (
      better.rest.length > 1 &&
      lost(other).length > lost(better).length &&
      ((said) =>
        `${said.other} gives up the last of ${said.names.whose(seat)} ${plural(lost(other))}; ${said.better} leaves more numbers in hand`)
    );
  },
);

export const shedHeavy = chainTheme(
  {
    id: 'shed-heavy',
    name: 'Shed the heavy tile',
    lesson:
      'The pips left in your hand are what a lost round costs, and what decides a block. Other things being equal, play the heaviest.',
  },
  (_pair, better, other) =>
    better.tile.pips - other.tile.pips >= 2 &&
    (() =>
      `${better.tile.name} sheds ${counted(better.tile.pips, 'pip')}, and ${other.tile.name} only ${other.tile.pips}`),
);

/** The most telling first, since a move is explained by the first that fits. */
export const CHAIN_THEMES = [
  blockWhenLight,
  holdTheLast,
  playToTheKnock,
  coverForPartner,
  shedTheDouble,
  longSuit,
  partnersNumber,
  fewAnswers,
  keepAnAnswer,
  coverTheirNumber,
  keepYourNumbers,
  shedHeavy,
];

/** Where the ends score, those that are about the pips in hand count for little or nothing. */
export const COUNTING_CHAIN_THEMES = [holdTheLast, playToTheKnock, shedTheDouble, longSuit, fewAnswers, keepAnAnswer];
