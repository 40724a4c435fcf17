import type { Refusal } from '../../core/game/game.ts';
import { eachAlone, seatAfter } from '../../core/game/game.ts';
import type { Hand, Round, RoundRules } from '../../core/game/rounds.ts';
import { dealHands, mover, openingScores } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { isDouble, otherHalf, shows } from '../../core/tiles/domino.ts';
import type { Shuffle } from '../../core/tiles/shuffle.ts';
import { replaced, times, without } from '../../core/util/lists.ts';
import { engineOf, setWithoutEngine, starterOf, unlaidBeside, whyNotStuck } from '../shared/engines.ts';
import { layoutOf, tilesPlaced } from './layout.ts';
import { m } from './messages.en.ts';
import type { Foot, FootMove, FootOptions, FootState } from './state.ts';
import { DRAW_ONE, isOpen, KNOCK_ONCE, openNumbers, penaltyIn, TOES } from './state.ts';
export interface PublishedFeet {
  readonly engine: string;
  /** In the order that they were laid, each with the matched half first. */
  readonly laid: readonly (readonly [number, number])[];
  /** The number at each open end, oldest first. */
  readonly ends: readonly number[];
  readonly foot: Foot | null;
  readonly drew: boolean;
}

function moves(table: FootState, hand: Hand): FootMove[] {
  const plays: FootMove[] = [];
  for (const tile of hand) {
    if (isOpen(table, tile.high)) plays.push({ kind: 'play', tile, on: tile.high });
    if (isOpen(table, tile.low) && !isDouble(tile)) plays.push({ kind: 'play', tile, on: tile.low });
  }
  return plays.length > 0 ? plays : [table.boneyard > 0 && !table.drew ? DRAW_ONE : KNOCK_ONCE];
}

function whyNoPlay(table: FootState, tile: Domino, on: number | null): Refusal | null {
  const { foot } = table;
  if (on !== null && shows(tile, on) && isOpen(table, on)) return null;
  if (foot && (!shows(tile, foot.number) || (on !== null && on !== foot.number)))
    return { code: 'open-foot', message: m.footIsOpen(foot) };
  if (on !== null)
    return { code: 'no-match', message: shows(tile, on) ? m.noSuchEnd({ on }) : m.noSuchHalf({ tile: tile.name, on }) };
  const fitting = [tile.high, tile.low].find((number) => isOpen(table, number));
  return fitting === undefined
    ? { code: 'no-match', message: m.fitsNoEnd({ tile: tile.name, open: openNumbers(table) }) }
    : { code: 'no-end', message: m.nameTheEnd({ move: `play ${tile.name} on ${fitting}` }) };
}

function refusal(table: FootState, hand: Hand, move: FootMove): Refusal | null {
  if (move.tile) return whyNoPlay(table, move.tile, move.on);
  return whyNotStuck(moves(table, hand)[0], move, table.boneyard);
}

function deal(options: FootOptions, previous: FootState | null, shuffle: Shuffle): Round<FootState> {
  const number = (previous?.number ?? 0) + 1;
  const engine = engineOf(options, number);
  const { hands, stock } = dealHands(
    shuffle(number - 1, setWithoutEngine(options, number)),
    options.players,
    options.hand,
  );
  const table: FootState = {
    options,
    number,
    turn: starterOf(options, number),
    scores: openingScores(options, previous),
    engine,
    newest: null,
    ends: times(options.set + 1, () => 0),
    foot: { number: engine.high, needs: options.arms },
    open: 1 << engine.high,
    doubles: 1 << engine.high,
    unlaid: unlaidBeside(options, engine),
    drew: false,
    boneyard: stock.length,
    lacks: hands.map(() => 0),
  };
  return { table, hands, stock };
}

function openIn(ends: readonly number[]): number {
  let open = 0;
  for (let number = 0; number < ends.length; number++) if (ends[number] > 0) open |= 1 << number;
  return open;
}

function play(round: Round<FootState>, move: FootMove): Round<FootState> {
  const { table } = round;
  const { options, number, engine } = table;
  let { hands, stock } = round;
  let { scores, newest, ends, foot, open, doubles, unlaid, lacks } = table;
  const seat = mover(table);
  const drew = move.kind === 'draw';

  if (move.tile) {
    const { tile } = move;
    const on = move.on ?? tile.high;
    const [counts, left] = [ends.slice(), unlaid.slice()];
    if (!foot) counts[on]--;
    left[on]--;
    if (isDouble(tile)) {
      foot = { number: on, needs: TOES };
      doubles |= 1 << on;
    } else {
      foot = foot && foot.needs > 1 ? { number: on, needs: foot.needs - 1 } : null;
      counts[otherHalf(tile, on)]++;
      left[otherHalf(tile, on)]--;
    }
    ends = counts;
    unlaid = left;
    open = foot ? 1 << on : openIn(ends);
    newest = { tile, on, before: newest };
    hands = replaced(hands, seat, without(hands[seat], tile));
  } else {
    // A new tile may bring back numbers that were missed before.
    lacks = replaced(lacks, seat, (drew ? 0 : lacks[seat]) | open);
    if (drew) [hands, stock] = [replaced(hands, seat, [...hands[seat], stock[0]]), stock.slice(1)];
  }

  const isBlocked = stock.length === 0 && unlaid.every((count, half) => count === 0 || !(open & (1 << half)));
  const isOver = hands[seat].length === 0 || isBlocked;
  if (isOver) scores = scores.map((score, each) => score + penaltyIn(options, hands[each]));
  const turn = isOver ? null : drew ? seat : seatAfter(seat, options.players);
  return {
    table: {
      options,
      number,
      turn,
      scores,
      engine,
      newest,
      ends,
      foot,
      open,
      doubles,
      unlaid,
      drew,
      boneyard: stock.length,
      lacks,
    },
    hands,
    stock,
  };
}

export const footRules: RoundRules<FootState, FootMove, PublishedFeet> = {
  lowWins: true,
  set: setWithoutEngine,
  sideOf: eachAlone,
  deal,
  moves,
  refusal,
  play,
  publish: (table) => ({
    engine: table.engine.name,
    laid: tilesPlaced(table).map(({ tile, on }) => [on, otherHalf(tile, on)]),
    ends: layoutOf(table).ends.map(({ far }) => far),
    foot: table.foot && { ...table.foot },
    drew: table.drew,
  }),
};
