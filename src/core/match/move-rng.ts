import type { Seat } from '../game/game.ts';
import { fairRng, type Rng } from '../tiles/shuffle.ts';

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function hashSeed(seed: string): number {
  let hash = 1;
  for (let index = 0; index < seed.length; index++) hash = scramble(hash + seed.charCodeAt(index));
  return hash;
}

/** A bot's random numbers for one move. They carry nothing over from earlier moves, so undo and resume cannot disturb them. */
export function rngFor(seedHash: number, seat: Seat, moveNumber: number): Rng {
  let counter = scramble(scramble(seedHash + seat) + moveNumber);
  return fairRng(() => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter);
  });
}
