import type { Game } from '../../core/game/game.ts';
import type { Turn } from '../../core/match/turn.ts';
import { namesOf } from '../../core/tiles/tile.ts';

/** What an outside bot is sent for a turn. Its shape is public: see docs/outside-bots.md. */
export function requestFor(game: Game, { seat, view, legal, history }: Turn): object {
  return {
    game: game.id,
    options: view.options,
    seat: seat + 1,
    scores: view.scores,
    hand: namesOf(view.hand),
    history: history().map((observation) => ({ seat: observation.seat + 1, move: game.writeMove(observation.move) })),
    view: game.publish(view),
    legal: legal.map((move) => game.writeMove(move)),
  };
}
