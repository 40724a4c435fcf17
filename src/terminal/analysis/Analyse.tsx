import type { ReactNode } from 'react';
import { useState } from 'react';
import { Narrator } from '../../client/words/narrator.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { movedCursor } from '../widgets/list-cursor.ts';
import { AnalysisPage } from './AnalysisPage.tsx';
import { pageAbout } from './position-pages.tsx';
import { LEADING } from './ranking.ts';

export const ANALYSIS_KEYS: readonly KeyTip[] = [
  ['↑↓', 'moves'],
  ['h', 'list them'],
  ['i', 'unseen'],
];

/** The moves of one position, best first. */
export function Analyse({ advice, corner }: { readonly advice: Advice; readonly corner: string }): ReactNode {
  const { open, terminal } = useNavigation();
  const [picked, pick] = useState(0);
  const { seen, position, analysis } = advice;

  useKeys(({ name }, ignore) => {
    const page = pageAbout(name, { seen, position, advice, rank: picked }, terminal);
    const moved = movedCursor({ left: 'up', right: 'down' }[name] ?? name, picked, analysis.length - 1, LEADING);
    if (page) open(page);
    else if (moved !== null) pick(moved);
    else ignore();
  });

  const keys: KeyTip[] = [...ANALYSIS_KEYS, ['l', 'the round'], ['?', 'rules'], ['q', 'quit']];
  return (
    <AnalysisPage
      advice={advice}
      picked={picked}
      prompt={new Narrator(seen).turnOf(seen.seat ?? 0)}
      corner={corner}
      keys={keys}
    />
  );
}
