import type { ReactElement } from 'react';
import type { Seat } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { perspectiveOf } from '../../core/match/perspective.ts';
import { TableView } from '../table/TableView.tsx';

export const Replay = ({ match, seat = 0 }: { match: Match; seat?: Seat; onBack(): void }): ReactElement => (
  <TableView seen={perspectiveOf(match, seat)} position={0} />
);
