import type { ReactNode } from 'react';
import type { Sitting } from '../../client/play/sitting.ts';
import { useRedrawOn } from '../widgets/use-redraw.ts';
import { TableView } from './TableView.tsx';

/** Something that a button at the table does. */
export interface Command {
  readonly label: string;
  /** The key that does the same. */
  readonly key?: string;
  run(): void;
}

export interface TablePageProps extends Omit<Sitting, 'preferences'> {
  /** By default, those that this browser keeps. */
  readonly preferences?: Sitting['preferences'];
  /** The way back. A player is asked first, while the match is on. */
  onLeave(): void;
  /** What leaving would mean, for that question. */
  readonly leaving?: string;
  /** More for the menu, such as resigning. The menu closes before one is run. */
  readonly commands?: readonly Command[];
  /** The buttons under the result, the chief one first. The table adds the rematch that a hosted room offers. */
  readonly afterMatch?: readonly Command[];
  /** Shown with the result. The table itself shows the tally, the ratings and who wants a rematch. */
  readonly children?: ReactNode;
}

/** A match in play, from one seat or an onlooker's. It fills its parent, which must have a height. Give each seat its own `key`. */
export function TablePage({ seat }: TablePageProps): ReactNode {
  useRedrawOn(seat);
  return <TableView seen={seat.publicView} position={seat.publicView.position} />;
}
