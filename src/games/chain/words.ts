import { sidesOf } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { listed } from '../../core/language/english.ts';
import type { Names } from '../../core/match/names.ts';
import { isDouble, pipsIn } from '../../core/tiles/domino.ts';
import { range, sum } from '../../core/util/lists.ts';
import { capitalised } from '../../core/util/text.ts';
import { describeHands, tellTurn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import type { Chain, Link } from './chain.ts';
import { armOf, linksOf, openArms, openNumber, openNumbers } from './chain.ts';
import { countOf, countTerms } from './count.ts';
import type { ChainOptions } from './options.ts';
import { highestIn, inPairs, seatsOf, sideOf } from './options.ts';
import type { Outcome } from './outcome.ts';
import type { ChainMove, ChainView } from './state.ts';
import { chainWith, lacksNumber } from './state.ts';

type ChainEvent = Event<ChainView, ChainMove>;

/** A round that is over. */
export interface RoundEnd<O extends ChainOptions = ChainOptions> {
  readonly view: ChainView<O>;
  readonly hands: readonly Hand[];
  readonly outcome: Outcome;
  readonly names: Names;
}

/** What one game of a chain says that the others do not. */
export interface ChainVoice<O extends ChainOptions> {
  /** In a game that counts the ends: what a move would score. */
  points?(view: ChainView, move: ChainMove): number;
  /** Whether its score is forfeit, for being more than is needed. */
  overshoots?(view: ChainView, move: ChainMove): boolean;
  /** What a round is called in which nobody can move. */
  readonly stalemate: string;
  /** Where the points at the end of a round came from. */
  explainPoints(roundEnd: RoundEnd<O>): string[];
  /** Something to announce after a move. */
  announce?(event: Event<ChainView<O>, ChainMove>, names: Names): string | undefined;
  /** What this round is played for, besides the usual. */
  stakes?(view: ChainView<O>): string[];
  /** More about the table, for line mode. */
  describe?(view: ChainView, names: Names): string[];
  /** For a newcomer: what to aim for when playing a tile, and over the round. */
  readonly tips: { readonly playing: string; readonly waiting?: string };
}

const endsOf = ({ table: { chain } }: ChainView): string => listed(chain ? openNumbers(chain) : [], 'or');

export const PAST_THE_TARGET = ', past the target';

/** As in `3+2+5 = 10`. */
export const countSum = (chain: Chain): string => `${countTerms(chain).join('+')} = ${countOf(chain)}`;

/** As in `3 + 4 = 7`, or just `7`. */
export const summed = (terms: readonly number[]): string =>
  `${terms.length > 1 ? `${terms.join(' + ')} = ` : ''}${sum(terms)}`;

/** The pips in each hand that is not the winners'. */
export const losingHands = ({ view, hands, outcome }: RoundEnd): number[] =>
  hands.filter((_, seat) => !seatsOf(view.options, outcome.winner ?? -1).includes(seat)).map(pipsIn);

export const winnersScore = ({ view, outcome, names }: RoundEnd): string =>
  names.act(seatsOf(view.options, outcome.winner ?? 0), 'score');

export function pipsOfSides({ view: { options }, outcome, names }: RoundEnd): string[] {
  const totals = outcome.pips.map((pips, side) => `${pips} for ${names.all(seatsOf(options, side), false)}`);
  return outcome.kind === 'stalemate' && inPairs(options) ? [`Pips by side: ${totals.join('; ')}.`] : [];
}

export function undealt({ options, table, stockSize }: ChainView): string {
  if (!options.drawing) return stockSize > 0 ? `${stockSize} not dealt` : 'every tile dealt';
  return `boneyard ${table.drawable}${options.sleepers ? ` (+${options.sleepers} asleep)` : ''}`;
}

function tell({ move, seat, before, after }: ChainEvent, counts: boolean, brief: boolean): string {
  if (!move.tile) return brief ? 'knocked' : `had no ${endsOf(before)} and knocked`;
  const { chain, outcome } = after.table;
  const won = outcome && seatsOf(after.options, outcome.winner ?? -1).includes(seat) ? outcome.points : 0;
  const scored = counts ? after.scores[seat] - before.scores[seat] - won : 0;
  const score = scored > 0 && chain ? (brief ? ` +${scored}` : `: ${countSum(chain)}, scoring ${scored}`) : '';
  if (!before.table.chain) {
    return `opened with ${move.tile.name}${isDouble(move.tile) || !before.table.opening.forced ? '' : ', as no double was dealt'}${score}`;
  }
  const place = move.end === 'up' || move.end === 'down' ? move.end : `on the ${move.end}`;
  return (brief ? `${move.tile.name} ${place.replace('the ', '')}` : `played ${move.tile.name} ${place}`) + score;
}

function describeChain(chain: Chain | null, counts: boolean): string[] {
  if (!chain) return ['The chain is empty.'];
  const tiles = (links: readonly Link[]): string =>
    links.map(({ left, right }) => `${left}-${right}`).join(', ') || 'not started';
  const ends = openArms(chain).map((arm) => `${arm} ${openNumber(chain, arm)}`);
  const { spinner } = chain;
  const arms = spinner?.open
    ? `Up: ${tiles(armOf(chain, 'up'))}. Down: ${tiles(armOf(chain, 'down'))}.`
    : 'Its ends are not open yet.';
  return [
    `Chain: ${tiles(linksOf(chain))}. Open ends: ${ends.join(', ')}.`,
    ...(spinner ? [`The spinner is ${spinner.tile.name}. ${arms}`] : []),
    ...(counts ? [`The ends count ${countSum(chain)}.`] : []),
  ];
}

function describeLacks({ table, options, seat: viewer }: ChainView, names: Names): string[] {
  const lacks = range(options.players).flatMap((seat) => {
    const numbers = range(highestIn(options) + 1).filter(
      (number) => seat !== viewer && lacksNumber(table, seat, number),
    );
    return numbers.length > 0 ? `${names.of(seat)}, no ${numbers.map((number) => `${number}s`).join(' ')}` : [];
  });
  return lacks.length > 0 ? [`Shown so far: ${lacks.join('; ')}.`] : [];
}

export function chainWords<O extends ChainOptions>(voice: ChainVoice<O>): Words<ChainView<O>, ChainMove> {
  const counts = voice.points !== undefined;
  return {
    opening(view, names) {
      const { options, round } = view;
      const { opening } = view.table;
      const sides = inPairs(options)
        ? `${names.all(seatsOf(options, 0))} against ${names.all(seatsOf(options, 1))}. `
        : '';
      const opens = opening.forced ? 'The highest double opens.' : `${names.act(opening.seat, 'open')}, with any tile.`;
      return [`${round === 1 ? sides : `Round ${round}. `}${opens}`, ...(voice.stakes?.(view) ?? [])].join(' ');
    },

    narrate(run, names, brief) {
      const deeds = tellTurn(run, names, brief, (event) => tell(event, counts, brief));
      return [deeds, ...run.flatMap((event) => voice.announce?.(event, names) ?? [])].join(' ');
    },

    describe: (view, names) => [
      ...describeChain(view.table.chain, counts),
      `${capitalised(undealt(view))}.`,
      ...(voice.stakes?.(view) ?? []),
      ...describeLacks(view, names),
      ...(voice.describe?.(view, names) ?? []),
      ...describeHands(view, names, sidesOf({ sideOf }, view.options)),
    ],

    label(view, move) {
      const { tile, end } = move;
      if (!tile) return 'nothing fits';
      const chain = chainWith(view.table, tile, end);
      if (voice.overshoots?.(view, move)) return `ends ${countSum(chain)}${PAST_THE_TARGET}`;
      const points = voice.points?.(view, move);
      if (points !== undefined) return `ends ${countSum(chain)}${points > 0 ? `, scores ${points}` : ''}`;
      return end ? `leaves ${openNumber(chain, end)} open there` : '';
    },

    explain({ view, hands }, names) {
      const { outcome } = view.table;
      if (!outcome) return [];
      if (outcome.kind === 'target') return ['The target was reached, which ends the match at once.'];
      const out = seatsOf(view.options, sideOf(view.options, outcome.by)).filter((seat) => hands[seat].length === 0);
      const how =
        outcome.kind === 'chip-out'
          ? `${names.all(out)} chipped out: no tiles left.`
          : `${voice.stalemate}: nobody can match ${endsOf(view)}.`;
      const forNothing = !counts && outcome.winner !== null && outcome.points === 0 && !outcome.wipes;
      const [first, ...rest] = [
        ...voice.explainPoints({ view, hands, outcome, names }),
        ...(forNothing ? ['The round is won, but for no points.'] : []),
      ];
      return outcome.kind === 'chip-out' ? [how, first, ...rest] : [`${how} ${first}`, ...rest];
    },

    lacks: ({ table }, seat) => table.lacks[seat],

    coach({ table: { chain, opening }, options }, move) {
      if (!chain && opening.forced)
        return 'The first move is forced. After it, each tile must match an end of the chain.';
      if (!chain && !counts) return 'Any tile may open. A double, or a number that you hold many of, is best.';
      if (move?.kind === 'draw') return 'None of your tiles matches an open end, so you draw from the boneyard.';
      if (move?.kind === 'knock') return 'None of your tiles matches an open end, so you knock and miss the turn.';
      if (move) return voice.tips.playing;
      if (voice.tips.waiting) return voice.tips.waiting;
      return inPairs(options)
        ? 'You and your partner score together. Go out first, or hold the fewest pips.'
        : 'Be the first to play all your tiles. If all are stuck, the fewest pips win.';
    },
  };
}
