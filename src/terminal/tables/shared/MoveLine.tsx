import type { ReactNode } from 'react';
import type { Move } from '../../../core/game/game.ts';
import { shortened } from '../../../core/util/width.ts';
import type { Choice } from '../../../games/shared/picking.ts';
import { strong } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { padded, widthOf, wrapped } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import type { Size } from '../../tty/terminal.ts';
import { Art } from '../../widgets/Art.tsx';
import { offered } from '../../widgets/list-cursor.ts';
import type { TableProps } from '../drawing.ts';
import { m } from './messages.en.ts';

interface Props<M extends Move> extends Pick<TableProps<never, M>, 'names' | 'choice' | 'prompt' | 'area'> {
  /** The moves to offer: by default, those of the slot that is pointed at. */
  readonly moves?: readonly M[];
  label(move: M): string;
  /** What to say of a slot that has no moves. */
  readonly nothing?: string;
  /** Set at the right, if there is room. */
  readonly aside?: string;
}

const SHORTEST_PROMPT = 11;

/** A move on offer, which a click plays. */
const onOffer = <M extends Move>({ slots, move: picked }: Choice<M>, move: M, label: string): string =>
  clickable(`move:${slots.flat().indexOf(move)}`, offered(label, move === picked));

/** Whose turn it is, and the moves on offer. */
export function MoveLine<M extends Move>({
  names: { t },
  choice,
  prompt,
  area,
  moves,
  label,
  nothing,
  aside = '',
}: Props<M>): ReactNode {
  const choosing = choice.slot !== null && choice.slots.some((slot) => slot.length > 0);
  const offers = moves ?? choice.slots[choice.slot ?? 0] ?? [];
  const whole = offers.map((move) => onOffer(choice, move, label(move))).join('');
  const place = choice.move ? offers.indexOf(choice.move) : -1;
  const crowded = place >= 0 && widthOf(whole) > area.columns - SHORTEST_PROMPT;
  const menu = crowded
    ? `${onOffer(choice, offers[place], label(offers[place]))} ${clickable('down', `↑↓ ${t(m.placeAmong({ place: place + 1, count: offers.length }))}`)}`
    : whole;
  const rest = choosing ? ` ${menu || nothing || t(m.doesNotFit)}` : '';
  const line = strong(shortened(choosing ? `${prompt}:` : prompt, Math.max(1, area.columns - widthOf(rest)))) + rest;
  const spare = area.columns - widthOf(aside);
  return <Art>{widthOf(line) < spare ? padded(line, spare) + aside : line}</Art>;
}

/** The prompt and the moves on offer as a column, with a line of `detail` under the move that is picked. */
export function menuPicture<M extends Move>(
  prompt: string,
  choice: Choice<M>,
  area: Size,
  label: (move: M) => string,
  detail: (move: M) => string,
): Picture {
  const moves = choice.slots[choice.slot ?? -1] ?? [];
  return [
    ...wrapped(prompt, area.columns - 2).map((line) => `  ${strong(line)}`),
    ...moves.flatMap((move) => [
      onOffer(choice, move, label(move)),
      ...(move === choice.move && detail(move) ? [`    ${detail(move)}`] : []),
    ]),
  ].slice(-area.rows);
}
