import type { ReactElement, ReactNode } from 'react';
import { type Game, type Seat, sidesOf } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import type { Message } from '../../core/language/message.ts';
import { useLanguage } from '../language.ts';
import { Group } from '../widgets/Group.tsx';
import { m } from './messages.en.ts';

interface SidesProps {
  readonly game: Game;
  readonly options: Options;
  /** The reader's seat, or the one that they would get. */
  readonly viewer: Seat | null;
  children(seats: readonly Seat[]): ReactNode;
}

/** A table's seats, with partners together under one heading. */
export function Sides({ game, options, viewer, children }: SidesProps): ReactElement {
  const t = useLanguage();
  const sides = sidesOf(game, options);
  if (sides.length === options.players) return <Group heading={t(m.seats)}>{children(sides.flat())}</Group>;
  const isOwn = (side: readonly Seat[]): number => Number(side.includes(viewer ?? -1));
  const heading = (side: readonly Seat[], index: number): Message =>
    viewer === null ? m.side({ number: index + 1 }) : isOwn(side) ? m.yourSide : m.againstYou;
  return (
    <div className="sides">
      {sides
        .toSorted((a, b) => isOwn(b) - isOwn(a))
        .map((side, index) => (
          <Group key={side[0]} heading={t(heading(side, index))}>
            {children(side)}
          </Group>
        ))}
    </div>
  );
}
