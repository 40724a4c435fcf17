import type { Refusal, Seat } from '../../core/game/game.ts';
import { m as game } from '../../core/game/messages.en.ts';
import type { Option, Options } from '../../core/game/options.ts';
import { checkDeal, usually } from '../../core/game/options.ts';
import type { HandMove } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { domino, dominoSet } from '../../core/tiles/domino.ts';
import { UsageError } from '../../core/util/errors.ts';
import { times, without } from '../../core/util/lists.ts';
import { m } from './messages.en.ts';

/** Games that begin each round from a double, the engine: the highest in round 1, and then the next. */
interface EngineOptions {
  readonly set: number;
}

export const engineOf = ({ set }: EngineOptions, round: number): Domino => domino(set - round + 1, set - round + 1);

export const starterOf = ({ players }: Options, round: number): Seat => (round - 1) % players;

/** A round's tiles are the set without its engine. */
export function setWithoutEngine(options: EngineOptions, round: number): readonly Domino[] {
  return round <= options.set + 1 ? without(dominoSet(options.set), engineOf(options, round)) : [];
}

/** By number: how many tiles show it, the engine apart. */
export const unlaidBeside = ({ set }: EngineOptions, engine: Domino): number[] =>
  times(set + 1, (half) => set + (half === engine.high ? 0 : 1));

/** `sets` are in rising order, three apart. */
export function engineOptions(sets: readonly number[], usualSet: number): Option[] {
  const otherSets = sets.filter((set) => set !== usualSet);
  return [
    {
      key: 'rounds',
      kind: 'number',
      min: 1,
      max: 13,
      help: game.roundsHelp,
      usual: m.roundForEachDouble({ usualSet, otherSets }),
    },
    {
      key: 'set',
      kind: 'number',
      min: Math.min(...sets),
      max: Math.max(...sets),
      step: 3,
      only: sets,
      help: m.setHelp,
      usual: usually(usualSet),
    },
  ];
}

export function checkEngines(players: number, rounds: number, set: number, hand: number): void {
  if (rounds > set + 1) throw new UsageError(m.tooManyRounds({ set, doubles: set + 1 }));
  checkDeal(players, hand, dominoSet(set).length - 1, m.setWithoutEngine({ set }), set < 12);
}

/** Why a draw or a knock is refused, in a game where a stuck player draws one tile. `due` is the first legal move. */
export function whyNotStuck(due: HandMove, move: HandMove, boneyard: number, mayStop = false): Refusal | null {
  if (move.kind === due.kind) return null;
  if (due.tile)
    return { code: 'must-play', message: (mayStop ? m.mustPlayOrStop : m.mustPlay)({ tile: due.tile.name }) };
  if (move.kind === 'knock') return { code: 'must-draw', message: m.mustDraw };
  return { code: 'no-draw', message: boneyard > 0 ? m.alreadyDrew : m.nothingToDraw };
}
