import { linksOf, openNumber } from '../../../games/block/chain.ts';
import { sideOf } from '../../../games/block/options.ts';
import type { Outcome } from '../../../games/block/scoring.ts';
import type { BlockMove, BlockView } from '../../../games/block/state.ts';
import type { Seat } from '../../../games/game.ts';
import type { Hand } from '../../../games/rounds.ts';
import { isDouble, otherHalf, pipsIn } from '../../../tiles/domino.ts';
import { range, runs, sum } from '../../../util/lists.ts';
import { capitalised, counted, listed } from '../../../util/text.ts';
import { describeHands, tileDrawn } from '../../parts/hands.ts';
import type { Event, Words } from '../../parts/presenter.ts';
import type { Names } from '../../text/names.ts';

type BlockEvent = Event<BlockView, BlockMove>;

const seatsOf = ({ options }: BlockView, side: number): Seat[] =>
  range(options.players).filter((seat) => sideOf(options, seat) === side);

const endsOf = ({ table: { chain } }: BlockView): string =>
  listed([...new Set(chain ? [chain.left, chain.right] : [])], 'or');

export function undealt({ options, table, stockSize }: BlockView): string {
  if (!options.drawing) return `${stockSize} not dealt`;
  return `boneyard ${table.drawable}${options.sleepers ? ` (+${options.sleepers} asleep)` : ''}`;
}

function tellDraws(draws: readonly BlockEvent[], brief: boolean): string {
  const seen = draws.flatMap((event) => tileDrawn(event)?.name ?? []);
  if (brief) return `drew ${draws.length}`;
  return `drew ${seen.length > 0 && seen.length < 5 ? listed(seen) : counted(draws.length, 'tile')}`;
}

function tell({ move, before }: BlockEvent, brief: boolean): string {
  if (!move.tile) return brief ? 'knocked' : `had no ${endsOf(before)} and knocked`;
  if (!before.table.chain)
    return `opened with ${move.tile.name}${isDouble(move.tile) ? '' : ', as no double was dealt'}`;
  return brief ? `${move.tile.name} ${move.end}` : `played ${move.tile.name} on the ${move.end}`;
}

function explainPoints(
  view: BlockView,
  hands: readonly Hand[],
  { kind, winner, points, pips }: Outcome,
  names: Names,
): string {
  if (winner === null) return 'The fewest pips are tied, so nobody scores.';
  const winners = seatsOf(view, winner);
  const scores = names.act(winners, 'score');
  if (view.options.scoring === 'games') return `${scores} 1 for the round.`;
  const against = hands.filter((_, seat) => !winners.includes(seat)).map(pipsIn);
  if (kind === 'stalemate') {
    return `${scores} the difference: ${against.join(' + ')} - ${pips[winner]} = ${points}.`;
  }
  return `${scores} the opponents' pips: ${against.length > 1 ? `${against.join(' + ')} = ` : ''}${sum(against)}.`;
}

export const blockWords: Words<BlockView, BlockMove> = {
  opening(view, names) {
    const sides = view.options.teams ? `${names.all(seatsOf(view, 0))} against ${names.all(seatsOf(view, 1))}. ` : '';
    return `${view.round === 1 ? sides : `Round ${view.round}. `}The highest double opens.`;
  },

  narrate(run, names, brief) {
    const isDraw = ({ move }: BlockEvent): boolean => move.kind === 'draw';
    const deeds = runs(run, (earlier, later) => isDraw(earlier) && isDraw(later)).map((events) =>
      isDraw(events[0]) ? tellDraws(events, brief) : tell(events[0], brief),
    );
    return `${names.of(run[0].seat)}${brief ? ':' : ''} ${deeds.join(brief ? ', ' : ', then ')}.`;
  },

  describe(view, names) {
    const { chain } = view.table;
    const links = linksOf(chain).map(({ left, right }) => `${left}-${right}`);
    return [
      chain
        ? `Chain: ${links.join(', ')}. Open ends: left ${chain.left}, right ${chain.right}.`
        : 'The chain is empty.',
      `${capitalised(undealt(view))}.`,
      ...describeHands(view, names),
    ];
  },

  label({ table: { chain } }, { tile, end }) {
    if (!tile) return 'nothing fits';
    return chain && end ? `leaves ${otherHalf(tile, openNumber(chain, end))} open there` : '';
  },

  explain({ view, hands }, names) {
    const { outcome } = view.table;
    if (!outcome) return [];
    const totals = outcome.pips.map(
      (pips, side) => `${pips} for ${names.all(seatsOf(view, side)).replace(/^You\b/, 'you')}`,
    );
    const out = seatsOf(view, outcome.winner ?? 0).filter((seat) => view.handSizes[seat] === 0);
    return [
      outcome.kind === 'chip-out'
        ? `${names.all(out)} chipped out: no tiles left.`
        : `Stalemate: nobody can match ${endsOf(view)}. The fewest pips win.`,
      ...(outcome.kind === 'stalemate' && view.options.teams ? [`Pips by side: ${totals.join('; ')}.`] : []),
      explainPoints(view, hands, outcome, names),
    ];
  },

  coach({ table: { chain }, options }, move) {
    if (!chain) return 'The first move is forced. After it, each tile must match an end of the chain.';
    if (move?.kind === 'draw') return 'None of your tiles matches an open end, so you draw from the boneyard.';
    if (move?.kind === 'knock') return 'None of your tiles matches an open end, so you knock and miss the turn.';
    if (move) return 'A tile marked ▲ matches an open end, L or R. Shed doubles and heavy tiles.';
    return options.teams
      ? 'You and your partner score together. Go out first, or hold the fewest pips.'
      : 'Be the first to play all your tiles. If all are stuck, the fewest pips win.';
  },
};
