import type { Seat } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Setup } from '../../core/match/match.ts';
import { Match } from '../../core/match/match.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { dominoSet } from '../../core/tiles/domino.ts';
import { minus, range, replaced } from '../../core/util/lists.ts';
import { fits, openNumbers } from '../../games/chain/chain.ts';
import { openingTile } from '../../games/chain/opening.ts';
import type { ChainOptions } from '../../games/chain/options.ts';
import { highestIn, seatsOf, sideOf } from '../../games/chain/options.ts';
import type { ChainMove, ChainState, ChainView } from '../../games/chain/state.ts';
import { tacticsOf } from '../../games/strategies.ts';
import type { Tactics } from '../../search/tactics.ts';
import type { ChainMatch, ChainObservation } from './fitting.ts';
import { fittingMatch, replayed } from './fitting.ts';
import type { Typed } from './lines.ts';
import { onLine } from './lines.ts';
import { m } from './messages.en.ts';
import type { TypedMove } from './typed-moves.ts';
import { numbered } from './typed-moves.ts';

export interface KnownHand {
  readonly seat: Seat;
  readonly tiles: readonly Domino[];
  readonly line: number;
}

const isOpen = (match: ChainMatch): boolean => !match.ending(null);

/** Follows a sheet move by move, always in a deal that fits all that it has said so far. */
export class SheetRound {
  private match: ChainMatch;
  private readonly pinned = new Map<number, Domino>();
  private readonly history: ChainObservation[] = [];
  private readonly options: ChainOptions;
  private readonly set: readonly Domino[];
  private readonly tactics: Tactics;

  constructor(
    private readonly setup: Setup,
    private readonly hands: readonly KnownHand[],
  ) {
    const tactics = tacticsOf(setup.game);
    if (!tactics) throw new TypeError('a game of a chain has tactics');
    [this.tactics, this.options] = [tactics, setup.options as ChainOptions];
    this.set = dominoSet(highestIn(this.options));
    for (const { seat, tiles } of hands)
      for (const [index, tile] of tiles.entries()) this.pinned.set(seat * tiles.length + index, tile);
    const rest = minus(this.set, [...this.pinned.values()]);
    const tiles = this.set.map((_, place) => this.pinned.get(place) ?? rest.splice(0, 1)[0]);
    this.match = new Match({ ...setup, shuffles: [tiles] }) as ChainMatch;
  }

  /** What each move so far came to, whichever way round the chain lies. */
  get effects(): string[] {
    return this.history.map(({ view, move }) => this.tactics.effect(view.table, move));
  }

  play(typed: TypedMove): void {
    const which = numbered(typed, this.history.length);
    const { move: said, drawn } = typed;
    if (!isOpen(this.match)) {
      if (said.kind === 'knock' && this.match.ending(null)?.view.table.outcome?.kind === 'stalemate') return;
      throw onLine(typed, m.afterTheEnd({ ...which, last: this.match.position }));
    }

    const seat = this.moverOf(said);
    if (seat === null) throw onLine(typed, m.moverUnknown(which));
    if (typed.crowded && !this.handOf(seat)) throw onLine(typed, m.drawnOrPlayed(which));
    const view = this.viewFor(seat);
    const move = this.placed(view.table, said);
    if ('ends' in move) throw onLine(typed, m.whichEnd({ ...which, ...move }));
    const fault = this.faultIn(view, seat, move, drawn);
    if (fault) throw onLine(typed, m.illegal({ ...which, why: fault }));

    if (drawn) this.pinned.set(this.set.length - view.stockSize, drawn);
    this.history.push({ view, seat, move });
    const match = this.fit(view, seat, move);
    if (match) this.match = match;
    else {
      this.history.pop();
      throw onLine(typed, m.fitsNoDeal({ ...which, why: this.whyNoDeal(view.table, seat, move) }));
    }
  }

  /** `typed` is what to blame if it is not known who opens. */
  finish(typed: Typed): Match {
    const { match, hands, options } = this;
    const mustOpen = hands.some(({ tiles }) => tiles.includes(openingTile(this.set)));
    const isKnown = match.position > 0 || options.first !== undefined || mustOpen || hands.length === options.players;
    if (!isKnown) throw onLine(typed, m.openerUnknown);
    return match;
  }

  private handOf(seat: Seat): Hand | undefined {
    return this.hands.some((hand) => hand.seat === seat) ? this.match.view(seat).hand : undefined;
  }

  private holderOf(tile: Domino): Seat | undefined {
    return this.hands.find(({ seat }) => this.handOf(seat)?.includes(tile))?.seat;
  }

  /** Until the highest double has been laid, the deal that we hold is no guide to who has it. */
  private moverOf({ tile }: ChainMove): Seat | null {
    const { match, options } = this;
    const unknown = range(options.players).filter((seat) => !this.handOf(seat));
    if (match.position > 0 || options.first !== undefined || unknown.length === 0) return match.seatToMove();
    return (tile && this.holderOf(tile)) ?? (unknown.length === 1 ? unknown[0] : null);
  }

  private viewFor(seat: Seat): ChainView {
    const view = this.match.view(null);
    return { ...view, turn: seat, table: { ...view.table, turn: seat } };
  }

  /** The move with its end, which may go unsaid if it makes no difference. Otherwise, the ends to choose from. */
  private placed(table: ChainState, move: ChainMove): ChainMove | { readonly tile: string; readonly ends: string[] } {
    if (!move.tile || !table.chain) return { ...move, end: null };
    const ways = this.tactics.rules.moves(table, [move.tile]).filter(({ tile }) => tile) as ChainMove[];
    if (move.end !== null || ways.length === 0) return move;
    if (new Set(ways.map((way) => this.tactics.effect(table, way))).size === 1) return ways[0];
    return { tile: move.tile.name, ends: ways.map(({ end }) => end ?? '') };
  }

  /** What can be told from the table and the known hands alone. */
  private faultIn({ table }: ChainView, seat: Seat, move: ChainMove, drawn?: Domino): Message | undefined {
    const [hand, tile] = [this.handOf(seat), move.tile ?? drawn];
    if (tile) {
      const [holder, laidAt] = [this.holderOf(tile), this.history.findIndex((step) => step.move.tile === tile)];
      if (!this.set.includes(tile)) return m.notInSet({ tile: tile.name, highest: highestIn(this.options) });
      if (laidAt >= 0) return m.laidAlready({ tile: tile.name, number: laidAt + 1 });
      if (drawn && holder !== undefined) return m.drawnButHeld({ tile: tile.name, seat: holder + 1 });
      if (!drawn && holder !== (hand && seat))
        return m.notTheMovers({ seat: seat + 1, tile: tile.name, holder: holder === undefined ? null : holder + 1 });
    }
    if (!table.chain && !move.tile) return m.opensWithATile;
    const refusal = this.tactics.rules.refusal(table, hand ?? (move.tile ? [move.tile] : []), move);
    if (refusal) return table.chain ? refusal.message : m.wrongOpening({ why: refusal.message });
    return hand && move.kind === 'draw' && !drawn ? m.drawNeedsTile({ seat: seat + 1 }) : undefined;
  }

  private fit(before: ChainView, seat: Seat, move: ChainMove): ChainMatch | null {
    const { setup, options, pinned, history } = this;
    const draws = Number(move.kind === 'draw');
    const handSizes = replaced(before.handSizes, seat, before.handSizes[seat] + draws - Number(move.tile !== null));
    const mustBeOut = options.chipOut === 'both' ? seatsOf(options, sideOf(options, seat)) : [seat];
    // Whether the round is blocked may depend on the unknown hands, and it goes on for as long as it can.
    const isGood = (match: ChainMatch): boolean => isOpen(match) || mustBeOut.every((each) => handSizes[each] === 0);

    const [tiles] = this.match.shuffles.used;
    const kept = [...pinned].every(([place, tile]) => tiles[place] === tile) ? replayed(setup, tiles, history) : null;
    if (kept && isGood(kept)) return kept;
    const view = { ...before, handSizes, stockSize: before.stockSize - draws };
    return fittingMatch({ setup, pinned, history, view }, isGood);
  }

  private whyNoDeal({ chain }: ChainState, seat: Seat, { tile }: ChainMove): Message {
    if (!chain) return m.higherDouble;
    if (!tile) return m.mustHold({ seat: seat + 1, numbers: openNumbers(chain) });
    const missed = this.history.findLastIndex(
      (step) => step.seat === seat && !step.move.tile && step.view.table.chain && fits(step.view.table.chain, tile),
    );
    return missed >= 0
      ? m.wouldHaveFitted({ seat: seat + 1, tile: tile.name, number: missed + 1 })
      : m.cannotHold({ seat: seat + 1, tile: tile.name });
  }
}
