import type { Move } from '../../games/game.ts';
import type { Choice } from './presenter.ts';

/** The top row of the keyboard. */
export const SLOT_KEYS = '1234567890-=';

export const NO_CHOICE: Choice = { slots: [], slot: null, move: null };

const around = (index: number, by: number, count: number): number => (index + by + count) % count;

/** Equal moves need not be one object, so they are told apart by what they hold. */
export function pointAtMove(slots: Choice['slots'], wanted: Move): Choice {
  const same = (move: Move): boolean => JSON.stringify(move) === JSON.stringify(wanted);
  const slot = slots.findIndex((moves) => moves.some(same));
  return slot < 0 ? { slots, slot: null, move: null } : { slots, slot, move: slots[slot].find(same) ?? null };
}

/** Where a key moves the cursor, or null if it is not a key that does. `prefer` picks among a slot's moves. */
export function steer(choice: Choice, key: string, prefer: (moves: readonly Move[]) => Move): Choice | null {
  const { slots } = choice;
  if (slots.length === 0) return null;
  const pointAt = (slot: number): Choice => ({
    slots,
    slot,
    move: slots[slot].length > 0 ? prefer(slots[slot]) : null,
  });

  const numbered = key.length === 1 ? SLOT_KEYS.indexOf(key) : -1;
  if (numbered >= 0) return numbered < slots.length ? pointAt(numbered) : null;
  if (key === 'home' || key === 'end') return pointAt(key === 'home' ? 0 : slots.length - 1);

  const by = key === 'left' || key === 'up' ? -1 : 1;
  const from = choice.slot ?? (by > 0 ? -1 : 0);
  if (key === 'left' || key === 'right') return pointAt(around(from, by, slots.length));
  if (key !== 'up' && key !== 'down' && key !== 'tab') return null;

  const moves = slots[from] ?? [];
  if (key !== 'tab' && moves.length > 1) {
    return { ...choice, move: moves[around(choice.move ? moves.indexOf(choice.move) : -1, by, moves.length)] };
  }
  // With nothing to choose on this tile, go to the next one that can be played.
  const others = slots.map((_, step) => around(from, by * (step + 1), slots.length));
  const playable = others.find((slot) => slots[slot].length > 0);
  return playable === undefined ? null : pointAt(playable);
}
