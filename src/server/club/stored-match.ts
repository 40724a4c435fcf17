import type { Seat } from '../../core/game/game.ts';
import { Match } from '../../core/match/match.ts';
import { fillSeats, type Who } from '../../core/match/seats.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { isDecisionAt } from '../../games/decisions.ts';
import { memberIn } from './seating.ts';
import type { ClubStore } from './store/club-store.ts';
import type { Holder, StoredTable } from './store/tables.ts';

export interface StoredMatch {
  readonly match: Match;
  /** The positions in which a bot moved for a member. */
  readonly movedByStandIn: Set<number>;
}

/** Plays a full table's stored moves through the rules. */
export function storedMatch({ id, options, seed, seats, ...table }: StoredTable, store: ClubStore): StoredMatch {
  const who = (holder: Holder): Who =>
    holder.kind === 'bot'
      ? { player: holder.level }
      : { player: 'human', guest: true, name: store.members.nameOf(memberIn(holder) ?? 0) };
  const game = gameNamed(table.game);
  const match = new Match({
    game,
    options: game.settle(options),
    seed,
    seats: fillSeats(seats.map(who), options.players),
  });
  const movedByStandIn = new Set<number>();
  for (const { move, byStandIn } of store.tables.movesOf(id)) {
    if (byStandIn) movedByStandIn.add(match.position);
    match.playText(move);
    match.forgetOldStates();
  }
  match.notes = { startedAt: new Date(table.openedAt).toISOString(), reseated: movedByStandIn.size > 0 || undefined };
  return { match, movedByStandIn };
}

/** The position of the last choice that a seat's member made themselves, or -1. */
export const lastChoiceOf = ({ match, movedByStandIn }: StoredMatch, seat: Seat): number =>
  match.steps.findLastIndex(
    (step, position) => step.seat === seat && !movedByStandIn.has(position) && isDecisionAt(match, position),
  );
