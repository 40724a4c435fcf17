import type { ReactNode } from 'react';
import type { Move } from '../../games/game.ts';
import { chosen, strong } from '../art/palette.ts';
import type { Picture } from '../art/picture.ts';
import { padded, shortened, widthOf, wrapped } from '../art/picture.ts';
import type { Size } from '../terminal/terminal.ts';
import { Art } from './Art.tsx';
import type { Choice, TableProps } from './presenter.ts';

interface Props<M extends Move> extends Pick<TableProps<never, M>, 'choice' | 'prompt' | 'area'> {
  /** The moves to offer: by default, those of the slot that is pointed at. */
  readonly moves?: readonly M[];
  label(move: M): string;
  /** What to say of a slot that has no moves. */
  readonly nothing?: string;
  /** Set at the right, if there is room. */
  readonly aside?: string;
}

const SHORTEST_PROMPT = 11;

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
  const whole = onOffer.map((move) => offered(label(move), move === choice.move)).join('');
  const place = choice.move ? onOffer.indexOf(choice.move) : -1;
  const crowded = place >= 0 && widthOf(whole) > area.columns - SHORTEST_PROMPT;
  const menu = crowded
    ? `${offered(label(onOffer[place]), true)} ${place + 1} of ${onOffer.length}: ↑↓ for the others`
    : whole;
  const rest = choosing ? ` ${menu || nothing || 'That tile does not fit. Pick one marked ▲.'}` : '';
  const line = strong(shortened(choosing ? `${prompt}:` : prompt, Math.max(1, area.columns - widthOf(rest)))) + rest;
  const spare = area.columns - widthOf(aside);
  return <Art>{widthOf(line) < spare ? padded(line, spare) + aside : line}</Art>;
}

/** The same as a column, with a line of `detail` under the move that is picked. */
export function menuPicture<M extends Move>(
  prompt: string,
  choice: Choice<M>,
  area: Size,
  label: (move: M) => string,
  detail: (move: M) => string,
): Picture {
  const moves = choice.slots[choice.slot ?? 0] ?? [];
  return [
    ...wrapped(prompt, area.columns - 2).map((line) => `  ${strong(line)}`),
    ...moves.flatMap((move) => [
      offered(label(move), move === choice.move),
      ...(move === choice.move && detail(move) ? [`    ${detail(move)}`] : []),
    ]),
  ].slice(-area.rows);
}
