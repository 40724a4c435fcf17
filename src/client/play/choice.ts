import type { Move } from '../../core/game/game.ts';
import type { HandMove } from '../../core/game/rounds.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import type { Choice, Picker } from '../../games/shared/picking.ts';
import { indexIn } from './keys.ts';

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

export const pointAtSlot = (slots: Choice['slots'], slot: number): Choice => ({
  slots,
  slot,
  move: slots[slot]?.[0] ?? null,
});

/** Where the cursor starts in a puzzle, since any move that it rested on might be the answer. */
export const nothingPicked = (slots: Choice['slots'], { hasOneSlot }: Picker): Choice => ({
  slots,
  slot: hasOneSlot ? 0 : null,
  move: null,
});

/** Where the cursor starts in a match. */
export const firstPlayable = (slots: Choice['slots']): Choice =>
  pointAtSlot(
    slots,
    Math.max(
      0,
      slots.findIndex((moves) => moves.length > 0),
    ),
  );

/** Where a key moves the cursor, or null if it is not a key that does. */
export function steer(choice: Choice, key: string, picker?: Picker): Choice | null {
  const { slots } = choice;
  if (slots.length === 0) return null;
  const pointAt = (slot: number): Choice => pointAtSlot(slots, slot);

  const byDigit = /^\d$/.test(key) ? picker?.slotForDigit?.(choice, Number(key)) : undefined;
  const numbered = indexIn(key, 'slot') ?? byDigit ?? (key.length === 1 ? SLOT_KEYS.indexOf(key) : -1);
  if (numbered >= 0) return numbered < slots.length ? pointAt(numbered) : null;
  if (key === 'home' || key === 'end') return pointAt(key === 'home' ? 0 : slots.length - 1);

  const by = key === 'left' || key === 'up' || key === 'wheel-up' ? -1 : 1;
  const from = choice.slot ?? (by > 0 ? -1 : 0);
  if (key === 'left' || key === 'right' || key.startsWith('wheel-')) return pointAt(around(from, by, slots.length));
  if (key !== 'up' && key !== 'down' && key !== 'tab') return null;

  const moves = slots[from] ?? [];
  if (key !== 'tab' && moves.length > 1) {
    const place = choice.move ? moves.indexOf(choice.move) : by > 0 ? -1 : 0;
    return { ...choice, move: moves[around(place, by, moves.length)] };
  }
  // With nothing to choose on this tile, go to the next one that can be played.
  const others = slots.map((_, step) => around(from, by * (step + 1), slots.length));
  const playable = others.find((slot) => slots[slot].length > 0);
  return playable === undefined ? null : pointAt(playable);
}

/**
 * The move that a click plays: one of those on offer, or one of the picked tile's at a place. A place is the last words
 * of a move's notation, and a click may stand for several; the move that is pointed at then comes first. A place
 * that is not on offer, because another has the same effect, takes the click all the same.
 */
export function clickedMove({ slots, slot, move: pointedAt }: Choice, key: string, seen: Perspective): Move | null {
  const offer = indexIn(key, 'move');
  if (offer !== null) return slots.flat()[offer] ?? null;
  if (!key.startsWith('place:') || !pointedAt) return null;
  const places = key.slice('place:'.length).split(',');
  const { tile } = pointedAt as HandMove;
  const twins = tile ? seen.legal().filter((move) => (move as HandMove).tile === tile) : [];
  const isThere = (move: Move): boolean => places.some((place) => seen.game.writeMove(move).endsWith(place));
  return [pointedAt, ...slots[slot ?? 0], ...twins].find(isThere) ?? null;
}
