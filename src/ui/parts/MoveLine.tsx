import type { ReactNode } from 'react';
import type { Move } from '../../games/game.ts';
import { chosen, strong } from '../art/palette.ts';
import { padded, shortened, widthOf } from '../art/picture.ts';
import { Art } from './Art.tsx';
import type { TableProps } from './presenter.ts';

interface Props<M extends Move> extends Pick<TableProps<never, M>, 'choice' | 'prompt' | 'area'> {
  /** The moves to offer: by default, those of the slot that is pointed at. */
  readonly moves?: readonly M[];
  label(move: M): string;
  /** What to say of a slot that has no moves. */
  readonly nothing?: string;
  /** Set at the right, if there is room. */
  readonly aside?: string;
}

export const offered = (label: string, picked: boolean): string => (picked ? chosen(`▸ ${label} `) : `  ${label} `);

/** Whose turn it is, and the moves on offer. */
export function MoveLine<M extends Move>({
  choice,
  prompt,
  area,
  moves,
  label,
  nothing,
  aside = '',
}: Props<M>): ReactNode {
  const choosing = choice.slot !== null && choice.slots.some((slot) => slot.length > 0);
  const onOffer = moves ?? choice.slots[choice.slot ?? 0] ?? [];
  const menu = onOffer.map((move) => offered(label(move), move === choice.move)).join('');
  const rest = choosing ? ` ${menu || nothing || 'That tile does not fit. Pick one marked ▲.'}` : '';
  const line = strong(shortened(choosing ? `${prompt}:` : prompt, Math.max(1, area.columns - widthOf(rest)))) + rest;
  const spare = area.columns - widthOf(aside);
  return <Art>{widthOf(line) < spare ? padded(line, spare) + aside : line}</Art>;
}
