import type { Game } from '../../src/core/game/game.ts';
import { leadOf } from '../../src/core/game/game.ts';
import type { HandMove, Round, RoundView } from '../../src/core/game/rounds.ts';
import { english } from '../../src/core/language/message.ts';
import { best, times } from '../../src/core/util/lists.ts';
import { bestTrain } from '../../src/games/mexican-train/plan.ts';
import type { TrainMove, TrainView } from '../../src/games/mexican-train/state.ts';
import { tacticsOf } from '../../src/games/strategies.ts';
import type { Mover } from '../../src/search/movers.ts';
import { moverFor } from '../../src/search/movers.ts';
import { pickAny, pickBest } from '../../src/search/pick.ts';
import { winShare } from '../../src/search/sampling/evaluation.ts';
import type { HandTurn } from '../../src/search/sampling/evidence.ts';
import { gatherEvidence } from '../../src/search/sampling/gather-evidence.ts';
import { Sampler } from '../../src/search/sampling/sampler.ts';
import { Work } from '../../src/search/sampling/work.ts';
import type { Strategy } from '../../src/search/strategy.ts';
import type { Tactics } from '../../src/search/tactics.ts';

const FLAT_DEALS = 200;
const TREE_ITERATIONS = 1000;
const EXPLORATION = 0.7;

/** Deals that fit the knocks, draws and passes, with no thought for which moves were chosen. */
function plainDeals(turn: HandTurn, tactics: Tactics): () => Round {
  const evidence = gatherEvidence(turn.view, turn.history(), tactics);
  const history = evidence.history.map((observation) => ({ ...observation, move: { kind: 'unseen', tile: null } }));
  const sampler = new Sampler(turn, tactics, { ...evidence, history }, new Work());
  return () => sampler.next().round;
}

function finish(
  { rules }: Tactics,
  start: Round,
  choose: (round: Round, moves: readonly HandMove[]) => HandMove,
): Round {
  let round = start;
  while (round.table.turn !== null) {
    round = rules.play(round, choose(round, rules.moves(round.table, round.hands[round.table.turn])));
  }
  return round;
}

const share = (tactics: Tactics, { table }: Round, seat: number): number =>
  winShare(leadOf(tactics.rules, table.options, table.scores, seat));

/** Tries every move in the same imagined deals, with greedy playouts. */
function flat(turn: HandTurn, tactics: Tactics): HandMove {
  const deals = times(FLAT_DEALS, plainDeals(turn, tactics));
  const greedy = ({ table, hands }: Round, moves: readonly HandMove[]): HandMove =>
    pickBest(moves, (move) => tactics.gain(table, move, hands[table.turn ?? 0]), turn.rng);
  const wins = (move: HandMove): number =>
    deals.reduce(
      (won, deal) => won + share(tactics, finish(tactics, tactics.rules.play(deal, move), greedy), turn.seat),
      0,
    );
  return best(turn.legal, wins);
}

interface Node {
  readonly seat: number;
  readonly children: Map<string, Node>;
  visits: number;
  offers: number;
  wins: number;
}

const leaf = (seat: number): Node => ({ seat, children: new Map(), visits: 0, offers: 0, wins: 0 });

const promise = ({ wins, visits, offers }: Node): number =>
  visits === 0 ? Number.MAX_VALUE : wins / visits + EXPLORATION * Math.sqrt(Math.log(offers) / visits);

/** Single-observer information-set Monte Carlo tree search, with random playouts. */
function tree(turn: HandTurn, tactics: Tactics, game: Game): HandMove {
  const deal = plainDeals(turn, tactics);
  const root = leaf(turn.seat);

  for (let iteration = 0; iteration < TREE_ITERATIONS; iteration++) {
    const path: Node[] = [];
    const end = finish(tactics, deal(), ({ table }, moves) => {
      const node = path.at(-1) ?? root;
      if (node !== root && node.visits === 0) return pickAny(moves, turn.rng);
      const branches = moves.map((move) => {
        const key = `${table.turn} ${game.writeMove(move)}`;
        const child = node.children.get(key) ?? leaf(table.turn ?? 0);
        node.children.set(key, child);
        child.offers++;
        return { move, child };
      });
      const { move, child } = pickBest(branches, (branch) => promise(branch.child), turn.rng);
      path.push(child);
      return move;
    });
    for (const node of path) {
      node.visits++;
      node.wins += share(tactics, end, node.seat);
    }
  }
  return best(turn.legal, (move) => root.children.get(`${turn.seat} ${game.writeMove(move)}`)?.visits ?? 0);
}

/** For Mexican Train: plans the train that sheds most, and throws the other tiles elsewhere, heaviest first. */
const planner: Pick<Strategy<TrainView, TrainMove>, 'choose'> = {
  choose(_level, { seat, view: { table, hand }, legal, rng }) {
    const plan = bestTrain(hand, table.trains[seat].end, 0.01, 100_000);
    const rate = ({ tile, train }: TrainMove): number => {
      if (!tile) return -1;
      if (train === seat) return (tile === plan[0] ? 100 : 0) + tile.pips;
      return (plan.includes(tile) ? 0 : 200) + tile.pips;
    };
    return pickBest(legal, rate, rng);
  },
};

const RIVALS = { flat, tree };
export type Rival = keyof typeof RIVALS | 'planner';

/** The two usual kinds of search bot, for `hard` to be measured against. */
export function rivalMover(game: Game, kind: Rival): Mover {
  if (kind === 'planner') return moverFor(planner, 'hard');
  const tactics = tacticsOf(game);
  if (!tactics) throw new TypeError(`${english(game.name)} cannot be searched`);
  const rival: Pick<Strategy<RoundView, HandMove>, 'choose'> = {
    choose: (_level, turn) => RIVALS[kind](turn, tactics, game),
  };
  return moverFor(rival, 'hard');
}
