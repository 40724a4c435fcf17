import type { ReactNode } from 'react';
import { useState } from 'react';
import { LEADING } from '../../client/look-back/review.ts';
import { Narrator } from '../../client/words/narrator.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { movedCursor } from '../widgets/list-cursor.ts';
import { m as widgets } from '../widgets/messages.en.ts';
import { AnalysisPage } from './AnalysisPage.tsx';
import { m } from './messages.en.ts';
import { pageAbout } from './position-pages.tsx';

export const ANALYSIS_KEYS: readonly KeyTip[] = [
  ['↑↓', m.movesTip],
  ['h', m.listTip],
  ['i', m.unseenTip],
];

/** The moves of one position, best first. */
export function Analyse({ advice, corner }: { readonly advice: Advice; readonly corner: string }): ReactNode {
  const { t, open, terminal } = useNavigation();
  const [picked, pick] = useState(0);
  const { seen, position, analysis } = advice;

  useKeys(({ name }, ignore) => {
    const page = pageAbout(name, { seen, position, advice, rank: picked }, terminal);
    const moved = movedCursor({ left: 'up', right: 'down' }[name] ?? name, picked, analysis.length - 1, LEADING);
    if (page) open(page);
    else if (moved !== null) pick(moved);
    else ignore();
  });

  const keys: KeyTip[] = [...ANALYSIS_KEYS, ['l', m.roundTip], ['?', widgets.rules], ['q', widgets.quit]];
  return (
    <AnalysisPage
      advice={advice}
      picked={picked}
      prompt={new Narrator(seen, { t }).turnOf(seen.seat ?? 0)}
      corner={corner}
      keys={keys}
    />
  );
}
