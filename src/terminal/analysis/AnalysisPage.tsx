import type { ReactNode } from 'react';
import { useState } from 'react';
import { pointAtMove } from '../../client/play/choice.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import { LONGEST_REASON } from '../../coach/advice/advice.ts';
import { movesOnOffer } from '../../games/presenters.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { helpful } from '../drawing/palette.ts';
import { TablePage } from '../table-page/TablePage.tsx';
import { drawingOf } from '../tables/drawings.ts';
import { useNavigation } from '../tty/App.tsx';
import { bestPlayKey } from './position-pages.tsx';
import { rankingLine } from './ranking.ts';

interface Props {
  readonly advice: Advice;
  /** The rank of the move to point at, and of the one that was played. */
  readonly picked: number;
  readonly played?: number;
  readonly prompt: string;
  /** A sentence to go before the reason. */
  readonly lead?: string;
  readonly corner: string;
  readonly keys: readonly KeyTip[];
}

/** A position with its leading moves under it, and the reason for the one that is pointed at. The best is set against the one played. */
export function AnalysisPage({ advice, picked, played, lead, keys, ...page }: Props): ReactNode {
  const { area } = useNavigation();
  const { seen, position, analysis } = advice;
  const [renderer] = useState(() => drawingOf(seen.game).newRenderer());
  const reason =
    picked === 0 && played ? advice.compare(played, LONGEST_REASON - (lead?.length ?? 0)) : advice.reasonFor(picked);
  return (
    <TablePage
      {...page}
      keys={advice.analysis[picked].line ? keys.map((tip) => (tip[0] === 'i' ? bestPlayKey(advice)[0] : tip)) : keys}
      seen={seen}
      seed={null}
      renderer={renderer}
      position={position}
      sight="table"
      newsFor={seen.seat ?? 0}
      choice={pointAtMove(renderer.slots(seen.view(position), movesOnOffer(seen, position)), analysis[picked].move)}
      notices={[rankingLine(advice, picked, area.columns, played), helpful(lead ? `${lead} ${reason}` : reason)]}
    />
  );
}
