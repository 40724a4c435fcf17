import type { Refusal } from '../../core/game/game.ts';
import type { Option } from '../../core/game/options.ts';
import { checkDeal } from '../../core/game/options.ts';
import type { HandMove } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { domino, dominoSet } from '../../core/tiles/domino.ts';
import { UsageError } from '../../core/util/errors.ts';
import { times, without } from '../../core/util/lists.ts';

/** Games that begin each round from a double, the engine: the highest in round 1, and then the next. */
interface EngineOptions {
  readonly set: number;
}

export const engineOf = ({ set }: EngineOptions, round: number): Domino => domino(set - round + 1, set - round + 1);

/** A round's tiles are the set without its engine. */
export function setWithoutEngine(options: EngineOptions, round: number): readonly Domino[] {
  return round <= options.set + 1 ? without(dominoSet(options.set), engineOf(options, round)) : [];
}

/** By number: how many tiles show it, the engine apart. */
export const unlaidBeside = ({ set }: EngineOptions, engine: Domino): number[] =>
  times(set + 1, (half) => set + (half === engine.high ? 0 : 1));

/** `sets` are in rising order, three apart. */
export function engineOptions(sets: readonly number[], usualSet: number): Option[] {
  const others = sets.filter((set) => set !== usualSet).map((set) => `${set + 1} with --set ${set}`);
  return [
    {
      key: 'rounds',
      kind: 'number',
      min: 1,
      max: 13,
      help: 'end the match after this many rounds',
      usual: `one for each double: ${[usualSet + 1, ...others].join(', or ')}`,
    },
    {
      key: 'set',
      kind: 'number',
      min: Math.min(...sets),
      max: Math.max(...sets),
      step: 3,
      only: sets,
      help: 'the highest number on a tile',
      usual: String(usualSet),
    },
  ];
}

export function checkEngines(players: number, rounds: number, set: number, hand: number): void {
  if (rounds > set + 1)
    throw new UsageError(`a double-${set} set has ${set + 1} doubles, so --rounds is at most ${set + 1}.`);
  checkDeal(players, hand, dominoSet(set).length - 1, `a double-${set} set without its engine`, set < 12);
}

/** Why a draw or a knock is refused, in a game where a stuck player draws one tile. `due` is the first legal move. */
export function whyNotStuck(due: HandMove, move: HandMove, boneyard: number, orElse = ''): Refusal | null {
  if (move.kind === due.kind) return null;
  if (due.tile) return { code: 'must-play', message: `${due.tile.name} fits, and a player who can play must${orElse}` };
  if (move.kind === 'knock') return { code: 'must-draw', message: 'a stuck player must draw one tile before knocking' };
  return {
    code: 'no-draw',
    message: `${boneyard > 0 ? 'only one tile may be drawn' : 'there is nothing left to draw'}; a stuck player knocks`,
  };
}
