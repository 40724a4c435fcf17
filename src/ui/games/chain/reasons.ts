import { countBits } from '../../../bots/tactics/bits.ts';
import { unseenByNumber } from '../../../bots/tactics/chain.ts';
import { openNumbers } from '../../../games/chain/chain.ts';
import { highestIn, inPairs } from '../../../games/chain/options.ts';
import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { chainWith, lacksNumber } from '../../../games/chain/state.ts';
import type { Seat } from '../../../games/game.ts';
import type { OptionValues } from '../../../games/options.ts';
import type { Hand } from '../../../games/rounds.ts';
import type { Domino } from '../../../tiles/domino.ts';
import { dominoSet, isDouble, shows } from '../../../tiles/domino.ts';
import { without } from '../../../util/lists.ts';
import { counted, listed } from '../../../util/text.ts';
import type { Comparison, Contender, Contrast, Reasons } from '../shared/contrast.ts';
import { canPlay, contrastIf, moreStuck, NOTABLE, worthOfATurn } from '../shared/contrast.ts';

type ChainComparison = Comparison<ChainView, ChainMove>;

/** A move that is compared, with what it leaves. */
interface Laid extends Contender<ChainMove> {
  readonly tile: Domino;
  readonly open: readonly number[];
  readonly rest: Hand;
}

function laid({ table, hand }: ChainView, contender: Contender<ChainMove>): Laid {
  const { tile, end } = contender.move;
  if (!tile) throw new TypeError('a knock or a draw is never a choice');
  return { ...contender, tile, open: openNumbers(chainWith(table, tile, end)), rest: without(hand, tile) };
}

const leaves = ({ name, open }: Laid): string =>
  `${name} leaves ${open.length === 1 ? `only ${open[0]}s` : listed(open)}`;

const lacksAll = ({ table }: ChainView, seat: Seat, { open }: Laid): boolean =>
  open.every((number) => lacksNumber(table, seat, number));

/** Who can follow, where knocks and draws have shown it or the search finds it likely. */
function shutting(comparison: ChainComparison, better: Laid, other: Laid): Contrast[] {
  const { view, names, opponents, swing } = comparison;
  const [next] = opponents;
  const gain = moreStuck(comparison, next);
  const who = names.mid(next);
  const missed = better.open.filter((number) => lacksNumber(view.table, next, number) && !other.open.includes(number));
  const lacked = ['that', 'both'][better.open.length - 1] ?? 'them all';
  const stuck = view.options.drawing
    ? `${names.act(next, 'lack')} ${lacked}, and must ${view.table.drawable > 0 ? 'draw' : 'knock'}`
    : `${names.of(next)} knocked on ${lacked}, and must knock again`;
  const [often, otherwise] = [canPlay(better, next), canPlay(other, next)];
  const text = lacksAll(view, next, better)
    ? `${leaves(better)}. ${stuck}; after ${other.name}, ${names.pronoun(next)} can play ${otherwise}`
    : missed.length > 0
      ? `${leaves(better)}. ${names.act(next, 'lack')} ${missed[0]}s, and can play ${often}; after ${other.name}, ${otherwise}`
      : `${leaves(better)}, where ${who} can play ${often}; after ${other.name}, ${otherwise}`;
  return contrastIf(gain >= NOTABLE, `stuck ${next}`, worthOfATurn(gain, swing), text);
}

function sparingPartner(comparison: ChainComparison, better: Laid, other: Laid): Contrast[] {
  const { view, seat, names, partners, swing } = comparison;
  return partners.flatMap((partner) => {
    const gain = -moreStuck(comparison, partner);
    const missed = other.open.filter(
      (number) => lacksNumber(view.table, partner, number) && !better.open.includes(number),
    );
    const text = `${other.name} leaves an open ${missed[0]}, which ${names.whose(seat)} partner ${names.mid(partner)} lacks. They can then play ${canPlay(other, partner)}; after ${better.name}, ${canPlay(better, partner)}`;
    return contrastIf(gain >= NOTABLE && missed.length > 0, `stuck ${partner}`, worthOfATurn(gain, swing), text);
  });
}

/** Holding most of what is left of a number, and keeping it open. */
function control({ view, seat, names, swing }: ChainComparison, better: Laid, other: Laid): Contrast[] {
  const unseen = unseenByNumber(view.table, view.hand).map(countBits);
  return better.open.flatMap((number) => {
    const held = better.rest.filter((tile) => shows(tile, number)).length;
    const left = held + unseen[number];
    const wasOpen = view.table.chain && openNumbers(view.table.chain).includes(number);
    const share = held === left ? `every ${number} that is left` : `${held} of the ${left} unplayed ${number}s`;
    const text = `${names.does(seat, 'hold')} ${share}: ${better.name} ${wasOpen ? `keeps the ${number} open` : `opens the ${number}`}, and ${other.name} ${wasOpen ? 'covers it' : 'does not'}`;
    const rules = !other.open.includes(number) && held > 0 && held >= unseen[number] && (held > 1 || held === left);
    return contrastIf(rules, 'control', (swing * 0.14 * held) / left, text);
  });
}

/** What each move leaves in the hand. */
function handLeft(
  { view, seat, names, swing }: ChainComparison,
  better: Laid,
  other: Laid,
  pipsCount: boolean,
): Contrast[] {
  const has = (hand: Hand, number: number): boolean => hand.some((tile) => shows(tile, number));
  const lostBy = ({ tile, rest }: Laid): number[] =>
    [...new Set([tile.high, tile.low])].filter((number) => !has(rest, number));
  const [lost, alsoLost] = [lostBy(other), lostBy(better)];
  const fitting = ({ open, rest }: Laid): number =>
    rest.filter((tile) => open.some((number) => shows(tile, number))).length;
  const heavier = better.tile.pips - other.tile.pips;
  const whose = names.whose(seat);
  return [
    ...contrastIf(
      isDouble(better.tile) && !isDouble(other.tile),
      'double',
      swing * 0.06,
      `${better.name} gets rid of a double, which fits only one number, while there is a place for it; ${other.name} keeps it in hand`,
    ),
    ...contrastIf(
      pipsCount && heavier >= 3,
      'pips left',
      heavier * 0.3,
      `${better.name} sheds ${counted(better.tile.pips, 'pip')}, and ${other.name} only ${other.tile.pips}`,
    ),
    ...contrastIf(
      lost.length > alsoLost.length && view.hand.length > 2,
      'variety',
      swing * 0.04,
      `${other.name} gives up ${whose} last ${listed(lost)}, which ${better.name} keeps`,
    ),
    ...contrastIf(
      fitting(better) > fitting(other),
      'fitting',
      swing * 0.025 * (fitting(better) - fitting(other)),
      `${better.name} leaves ends that fit ${fitting(better)} of ${whose} other tiles; ${other.name}, ${fitting(other) || 'none'}`,
    ),
  ];
}

/** How many of the tiles that the next seat might hold could be laid. */
function answers({ view, swing }: ChainComparison, better: Laid, other: Laid): Contrast[] {
  const byNumber = unseenByNumber(view.table, view.hand);
  const unseen = dominoSet(highestIn(view.options)).filter(({ high, low }) => byNumber[high] & (1 << low));
  const [few, many] = [better, other].map(
    ({ open }) => unseen.filter((tile) => open.some((number) => shows(tile, number))).length,
  );
  const text = `${leaves(better)}, which ${few || 'none'} of the ${unseen.length} unseen tiles fit; after ${other.name}, ${many} do`;
  return contrastIf(many - few >= 2 && !inPairs(view.options), 'answers', swing * 0.01 * (many - few), text);
}

/** `pipsCount` is whether the pips left in hand are ever scored. */
export const chainReasons = (pipsCount = true): Reasons<ChainView, ChainMove> => ({
  shedding: pipsCount,
  name: (_view, { kind, tile, end }, alike) => (tile ? `${tile.name}${alike.length > 0 ? ` ${end}` : ''}` : kind),

  contrasts(comparison) {
    const [better, other] = [comparison.better, comparison.other].map((each) => laid(comparison.view, each));
    const { scoring = 'pips' } = comparison.view.options as OptionValues;
    const inPips = pipsCount && scoring === 'pips';
    return [
      ...shutting(comparison, better, other),
      ...sparingPartner(comparison, better, other),
      ...control(comparison, better, other),
      ...handLeft(comparison, better, other, inPips),
      ...answers(comparison, better, other),
    ];
  },
});
