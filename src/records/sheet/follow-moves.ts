import type { Message } from '../../core/language/message.ts';
import type { Setup } from '../../core/match/match.ts';
import type { Arm } from '../../games/chain/chain.ts';
import { m } from './messages.en.ts';
import type { KnownHand } from './sheet-round.ts';
import { SheetRound } from './sheet-round.ts';
import type { TypedMove } from './typed-moves.ts';

/** A round with all its moves made, and what its reader should be told of them. */
export interface Followed {
  readonly round: SheetRound;
  readonly doubts: readonly Message[];
}

const OPPOSITE = new Map<Arm | null, Arm>([
  ['left', 'right'],
  ['right', 'left'],
]);

function mirrored(typed: TypedMove): TypedMove {
  const { move } = typed;
  return move.tile ? { ...typed, move: { ...move, end: OPPOSITE.get(move.end) ?? move.end } } : typed;
}

/**
 * The rules lay an opening tile with its larger half on the left. One that was typed low half first may have lain the
 * other way, so the named ends are tried both ways round.
 */
export function followMoves(setup: Setup, hands: readonly KnownHand[], moves: readonly TypedMove[]): Followed {
  function follow(typed: readonly TypedMove[]): { readonly round: SheetRound; readonly fault?: unknown } {
    const round = new SheetRound(setup, hands);
    try {
      for (const move of typed) round.play(move);
      return { round };
    } catch (fault) {
      return { round, fault };
    }
  }

  const usual = follow(moves);
  const opening = moves[0]?.lowFirst && moves.slice(1).some(({ move }) => OPPOSITE.has(move.end)) && moves[0].move.tile;
  const turned = opening ? follow(moves.map(mirrored)) : null;
  if (!opening || !turned || turned.fault) {
    if (!usual.fault) return { round: usual.round, doubts: [] };
    throw turned && turned.round.effects.length > usual.round.effects.length ? turned.fault : usual.fault;
  }
  if (usual.fault) {
    const swapped = m.endsSwapped({ typed: moves[0].text, tile: opening.name, low: opening.low });
    return { round: turned.round, doubts: [swapped] };
  }
  const matters = usual.round.effects.join() !== turned.round.effects.join();
  const assumed = m.endsAssumed({ typed: moves[0].text, tile: opening.name, high: opening.high });
  return { round: usual.round, doubts: matters ? [assumed] : [] };
}
